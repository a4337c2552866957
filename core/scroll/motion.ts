import { clamp, easeOut } from '../math';
import type { Easing } from '../math';
import { Signal } from '../signal';
import { STEP } from '../tick/ticker';
import type { Steppable } from '../tick/walker';
import { defaultFeel, LIST_WHEEL } from './feel';
import type { Feel, WheelStyle } from './feel';

/** `coasting` is a fling or the spring back from an edge; `gliding` heads for a target. */
export type MotionPhase = 'idle' | 'held' | 'coasting' | 'gliding';

/** Chooses where motion comes to rest, in place of friction and the wheel. */
export interface Snapper {
  release(velocity: number): void;
  wheel(notches: number): boolean;
}

/** Past an edge, content follows this share of the finger's movement. */
const EDGE_GRIP = 0.5;
const SPRING_REST_DISTANCE = 0.5;
const GLIDE_REST_DISTANCE = 0.01;

/** The scroll position along one axis, and every way it moves. */
export class Motion implements Steppable {
  feel: Feel = defaultFeel();
  wheelStyle: WheelStyle = LIST_WHEEL;
  snapper: Snapper | null = null;
  /** The offset counts from the bottom or the right. */
  reversed = false;
  /** Overscroll has a meaning here, such as pull to refresh, so even short content can be dragged. */
  pulls = false;
  readonly released = new Signal();

  // Read these freely; change them through the methods.
  /** The position to draw: between the last two steps. */
  offset = 0;
  velocity = 0;
  min = 0;
  max = 0;
  phase: MotionPhase = 'idle';
  /** Changes whenever a new command takes over the motion. */
  commandId = 0;
  /** Grows by the distance scrolled. Jumps and corrections add nothing. */
  travel = 0;
  /** Whether a finger or the wheel, rather than code, started the latest movement. */
  movedByUser = false;

  private position = 0;
  private previous = 0;
  private startInset = 0;
  private endInset = 0;
  private target = 0;
  private elapsed = 0;
  private duration = 0;
  private easing: Easing = easeOut;
  private share = 0;

  /** Negative before the start, positive past the end. */
  get overscroll(): number {
    return this.excess(this.offset);
  }

  /** How far a fling at `velocity` would go with no edge in its way. */
  flingDistance(velocity: number): number {
    return velocity / -Math.log(this.feel.friction);
  }

  /**
   * Sets the limits. `shift` moves the position with them, so that motion in progress goes on unbroken.
   * New limits add no overscroll, beyond giving back `earlierOverscroll`.
   */
  setRange(min: number, max: number, shift = 0, earlierOverscroll = 0): void {
    const excessBefore = this.excess(this.position);
    const headsForEnd = this.target === this.max && this.max > this.min && !this.movedByUser;
    const headsForStart = this.target === this.min && !this.movedByUser;
    this.min = min;
    this.max = max;
    const target = this.target + shift;
    this.target = headsForEnd ? max : headsForStart ? min : target - this.excess(target);

    const excess = this.excess(this.position + shift);
    const kept = clamp(
      excess,
      Math.min(0, excessBefore, earlierOverscroll),
      Math.max(0, excessBefore, earlierOverscroll),
    );
    const correction = shift + kept - excess;
    // The edge that the spring was pulling towards has moved away.
    if (this.phase === 'coasting' && excess === 0 && excessBefore * this.velocity < 0) this.velocity = 0;
    this.position += correction;
    this.previous += correction;
    this.offset += correction;
  }

  /** Lets the content rest this far past an edge, to make room for a header or a footer. */
  setInset(edge: 'start' | 'end', size: number): void {
    if (edge === 'start') this.startInset = size;
    else this.endInset = size;
    if (this.phase === 'idle' && this.overscroll !== 0) this.phase = 'coasting';
  }

  /** If the content rests at this edge, glides on into the inset there. */
  openInset(edge: 'start' | 'end', duration: number): void {
    if (this.phase !== 'idle' || this.offset !== (edge === 'start' ? this.min : this.max)) return;
    this.scrollTo(this.offset, duration);
    this.target += edge === 'start' ? -this.startInset : this.endInset;
  }

  /** Goes to `offset` at once and stops. A finger that holds the content keeps it. */
  jumpTo(offset: number): void {
    this.follow(clamp(offset, this.min, this.max));
    this.begin(this.phase === 'held' ? 'held' : 'idle');
  }

  /** Takes a position that something else decided, inside the limits or not. */
  follow(offset: number): void {
    this.position = this.previous = this.offset = offset;
  }

  scrollTo(offset: number, duration: number, easing: Easing = easeOut): void {
    if (duration <= 0) return this.jumpTo(offset);
    this.glide(offset);
    this.duration = duration;
    this.easing = easing;
  }

  /** Changes where a glide ends, but not when. */
  retarget(offset: number): void {
    this.target = clamp(offset, this.min, this.max);
  }

  /** Returns false when the wheel has nothing to move. */
  wheel(notches: number): boolean {
    if (this.phase === 'held') return true;
    if (this.snapper) return this.snapper.wheel(notches);
    const style = this.wheelStyle;
    const from = this.phase === 'gliding' && this.movedByUser ? this.target : this.offset;
    const to = clamp(from + notches * style.notch, this.min, this.max);
    if ((to - from) * notches <= 0) return false;
    if ('share' in style) {
      this.glide(to);
      this.share = style.share;
    } else {
      this.scrollTo(to, style.duration);
    }
    this.movedByUser = true;
    return true;
  }

  /** Ends a fling or a glide where it is. Overscroll still springs back. */
  stop(): void {
    if (this.phase !== 'held') this.fling(0);
  }

  hold(): void {
    this.begin('held');
  }

  /** Moves with the finger, resisting past an edge. */
  dragBy(delta: number): void {
    if (this.phase !== 'held') this.hold();
    this.movedByUser = true;
    const from = this.offset;
    const finger = from + this.excess(from) * (1 / EDGE_GRIP - 1) + delta;
    this.follow(finger - this.excess(finger) * (this.feel.elastic || this.pulls ? 1 - EDGE_GRIP : 1));
    this.travel += Math.abs(this.offset - from);
  }

  /** How far a finger has to move to undo the overscroll. */
  get fingerOverscroll(): number {
    return this.overscroll / EDGE_GRIP;
  }

  release(velocity: number): void {
    if (this.phase !== 'held') return;
    // A fling out of an overscroll would rest between a snapper's stops.
    this.fling(this.snapper ? 0 : velocity);
    this.released.emit();
    if (this.overscroll === 0) this.snapper?.release(velocity);
  }

  fling(velocity: number): void {
    const flies = this.feel.friction > 0 && Math.abs(velocity) >= this.feel.minSpeed;
    this.begin(flies || this.overscroll !== 0 ? 'coasting' : 'idle');
    if (flies) this.velocity = velocity;
  }

  step(): void {
    this.previous = this.position;
    if (this.phase === 'gliding') this.stepGlide();
    else if (this.phase !== 'coasting') return;
    else if (this.excess(this.position) === 0) this.stepFling();
    else this.stepSpring();
  }

  frame(_dt: number, alpha: number): void {
    const offset =
      this.phase === 'idle' ? this.position : this.previous + (this.position - this.previous) * alpha;
    this.travel += Math.abs(offset - this.offset);
    this.offset = offset;
  }

  private excess(position: number): number {
    return position - clamp(position, this.min - this.startInset, this.max + this.endInset);
  }

  private begin(phase: MotionPhase): void {
    this.follow(this.offset);
    this.phase = phase;
    this.velocity = 0;
    this.commandId++;
  }

  private glide(offset: number): void {
    this.begin('gliding');
    this.retarget(offset);
    this.elapsed = 0;
    this.share = 0;
    this.movedByUser = false;
  }

  private rest(position: number): void {
    this.position = position;
    this.velocity = 0;
    this.phase = 'idle';
  }

  private stepFling(): void {
    const { friction, minSpeed, elastic } = this.feel;
    this.position += this.velocity * STEP;
    this.velocity *= Math.pow(friction, STEP);
    const excess = this.excess(this.position);
    if (excess !== 0) {
      if (!elastic) this.rest(this.position - excess);
    } else if (Math.abs(this.velocity) < minSpeed) {
      const pixel = Math.round(this.position);
      this.rest(pixel - this.excess(pixel));
    }
  }

  /** The exact solution for a critically damped spring, which stays stable at any stiffness. */
  private stepSpring(): void {
    const stiffness = this.feel.bounce;
    const excess = this.excess(this.position);
    const edge = this.position - excess;
    const drive = this.velocity + stiffness * excess;
    const decay = Math.exp(-stiffness * STEP);
    const left = (excess + drive * STEP) * decay;
    this.position = edge + left;
    this.velocity = (this.velocity - stiffness * drive * STEP) * decay;
    if (Math.abs(left) < SPRING_REST_DISTANCE && Math.abs(this.velocity) < SPRING_REST_DISTANCE * stiffness) {
      this.rest(edge);
    }
  }

  /** Closes a share of the remaining gap, so that the target can change on the way. */
  private stepGlide(): void {
    const move = (this.target - this.position) * (this.share || this.nextEasedShare());
    this.position += move;
    this.velocity = move / STEP;
    const arrived =
      this.share > 0 ? Math.abs(this.target - this.position) < GLIDE_REST_DISTANCE : this.elapsed === 1;
    if (arrived) this.rest(this.target);
  }

  private nextEasedShare(): number {
    const before = this.easing(this.elapsed);
    const elapsed = this.elapsed + STEP / this.duration;
    this.elapsed = elapsed > 1 - 1e-9 ? 1 : elapsed;
    return before < 1 ? (this.easing(this.elapsed) - before) / (1 - before) : 1;
  }
}

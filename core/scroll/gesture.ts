import type { Steppable } from '../tick/walker';
import type { Axis } from './axis';
import { shareDrag } from './drag-chain';
import type { DragTarget } from './drag-chain';
import { VelocityTracker } from './velocity-tracker';

/** Follows the pointer in place of scrolling, once a long press has asked for it. */
export interface PointerCapture {
  moveTo(x: number, y: number): void;
  end(): void;
}

export interface GestureListener {
  tap?(x: number, y: number): void;
  /** Return true if the press was used, so that it is no tap, or a capture to take the pointer over. */
  longPress?(x: number, y: number): boolean | PointerCapture;
}

export const DEFAULT_TAP_SLOP = 7;
const LONG_PRESS_TIME = 0.5;
const NO_TARGETS: readonly DragTarget[] = [];

/** Turns one pointer at a time into a tap, a long press, or a drag of nested scroll targets. */
export class Gesture implements Steppable {
  /** How far a pointer may drift and still tap. */
  tapSlop = DEFAULT_TAP_SLOP;

  private pointerId: number | null = null;
  private chain = NO_TARGETS;
  private listener: GestureListener | null = null;
  private capture: PointerCapture | null = null;
  private locked: Axis | 'both' | null = null;
  private movedAlongX: DragTarget | null = null;
  private movedAlongY: DragTarget | null = null;
  private stoppedMotion = false;
  /** The press has drifted, or was used as a long press. */
  private spent = false;
  private canTap = false;
  private heldFor = 0;
  private lastDt = 1 / 60;
  private startX = 0;
  private startY = 0;
  private x = 0;
  private y = 0;
  private readonly trackerX = new VelocityTracker();
  private readonly trackerY = new VelocityTracker();

  get active(): boolean {
    return this.pointerId !== null;
  }

  /** Whether the press has become something else, so that what lies under it must not click. */
  get claimed(): boolean {
    return this.active && (this.stoppedMotion || this.spent);
  }

  follows(pointerId: number): boolean {
    return pointerId === this.pointerId;
  }

  /** `chain` lists what can scroll under the pointer, innermost first. Returns false for a second finger. */
  press(
    pointerId: number,
    x: number,
    y: number,
    chain: readonly DragTarget[],
    listener: GestureListener | null = null,
  ): boolean {
    // The same pointer again means that its release was lost.
    if (this.follows(pointerId)) this.cancel();
    if (this.active || chain.some((target) => target.held)) return false;
    this.pointerId = pointerId;
    this.chain = chain;
    this.listener = listener;
    this.startX = this.x = x;
    this.startY = this.y = y;
    this.heldFor = 0;
    this.spent = false;
    this.trackerX.reset(x);
    this.trackerY.reset(y);
    this.stoppedMotion = chain.filter((target) => target.hold()).length > 0;
    this.canTap = !this.stoppedMotion;
    return true;
  }

  move(pointerId: number, x: number, y: number): void {
    if (!this.follows(pointerId)) return;
    // The move that starts a drag carries the slop too, so the content stays under the finger.
    const dx = x - (this.locked ? this.x : this.startX);
    const dy = y - (this.locked ? this.y : this.startY);
    this.x = x;
    this.y = y;
    if (this.capture) return this.capture.moveTo(x, y);
    if (!this.locked) this.recognise(dx, dy);
    if (!this.locked) return;
    if (this.locked !== 'y' && dx !== 0) this.movedAlongX = shareDrag(this.chain, 'x', dx);
    if (this.locked !== 'x' && dy !== 0) this.movedAlongY = shareDrag(this.chain, 'y', dy);
  }

  release(pointerId: number): void {
    if (!this.follows(pointerId)) return;
    // Movement since the last frame has no time of its own.
    if (this.x !== this.trackerX.lastPosition || this.y !== this.trackerY.lastPosition) this.sample();
    const tapped = this.canTap ? this.listener : null;
    this.end(this.trackerX.velocity, this.trackerY.velocity);
    tapped?.tap?.(this.startX, this.startY);
  }

  /** Ends the gesture with no fling and no tap. */
  cancel(): void {
    if (this.active) this.end(0, 0);
  }

  /** What was pressed has gone: the pointer may still drag, but no longer tap. */
  cancelTap(): void {
    this.canTap = false;
  }

  frame(dt: number): void {
    if (!this.active || dt === 0) return;
    this.lastDt = dt;
    this.sample();
    const wasShort = this.heldFor < LONG_PRESS_TIME;
    this.heldFor += dt;
    if (this.canTap && wasShort && this.heldFor >= LONG_PRESS_TIME) this.longPress();
  }

  private sample(): void {
    this.trackerX.sample(this.x, this.lastDt);
    this.trackerY.sample(this.y, this.lastDt);
  }

  private longPress(): void {
    const used = this.listener?.longPress?.(this.startX, this.startY);
    if (!used) return;
    this.canTap = false;
    this.spent = true;
    if (typeof used !== 'object') return;
    if (this.active) this.capture = used;
    else used.end();
  }

  /** Locks to the axis that the pointer mostly moves along, or to the other if nothing scrolls that way. */
  private recognise(dx: number, dy: number): void {
    if (Math.hypot(dx, dy) <= this.tapSlop) return;
    this.canTap = false;
    this.spent = true;
    const mostlyX = Math.abs(dx) > Math.abs(dy);
    this.lockTo(mostlyX ? 'x' : 'y');
    if (!this.locked && Math.abs(mostlyX ? dy : dx) > this.tapSlop) this.lockTo(mostlyX ? 'y' : 'x');
  }

  private lockTo(axis: Axis): void {
    const target = this.chain.find((candidate) => candidate.scrolls(axis));
    if (target) this.locked = target.scrolls('x') && target.scrolls('y') ? 'both' : axis;
  }

  private end(velocityX: number, velocityY: number): void {
    const { chain, capture, movedAlongX, movedAlongY } = this;
    this.pointerId = this.listener = this.capture = this.locked = this.movedAlongX = this.movedAlongY = null;
    this.chain = NO_TARGETS;
    capture?.end();
    chain.forEach((target) =>
      target.release(target === movedAlongX ? velocityX : 0, target === movedAlongY ? velocityY : 0),
    );
  }
}

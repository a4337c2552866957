import type { Steppable } from '../tick/walker';
import type { Axis } from './axis';
import type { DragTarget } from './drag-chain';
import type { Motion } from './motion';

/** Slower than this, in pixels a second, content looks still, and a press on it may click. */
const VISIBLE_SPEED = 60;

function isVisiblyMoving(motion: Motion | null): boolean {
  return motion !== null && Math.abs(motion.velocity) > VISIBLE_SPEED;
}

/** A scrolling area: a Motion for each axis that scrolls, stepped and dragged together. */
export class Scroller implements DragTarget, Steppable {
  /** Content pixels for each pixel of the gesture, where the two are scaled differently. */
  pointerScale = 1;

  constructor(
    public x: Motion | null = null,
    public y: Motion | null = null,
  ) {}

  get held(): boolean {
    return this.x?.phase === 'held' || this.y?.phase === 'held';
  }

  scrolls(axis: Axis): boolean {
    const motion = this[axis];
    return motion !== null && (motion.max > motion.min || motion.pulls);
  }

  room(axis: Axis, direction: number): number {
    const motion = this[axis];
    if (!motion) return 0;
    const forward = direction * this.gain(motion) > 0;
    return (forward ? motion.max - motion.offset : motion.offset - motion.min) / this.pointerScale;
  }

  overscroll(axis: Axis): number {
    const motion = this[axis];
    return motion ? motion.fingerOverscroll / this.gain(motion) : 0;
  }

  pulls(axis: Axis): boolean {
    return this[axis]?.pulls === true;
  }

  hold(): boolean {
    const stopped = isVisiblyMoving(this.x) || isVisiblyMoving(this.y);
    this.x?.hold();
    this.y?.hold();
    return stopped;
  }

  dragBy(axis: Axis, delta: number): void {
    const motion = this[axis];
    motion?.dragBy(delta * this.gain(motion));
  }

  release(velocityX: number, velocityY: number): void {
    this.x?.release(velocityX * this.gain(this.x));
    this.y?.release(velocityY * this.gain(this.y));
  }

  /** Positive notches go down, or right where nothing scrolls vertically. Returns false if nothing moves. */
  wheel(notches: number): boolean {
    const motion = this.scrolls('y') ? this.y : this.x;
    return motion !== null && motion.wheel(motion.reversed ? -notches : notches);
  }

  step(): void {
    this.x?.step();
    this.y?.step();
  }

  frame(dt: number, alpha: number): void {
    this.x?.frame(dt, alpha);
    this.y?.frame(dt, alpha);
  }

  /** The change of offset for one pixel of finger movement. */
  private gain(motion: Motion): number {
    return motion.reversed ? this.pointerScale : -this.pointerScale;
  }
}

import type { Motion } from './motion';
import type { Scroller } from './scroller';

export type Edge = 'top' | 'bottom' | 'left' | 'right';

export interface ScrollListener {
  /** A finger or the wheel has started to move the content. */
  began(): void;
  moved(): void;
  /** The content touches an edge; repeats while it moves there. */
  reached(edge: Edge): void;
  /** The content has started back from past an edge. */
  bounced(edge: Edge): void;
  /** `arrived` is true when a fling or a glide ran to its end. */
  ended(arrived: boolean): void;
}

class AxisWatch {
  private motion: Motion | null = null;
  private travel = 0;
  private bouncing = false;

  constructor(
    private readonly near: Edge,
    private readonly far: Edge,
  ) {}

  /** Whether the axis has scrolled since the last call. */
  takeMovement(motion: Motion | null): boolean {
    const moved = motion !== null && motion === this.motion && motion.travel !== this.travel;
    this.motion = motion;
    this.travel = motion ? motion.travel : 0;
    return moved;
  }

  reportEdges(listener: ScrollListener): void {
    const motion = this.motion;
    if (!motion) return;
    const atStart = motion.offset <= motion.min;
    const edge = atStart !== motion.reversed ? this.near : this.far;
    if (atStart || motion.offset >= motion.max) listener.reached(edge);
    const bouncing = motion.phase === 'coasting' && motion.overscroll * motion.velocity < 0;
    if (bouncing && !this.bouncing) listener.bounced(edge);
    this.bouncing = bouncing;
  }
}

function isFree(motion: Motion | null): boolean {
  return motion !== null && (motion.phase === 'coasting' || motion.phase === 'gliding');
}

/** Tells a listener, once a frame, what a Scroller has done. */
export class ScrollWatcher {
  /** True from the first movement until the content rests or a finger stops it. */
  scrolling = false;
  private wasFree = false;
  private readonly x = new AxisWatch('left', 'right');
  private readonly y = new AxisWatch('top', 'bottom');

  constructor(
    private readonly scroller: Scroller,
    private readonly listener: ScrollListener,
  ) {}

  /** Whether the content moves by itself: a fling, a bounce or a glide. */
  get free(): boolean {
    return isFree(this.scroller.x) || isFree(this.scroller.y);
  }

  update(): void {
    const { x, y } = this.scroller;
    const movedX = this.x.takeMovement(x);
    const movedY = this.y.takeMovement(y);
    if (!this.scrolling && !movedX && !movedY) return;

    const held = this.scroller.held;
    if (held && this.wasFree) this.end(false);
    if (movedX || movedY) {
      const began = !this.scrolling && (x?.movedByUser === true || y?.movedByUser === true);
      this.scrolling = true;
      if (began) this.listener.began();
      this.listener.moved();
      if (movedX) this.x.reportEdges(this.listener);
      if (movedY) this.y.reportEdges(this.listener);
    }
    if (!held && !this.free) this.end(this.wasFree);
    this.wasFree = this.free;
  }

  private end(arrived: boolean): void {
    this.wasFree = false;
    if (!this.scrolling) return;
    this.scrolling = false;
    this.listener.ended(arrived);
  }
}

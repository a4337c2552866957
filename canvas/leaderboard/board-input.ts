import { Gesture, LIST_THUMB_MIN, Motion, ScrollBar, Scroller } from '../../core/scroll/index';
import type { Steppable } from '../../core/tick/index';
import type { PointerSink } from '../host/canvas-host';

/** The board's scroll position, and the touches that move it. */
export class BoardInput implements PointerSink, Steppable {
  readonly motion = new Motion();
  readonly bar = new ScrollBar(this.motion, LIST_THUMB_MIN);
  private readonly scroller = new Scroller(null, this.motion);
  private readonly gesture = new Gesture();
  readonly children = [this.scroller, this.gesture];

  constructor(readonly tap: (x: number, y: number) => void) {}

  press(pointerId: number, x: number, y: number): void {
    this.gesture.press(pointerId, x, y, [this.scroller], this);
  }

  move(pointerId: number, x: number, y: number): void {
    this.gesture.move(pointerId, x, y);
  }

  release(pointerId: number): void {
    this.gesture.release(pointerId);
  }

  cancel(): void {
    this.gesture.cancel();
  }
}

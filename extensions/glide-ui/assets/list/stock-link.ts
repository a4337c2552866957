import { Node, Vec2 } from 'cc';
import type { EventTouch } from 'cc';
import { correctBar } from '../scroll/bar-handle';
import { TouchTracker } from '../scroll/touch-tracker';
import { advanceFrame, requestLayout, ticker } from '../support/frame-loop';
import { ListLink } from './list-link';

/** The stock view rounds its positions to a ten-thousandth. */
const NOISE = 1e-3;

/** A list on a stock ScrollView, which moves the content itself. The list's motion only follows, and glides. */
export class StockLink extends ListLink {
  readonly touches = new TouchTracker();
  /** The offset and the command as of the last time that the two agreed. */
  private offset: number | null = null;
  private commandId = 0;
  private wasFlinging = false;
  private readonly glider = {
    step: (): void => {
      if (this.list.motion.phase === 'gliding') this.list.motion.step();
    },
    frame: (dt: number, alpha: number): void => this.list.motion.frame(dt, alpha),
  };

  enable(): void {
    super.enable();
    this.touches.enable();
    ticker.add(this.glider);
  }

  disable(): void {
    super.disable();
    this.touches.disable();
    ticker.remove(this.glider);
  }

  update(dt: number): void {
    this.touches.dropLostTouch();
    this.wasFlinging = this.scrollView.isAutoScrolling();
    advanceFrame(dt);
    // A long press can claim the finger without a move.
    if (this.touches.gesture.claimed && this.scrollView.cancelInnerEvents) this.touches.cancelPress();
  }

  layoutNow(): void {
    if (!this.frame.content.isValid) return super.layoutNow();
    const { motion } = this.list;
    const stock = this.scrollView;
    const offset = this.frame.offset;
    const commanded = motion.commandId !== this.commandId;
    if (commanded) stock.stopAutoScroll();
    else if (this.offset !== null && Math.abs(offset - this.offset) > NOISE) {
      if (stock.isScrolling() || stock.isAutoScrolling() || motion.phase === 'gliding') motion.stop();
      else motion.jumpTo(offset);
      motion.follow(offset);
      this.offset = offset;
    }
    super.layoutNow();
    this.commandId = motion.commandId;
  }

  resizeContent(): boolean {
    const { frame, scrollView: stock } = this;
    const { motion } = this.list;
    // A stock fling aims at a node position, so the origin has to stay while one runs.
    const remapped = frame.resize(!stock.isAutoScrolling());
    // This also undoes the clamping of overscroll with which the stock view answers a resize.
    frame.place(motion.offset);
    this.offset = motion.offset;
    const bar = frame.axis === 'y' ? stock.verticalScrollBar : stock.horizontalScrollBar;
    if (motion.overscroll === 0) bar?.onScroll(Vec2.ZERO);
    correctBar(bar, frame.axis, motion);
    return remapped;
  }

  protected listen(method: 'on' | 'off'): void {
    super.listen(method);
    const { node } = this.scrollView;
    const { content } = this.frame;
    if (content.isValid) content[method](Node.EventType.TRANSFORM_CHANGED, this.onContentMoved, this);
    node?.[method](Node.EventType.TOUCH_START, this.onTouchStart, this, true);
    node?.[method](Node.EventType.TOUCH_MOVE, this.onTouchMove, this, true);
    node?.[method](Node.EventType.TOUCH_END, this.onTouchEnd, this, true);
    node?.[method](Node.EventType.TOUCH_CANCEL, this.onTouchEnd, this, true);
  }

  private onContentMoved(): void {
    requestLayout(this);
  }

  private onTouchStart(event: EventTouch): void {
    if (event.simulate || !this.touches.press(event, this.targetOf(event), this.frame.view, [], this.presses))
      return;
    const { motion } = this.list;
    if (this.wasFlinging || motion.phase === 'gliding') this.touches.gesture.cancelTap();
    motion.stop();
    this.commandId = motion.commandId;
  }

  private onTouchMove(event: EventTouch): void {
    if (this.touches.follows(event)) this.touches.move(event);
  }

  private onTouchEnd(event: EventTouch): void {
    if (this.touches.follows(event)) this.touches.lift(event);
    else if (event.simulate) this.touches.noteCancelledPress();
  }
}

import { EventTouch, Node, Touch, view } from 'cc';
import type { ScrollView } from 'cc';
import type { Axis, DragTarget } from '../core/index';

/** Content this near to an edge is at it. */
const EDGE_SLACK = 0.5;

/**
 * Lets a stock ScrollView or PageView take part in a nested drag. It gets a touch of its own, which moves
 * only by its share of the drag.
 */
export class StockDragTarget implements DragTarget {
  readonly held = false;
  private readonly touch: Touch;

  /** `worldScale` turns the gesture's pixels into the world's. */
  constructor(
    private readonly scrollView: ScrollView,
    press: EventTouch,
    private readonly worldScale: number,
  ) {
    const { x, y } = press.getLocation();
    this.touch = new Touch(x, y, press.getID() ?? 0);
  }

  scrolls(axis: Axis): boolean {
    const isOn = axis === 'x' ? this.scrollView.horizontal : this.scrollView.vertical;
    return isOn && this.scrollView.getMaxScrollOffset()[axis] > 0;
  }

  /** All or nothing, since a stock view may not move until its next update. */
  room(axis: Axis, direction: number): number {
    const offset = this.offset(axis);
    const room = direction > 0 ? offset : this.scrollView.getMaxScrollOffset()[axis] - offset;
    return room > EDGE_SLACK ? Infinity : 0;
  }

  overscroll(): number {
    return 0;
  }

  pulls(): boolean {
    return false;
  }

  hold(): boolean {
    const wasMoving = this.scrollView.isAutoScrolling();
    this.send(Node.EventType.TOUCH_START, 0, 0);
    return wasMoving;
  }

  dragBy(axis: Axis, delta: number): void {
    const distance = delta * this.worldScale * view.getScaleX();
    this.send(Node.EventType.TOUCH_MOVE, axis === 'x' ? distance : 0, axis === 'y' ? -distance : 0);
  }

  release(): void {
    this.send(Node.EventType.TOUCH_END, 0, 0);
  }

  private offset(axis: Axis): number {
    const offset = this.scrollView.getScrollOffset();
    return axis === 'x' ? -offset.x : offset.y;
  }

  private send(type: string, dx: number, dy: number): void {
    const { touch, scrollView } = this;
    if (!scrollView.isValid) return;
    const { x, y } = touch.getLocation();
    touch.setTouchInfo(touch.getID(), x + dx, y + dy);
    const event = new EventTouch([touch], false, type);
    event.touch = touch;
    event.simulate = true;
    scrollView.node.dispatchEvent(event);
  }
}

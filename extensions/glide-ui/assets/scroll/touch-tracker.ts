import { Button, EventTouch, Game, game, Mat4, Node, Vec2, Vec3 } from 'cc';
import type { UITransform } from 'cc';
import { Gesture } from '../core/index';
import type { DragTarget, GestureListener } from '../core/index';
import { ticker } from '../support/frame-loop';

const location = new Vec2();
const point = new Vec3();

export function isInside(node: Node, ancestor: Node): boolean {
  return node === ancestor || node.isChildOf(ancestor);
}

/** Feeds the engine's touches to a Gesture, in a view's coordinates: y-down from its top left. */
export class TouchTracker {
  readonly gesture = new Gesture();
  private pressed: Node | null = null;
  private lastEvent: EventTouch | null = null;
  private pressIsCancelled = false;
  // The view as it stood at the press, since an outer view may move it under the finger.
  private readonly toView = new Mat4();
  private viewLeft = 0;
  private viewTop = 0;

  /** Whether what was pressed has been told that the press is off. */
  get hasCancelledPress(): boolean {
    return this.pressIsCancelled;
  }

  enable(): void {
    ticker.add(this.gesture);
    game.on(Game.EVENT_HIDE, this.abort, this);
  }

  disable(): void {
    ticker.remove(this.gesture);
    game.off(Game.EVENT_HIDE, this.abort, this);
    this.gesture.cancel();
    this.pressed = this.lastEvent = null;
  }

  follows(event: EventTouch): boolean {
    return !event.simulate && this.gesture.follows(event.getID() ?? 0);
  }

  /** Returns false for a finger that comes second. */
  press(
    event: EventTouch,
    view: UITransform,
    chain: readonly DragTarget[],
    listener: GestureListener | null,
  ): boolean {
    if (this.gesture.active && !this.follows(event)) return false;
    Mat4.invert(this.toView, view.node.worldMatrix);
    this.viewLeft = -view.anchorX * view.width;
    this.viewTop = (1 - view.anchorY) * view.height;
    const { x, y } = this.locate(event);
    if (!this.gesture.press(event.getID() ?? 0, x, y, chain, listener)) return false;
    const target = (this.pressed = event.target as Node);
    this.lastEvent = event;
    this.pressIsCancelled = false;
    // A button within a row has a click of its own. A row that is a button is still a row.
    if (target.getComponent(Button) && target.parent?.parent !== view.node) this.gesture.cancelTap();
    return true;
  }

  move(event: EventTouch): void {
    const { x, y } = this.locate(event);
    this.gesture.move(event.getID() ?? 0, x, y);
  }

  /** The engine also calls a lift outside the pressed node a cancel; that one still flings. */
  lift(event: EventTouch): void {
    this.pressed = this.lastEvent = null;
    if (event.type === (Node.EventType.TOUCH_CANCEL as string)) this.gesture.cancelTap();
    if (event.getEventCode() === (Node.EventType.TOUCH_CANCEL as string)) this.gesture.cancel();
    else this.gesture.release(event.getID() ?? 0);
  }

  /** Tells the pressed node that the press is off, as the stock ScrollView does once a drag starts. */
  cancelPress(): void {
    const { pressed, lastEvent } = this;
    if (!pressed?.isValid || !lastEvent || this.pressIsCancelled) return;
    this.pressIsCancelled = true;
    const cancel = new EventTouch(lastEvent.getTouches(), true, Node.EventType.TOUCH_CANCEL);
    cancel.touch = lastEvent.touch;
    cancel.simulate = true;
    pressed.dispatchEvent(cancel);
  }

  /** `node` is about to show something else, so a press on it must not click. */
  cancelPressOn(node: Node): void {
    if (!this.pressed?.isValid || !isInside(this.pressed, node)) return;
    this.gesture.cancelTap();
    this.cancelPress();
  }

  /** The engine sends nothing more for a touch whose node has gone or is inactive. Call this once a frame. */
  dropLostTouch(): void {
    if (this.pressed && !(this.pressed.isValid && this.pressed.activeInHierarchy)) this.abort();
  }

  /** Also for when the game is hidden, as the engine then cancels no touches. */
  private abort(): void {
    this.cancelPress();
    this.pressed = this.lastEvent = null;
    this.gesture.cancel();
  }

  private locate(event: EventTouch): Vec3 {
    event.getUILocation(location);
    point.set(location.x, location.y, 0).transformMat4(this.toView);
    return point.set(point.x - this.viewLeft, this.viewTop - point.y, 0);
  }
}

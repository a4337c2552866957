import { EventTouch, Game, game, Node } from 'cc';
import type { UITransform } from 'cc';
import { Gesture } from '../core/index';
import type { DragTarget, GestureListener } from '../core/index';
import { isPaused, ticker } from '../support/frame-loop';
import { ViewSpace } from './view-space';

/** Components that make their own use of a tap. A Toggle is a Button. */
const CONTROLS = ['cc.Button', 'cc.EditBox', 'cc.Slider'];

export function isInside(node: Node, ancestor: Node): boolean {
  return node === ancestor || node.isChildOf(ancestor);
}

/** True of a control within a row, and of whatever lies over the view. A row that is a button is still a row. */
function takesTap(target: Node, view: Node): boolean {
  if (!isInside(target, view)) return !view.isChildOf(target);
  return target.parent?.parent !== view && CONTROLS.some((control) => target.getComponent(control));
}

/** Feeds the engine's touches to a Gesture, in a view's coordinates: y-down from its top left. */
export class TouchTracker {
  readonly gesture = new Gesture();
  private pressed: Node | null = null;
  private lastEvent: EventTouch | null = null;
  private pressIsCancelled = false;
  private pressIsWithheld = false;
  /** The view as it stood at the press, since an outer view may move it under the finger. */
  private space: ViewSpace | null = null;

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

  /** Returns false for a finger that comes second. If `target` is not the event's own, that one hears nothing. */
  press(
    event: EventTouch,
    target: Node,
    view: UITransform,
    chain: readonly DragTarget[],
    listener: GestureListener | null,
  ): boolean {
    const isWithheld = target !== event.target;
    if (isWithheld) event.propagationStopped = true;
    const space = new ViewSpace(view);
    const { x, y } = space.locate(event);
    if (!this.gesture.press(event.getID() ?? 0, x, y, chain, listener)) return false;
    this.space = space;
    this.pressed = event.target as Node;
    this.lastEvent = event;
    this.pressIsCancelled = this.pressIsWithheld = isWithheld;
    if (takesTap(target, view.node)) this.gesture.cancelTap();
    return true;
  }

  move(event: EventTouch): void {
    const { x, y } = (this.space as ViewSpace).locate(event);
    this.gesture.move(event.getID() ?? 0, x, y);
  }

  /** The engine also calls a lift outside the pressed node a cancel; that one still flings. */
  lift(event: EventTouch): void {
    this.pressed = this.lastEvent = null;
    if (this.pressIsWithheld) event.propagationStopped = true;
    if (event.type === (Node.EventType.TOUCH_CANCEL as string)) this.gesture.cancelTap();
    // A drag that took no time has no speed.
    const isUntimed = this.gesture.claimed && isPaused();
    if (isUntimed || event.getEventCode() === (Node.EventType.TOUCH_CANCEL as string)) this.gesture.cancel();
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

  /** A stock ScrollView has told the pressed node that the press is off. */
  noteCancelledPress(): void {
    this.pressIsCancelled = true;
    this.gesture.cancelTap();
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
}

import type { EventTouch, Node } from 'cc';
import type { Axis, GestureListener, Motion } from '../core/index';

/** Takes over the content of a GlideScrollView, as a list does. The view still steps and drags the motion. */
export interface ContentDriver {
  readonly motion: Motion;
  readonly axis: Axis;
  /** Hears taps and long presses, in the view's coordinates, y-down from its top left. */
  readonly presses: GestureListener;
  /** Brings the content's size up to date, before a stock call reads it. */
  flush(): void;
  /** Moves the content node to the motion's offset. */
  placeContent(): void;
  /** The node that a press counts as being on, which need not be the one that the engine chose. */
  targetOf(press: EventTouch): Node;
}

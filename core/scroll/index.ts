export type { Axis } from './axis';
export type { DragTarget } from './drag-chain';
export { bounceForDuration, defaultFeel, frictionForBrake, LIST_WHEEL, STACK_WHEEL } from './feel';
export type { Feel, WheelStyle } from './feel';
export { DEFAULT_TAP_SLOP, Gesture } from './gesture';
export type { GestureListener, PointerCapture } from './gesture';
export { Motion } from './motion';
export type { MotionPhase, Snapper } from './motion';
export {
  BAR_COLOR,
  brighten,
  LIST_THUMB_MIN,
  SCROLL_BAR_WIDTH,
  ScrollBar,
  STACK_THUMB_MIN,
} from './scroll-bar';
export type { Rgba } from './scroll-bar';
export { ScrollWatcher } from './scroll-watcher';
export type { Edge, ScrollListener } from './scroll-watcher';
export { Scroller } from './scroller';

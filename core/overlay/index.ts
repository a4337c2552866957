export type { OverlaySide } from './attach';
export type { Overlay, OverlayKind, OverlayOptions, OverlayState, OverlayTarget } from './overlay';
export { OverlayStack } from './overlay-stack';
export type { PointerRouter } from './pointer-router';
export { MODAL_DIM, Stage } from './stage';
export type { PopupOptions, Sheet } from './stage';

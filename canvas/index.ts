/// <reference lib="dom" preserve="true" />
export { browserScreen } from './host/browser-screen';
export { CanvasElement } from './host/canvas-element';
export type { Painter } from './host/canvas-element';
export { CanvasHost } from './host/canvas-host';
export type { CanvasScreen, PointerSink, Scene } from './host/canvas-host';
export { CanvasList } from './host/canvas-list';
export type { CanvasListOptions, CanvasRow, CanvasSource } from './host/canvas-list';
export { CanvasStage } from './host/canvas-stage';
export { fillRounded, traceRounded } from './host/shapes';
export { ellipsize, wrapText } from './host/text';
export { WeChatScreen } from './host/wechat-screen';
export type { WeChatTouches } from './host/wechat-screen';

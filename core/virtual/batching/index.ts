export { Bounds } from './bounds';
export { DrawOrder } from './draw-order';
export type { DrawPart } from './draw-order';

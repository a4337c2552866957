export { Bounds } from './bounds';
export { DrawOrder } from './draw-order';
export type { DrawPart, DrawRun } from './draw-order';

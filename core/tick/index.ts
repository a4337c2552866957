export { STEP, Ticker } from './ticker';
export { walk } from './walker';
export type { Steppable } from './walker';

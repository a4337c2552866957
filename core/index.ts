export { badValue, checkFinite, checkNonNegative, checkOneOf, checkWhole, GlideError } from './errors';
export { clamp, easeOut, linear } from './math';
export type { Easing } from './math';
export { Signal } from './signal';
export * from './scroll/index';
export * from './tick/index';
export * from './virtual/index';
export * from './layout/index';
export * from './overlay/index';

export { GlideError } from './core/index';
export type {
  Arrangement,
  Box,
  ItemsOptions,
  ListMetrics,
  ListSource,
  ListState,
  Pose,
  PullState,
  ScrollOptions,
} from './core/index';
export * from './layout/index';
export * from './overlay/index';
export * from './platform/index';
export * from './list/index';
export * from './scroll/index';
export { GlideAlign, GlideDirection } from './support/enums';

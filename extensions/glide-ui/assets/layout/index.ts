export {
  GlideAnchorX,
  GlideAnchorY,
  GlideOverflow,
  GlideRowSlot,
  GlideStackAlign,
  GlideStackDirection,
} from './enums';
export { explainHit } from './explain-hit';
export { GlideAnchor } from './glide-anchor';
export { GlideContainer } from './glide-container';
export { GlideItem } from './glide-item';
export { GlideLayer } from './glide-layer';
export { GlideLayout } from './glide-layout';
export { GlideRow } from './glide-row';
export { GlideStack } from './glide-stack';
export { exportNodes } from './layout-nodes';
export { formatLayout } from '../core/index';
export type { EdgeInsets, HitReport, LayoutFile } from '../core/index';

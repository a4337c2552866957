export { DisplayList } from './display-list';
export type { DisplayItem } from './display-list';
export { LayoutElement } from './element';
export type { ElementListener } from './element';
export { reportHit } from './hit-report';
export type { HitEntry, HitReport } from './hit-report';
export { designSizeOf, formatLayout, LAYOUT_LIMITS, nodeFromStyle, styleOfNode } from './layout-file';
export type { LayoutFile, LayoutNode } from './layout-file';
export { parseLayout } from './parse-layout';
export { intersect } from './rect';
export type { EdgeInsets, LayoutRect, LayoutSize } from './rect';
export { planRestack } from './restack';
export type { LayeredTree, Restack } from './restack';
export { AXES, scrollsAlong, thumbOf, trackOf } from './scrolling';
export type { ElementScrolling } from './scrolling';
export { solveLayout, unknownId } from './solve-layout';
export type { SolvedLayout } from './solve-layout';
export { wholePixels } from './span';
export type { Span } from './span';
export {
  ANCHORS_X,
  ANCHORS_Y,
  checkStyleValue,
  defaultStyle,
  OVERFLOWS,
  ROW_SLOTS,
  STACK_ALIGNS,
  STACK_DIRECTIONS,
} from './style';
export type { LayoutStyle, StackAlign, StylePatch } from './style';

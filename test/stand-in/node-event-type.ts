export const NodeEventType = {
  TOUCH_START: 'touch-start',
  TOUCH_MOVE: 'touch-move',
  TOUCH_END: 'touch-end',
  TOUCH_CANCEL: 'touch-cancel',
  MOUSE_ENTER: 'mouse-enter',
  MOUSE_LEAVE: 'mouse-leave',
  MOUSE_WHEEL: 'mouse-wheel',
  TRANSFORM_CHANGED: 'transform-changed',
  SIZE_CHANGED: 'size-changed',
  ANCHOR_CHANGED: 'anchor-changed',
  CHILD_ADDED: 'child-added',
  CHILD_REMOVED: 'child-removed',
  PARENT_CHANGED: 'parent-changed',
  NODE_DESTROYED: 'node-destroyed',
  LAYER_CHANGED: 'layer-changed',
  SIBLING_ORDER_CHANGED: 'sibling-order-changed',
  ACTIVE_IN_HIERARCHY_CHANGED: 'active-in-hierarchy-changed',
  COMPONENT_ADDED: 'component-added',
  COMPONENT_REMOVED: 'component-removed',
};

export const TOUCH_EVENTS = ['touch-start', 'touch-move', 'touch-end', 'touch-cancel'];
export const TransformBit = { NONE: 0, POSITION: 1, ROTATION: 2, SCALE: 4, RS: 6, TRS: 7 };
export const Layers = { Enum: { UI_2D: 1 << 25, DEFAULT: 1 << 30 } };

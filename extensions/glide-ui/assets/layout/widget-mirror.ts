import { Widget } from 'cc';
import type { Node, UITransform } from 'cc';
import type { LayoutRect, LayoutStyle } from '../core/index';
import { transformOf } from './helper-nodes';

// The bits of Widget.alignFlags. Unlike the isAlign setters, it does not resize the node on the side.
const FLAGS_X = { left: 8, center: 16, right: 32, stretch: 8 | 32 };
const FLAGS_Y = { top: 1, middle: 2, bottom: 4, stretch: 1 | 4 };

/** How far a node's position lies from the low edge of its drawn box, as a share of that box. */
export function pivotShare(anchor: number, scale: number): number {
  return scale < 0 ? 1 - anchor : anchor;
}

/** The node's scaled box in its parent, y-down from the parent's top left. */
export function rectInParent(node: Node, parent: UITransform): LayoutRect {
  const { width, height, anchorX, anchorY } = transformOf(node);
  const { position, scale } = node;
  const w = width * Math.abs(scale.x);
  const h = height * Math.abs(scale.y);
  const x = position.x + parent.anchorX * parent.width - pivotShare(anchorX, scale.x) * w;
  const y = (1 - parent.anchorY) * parent.height - position.y - (1 - pivotShare(anchorY, scale.y)) * h;
  return { x, y, w, h };
}

/** Sets a Widget to the same anchors, with the values at which the engine's alignment leaves the node in place. */
export function mirrorOntoWidget(widget: Widget, style: Readonly<LayoutStyle>, parent: UITransform): void {
  const { x, y, w, h } = rectInParent(widget.node, parent);
  const right = parent.width - x - w;
  const bottom = parent.height - y - h;
  const settings = {
    target: null,
    alignMode: Widget.AlignMode.ON_WINDOW_RESIZE,
    alignFlags: FLAGS_X[style.anchorX] | FLAGS_Y[style.anchorY],
    // The units come first, since their setters convert the values.
    isAbsoluteLeft: true,
    isAbsoluteRight: true,
    isAbsoluteTop: true,
    isAbsoluteBottom: true,
    isAbsoluteHorizontalCenter: true,
    isAbsoluteVerticalCenter: true,
    left: x,
    right,
    top: y,
    bottom,
    horizontalCenter: (x - right) / 2,
    verticalCenter: (bottom - y) / 2,
  };
  (Object.keys(settings) as (keyof typeof settings)[]).forEach((name) => {
    if (widget[name] !== settings[name]) Object.assign(widget, { [name]: settings[name] });
  });
}

export interface AxisAnchor {
  /** An index into the core's anchors: start, centre, end or stretch. */
  readonly anchor: number;
  readonly offset: number;
  readonly before: number;
  readonly after: number;
}

function readAxis(
  starts: boolean,
  centres: boolean,
  ends: boolean,
  before: number,
  after: number,
): AxisAnchor {
  const whole = (value: number): number => Math.round(value) + 0;
  if (starts && ends) return { anchor: 3, offset: 0, before: whole(before), after: whole(after) };
  const anchor = centres ? 1 : ends ? 2 : 0;
  return { anchor, offset: whole([before, (before - after) / 2, after][anchor]), before: 0, after: 0 };
}

/** The anchors that keep a node where its Widget puts it. Percentages and targets become pixels. */
export function readWidget(widget: Widget, parent: UITransform): { x: AxisAnchor; y: AxisAnchor } {
  widget.updateAlignment();
  const { x, y, w, h } = rectInParent(widget.node, parent);
  const { isAlignLeft, isAlignHorizontalCenter, isAlignRight } = widget;
  const { isAlignTop, isAlignVerticalCenter, isAlignBottom } = widget;
  return {
    x: readAxis(isAlignLeft, isAlignHorizontalCenter, isAlignRight, x, parent.width - x - w),
    y: readAxis(isAlignTop, isAlignVerticalCenter, isAlignBottom, y, parent.height - y - h),
  };
}

/** The Widget that holds a node in place, if any. */
export function aligningWidget(node: Node): Widget | null {
  const widget = node.getComponent(Widget);
  return widget?.enabled && widget.alignFlags !== 0 ? widget : null;
}

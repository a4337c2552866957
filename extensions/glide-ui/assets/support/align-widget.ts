import { UITransform } from 'cc';
import type { Widget } from 'cc';

interface Span {
  position: number;
  size: number;
}

const horizontal: Span = { position: 0, size: 0 };
const vertical: Span = { position: 0, size: 0 };

/** A Widget's margin in pixels, or null if that edge is off. */
function margin(isOn: boolean, isAbsolute: boolean, value: number, parentSize: number): number | null {
  return !isOn ? null : isAbsolute ? value : value * parentSize;
}

function alignSpan(
  span: Span,
  anchor: number,
  scale: number,
  parentStart: number,
  parentSize: number,
  low: number | null,
  middle: number | null,
  high: number | null,
): void {
  const stretches = low !== null && high !== null;
  const length = stretches ? parentSize - (low as number) - (high as number) : span.size * Math.abs(scale);
  const spare = parentSize - length;
  const start =
    middle !== null && !stretches ? spare / 2 + middle : (low ?? (high === null ? null : spare - high));
  if (start !== null) span.position = parentStart + start + length * (scale < 0 ? 1 - anchor : anchor);
  if (stretches && scale !== 0) span.size = length / Math.abs(scale);
}

/**
 * Aligns one Widget now. The engine's `updateAlignment` would also align every ancestor, which snaps a
 * panel that is sliding in back to its place.
 */
export function alignWidget(widget: Widget): void {
  const { node } = widget;
  const own = node.getComponent(UITransform);
  const parent = node.parent?.getComponent(UITransform);
  if (!own || !parent || (widget.target && widget.target !== node.parent)) return widget.setDirty();

  const { width, height } = parent;
  horizontal.position = node.position.x;
  horizontal.size = own.width;
  vertical.position = node.position.y;
  vertical.size = own.height;
  alignSpan(
    horizontal,
    own.anchorX,
    node.scale.x,
    -parent.anchorX * width,
    width,
    margin(widget.isAlignLeft, widget.isAbsoluteLeft, widget.left, width),
    margin(widget.isAlignHorizontalCenter, widget.isAbsoluteHorizontalCenter, widget.horizontalCenter, width),
    margin(widget.isAlignRight, widget.isAbsoluteRight, widget.right, width),
  );
  alignSpan(
    vertical,
    own.anchorY,
    node.scale.y,
    -parent.anchorY * height,
    height,
    margin(widget.isAlignBottom, widget.isAbsoluteBottom, widget.bottom, height),
    margin(widget.isAlignVerticalCenter, widget.isAbsoluteVerticalCenter, widget.verticalCenter, height),
    margin(widget.isAlignTop, widget.isAbsoluteTop, widget.top, height),
  );

  // Read first: the listeners of a resize may align other Widgets.
  const x = horizontal.position;
  const y = vertical.position;
  own.setContentSize(horizontal.size, vertical.size);
  if (x !== node.position.x || y !== node.position.y) node.setPosition(x, y, node.position.z);
}

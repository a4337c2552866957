import { UITransform } from 'cc';
import type { Node, Widget } from 'cc';

interface Span {
  position: number;
  size: number;
}

const horizontal: Span = { position: 0, size: 0 };
const vertical: Span = { position: 0, size: 0 };
/** How a point of a node's parent maps into its Widget's target. Like the engine, this ignores rotation. */
const parentSpace = { shiftX: 0, shiftY: 0, scaleX: 1, scaleY: 1 };

/** False if `target` is no ancestor, or a node on the way is mirrored or has no size. */
function findParentSpace(node: Node, target: Node): boolean {
  parentSpace.shiftX = parentSpace.shiftY = 0;
  parentSpace.scaleX = parentSpace.scaleY = 1;
  for (let step = node.parent; step !== target; step = step.parent) {
    if (!step || step.scale.x <= 0 || step.scale.y <= 0) return false;
    parentSpace.shiftX = parentSpace.shiftX * step.scale.x + step.position.x;
    parentSpace.shiftY = parentSpace.shiftY * step.scale.y + step.position.y;
    parentSpace.scaleX *= step.scale.x;
    parentSpace.scaleY *= step.scale.y;
  }
  return true;
}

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
  const targetNode = widget.target ?? node.parent;
  const target = targetNode?.getComponent(UITransform);
  if (!own || !target || !findParentSpace(node, target.node)) return widget.setDirty();

  const { width, height } = target;
  const { shiftX, shiftY, scaleX, scaleY } = parentSpace;
  horizontal.position = node.position.x * scaleX + shiftX;
  horizontal.size = own.width;
  vertical.position = node.position.y * scaleY + shiftY;
  vertical.size = own.height;
  alignSpan(
    horizontal,
    own.anchorX,
    node.scale.x * scaleX,
    -target.anchorX * width,
    width,
    margin(widget.isAlignLeft, widget.isAbsoluteLeft, widget.left, width),
    margin(widget.isAlignHorizontalCenter, widget.isAbsoluteHorizontalCenter, widget.horizontalCenter, width),
    margin(widget.isAlignRight, widget.isAbsoluteRight, widget.right, width),
  );
  alignSpan(
    vertical,
    own.anchorY,
    node.scale.y * scaleY,
    -target.anchorY * height,
    height,
    margin(widget.isAlignBottom, widget.isAbsoluteBottom, widget.bottom, height),
    margin(widget.isAlignVerticalCenter, widget.isAbsoluteVerticalCenter, widget.verticalCenter, height),
    margin(widget.isAlignTop, widget.isAbsoluteTop, widget.top, height),
  );

  // Read first: the listeners of a resize may align other Widgets.
  const x = (horizontal.position - shiftX) / scaleX;
  const y = (vertical.position - shiftY) / scaleY;
  own.setContentSize(horizontal.size, vertical.size);
  if (x !== node.position.x || y !== node.position.y) node.setPosition(x, y, node.position.z);
}

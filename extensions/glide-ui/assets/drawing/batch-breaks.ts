import { BitmapFont, js, Label } from 'cc';
import type { Node } from 'cc';
import type { DrawOrder } from '../core/virtual/batching/index';
import { hasStockEffect } from './materials';
import type { RowPart } from './row-part';
import { SubtreePart } from './subtree-part';

/** One line for each part that costs a draw call beyond the first for sprites and the first for text. */
export function describeBreaks(order: DrawOrder<RowPart>, content: Node): string[] {
  const lines = new Set<string>();
  const earlier: RowPart[] = [];
  for (let run = 0; run < order.runCount; run++) {
    const head = order.head(run);
    if (!head.node.isValid) continue;
    const cause =
      head instanceof SubtreePart
        ? `has a ${js.getClassName(head.cause)}, which is drawn on its own`
        : whyNotMerged(head, earlier, content);
    if (cause) lines.add(`${pathOf(head.node, content)} ${cause}`);
    else earlier.push(head);
  }
  return Array.from(lines);
}

export function pathOf(node: Node, content: Node): string {
  const { parent, name } = node;
  return parent && parent !== content ? `${pathOf(parent, content)}/${name}` : name;
}

function whyNotMerged(part: RowPart, earlier: RowPart[], content: Node): string | null {
  const { node } = part;
  const label = node.getComponent(Label);
  if (label && label.cacheMode === Label.CacheMode.NONE && !(label.font instanceof BitmapFont)) {
    return 'is a Label with a texture of its own: use a bitmap font or Cache Mode CHAR';
  }
  if (!hasStockEffect(part.material)) return 'has a custom effect, which could draw anywhere';
  const first = earlier.find((other) => !other.node.getComponent(Label) === !label);
  if (!first) return null;
  const firstPath = pathOf(first.node, content);
  if (first.material !== part.material) return `has another material than ${firstPath}`;
  if (first.node.layer !== node.layer) return `is on another layer than ${firstPath}`;
  if (first.texture !== part.texture) return `has another texture or vertex buffer than ${firstPath}`;
  return 'has to be drawn after a part that it cannot share a draw call with';
}

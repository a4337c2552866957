import { BitmapFont, js, Label, Mask, Renderer, UIMeshRenderer } from 'cc';
import type { Component, Node } from 'cc';
import type { DrawOrder } from '../core/virtual/batching/index';
import { UIRenderer } from 'cc';
import type { RowPart } from './row-part';

/** One line for each part that costs a draw call beyond the first for sprites and the first for text. */
export function describeBreaks(order: DrawOrder<RowPart>, content: Node): string[] {
  const lines = new Set<string>();
  const heads: RowPart[] = [];
  for (let run = 0; run < order.runCount; run++) {
    const head = order.head(run);
    const cause = causeOf(head, heads, content);
    if (cause) lines.add(`${pathOf(head.node, content)} ${cause}`);
    heads.push(head);
  }
  return Array.from(lines);
}

function causeOf(part: RowPart, earlier: RowPart[], content: Node): string | null {
  const { node } = part;
  if (part.texture === part) return `has a ${js.getClassName(culpritOn(node))}, which is drawn on its own`;
  const label = node.getComponent(Label);
  if (label && label.cacheMode === Label.CacheMode.NONE && !(label.font instanceof BitmapFont)) {
    return 'is a Label with a texture of its own: use a bitmap font or Cache Mode CHAR';
  }
  if (node.getComponent(UIRenderer)!.customMaterial) return 'has a custom material';
  if (earlier.some((other) => other.texture === part.texture && other.material === part.material)) {
    return 'is drawn over a part that it cannot share a draw call with';
  }
  const first = earlier.find(
    (other) => other.texture !== other && !other.node.getComponent(Label) === !label,
  );
  if (!first) return null;
  const what =
    first.material !== part.material
      ? 'material'
      : first.node.layer !== node.layer
        ? 'layer'
        : 'texture or vertex buffer';
  return `has another ${what} than ${pathOf(first.node, content)}`;
}

function culpritOn(node: Node): Component {
  const { components } = node;
  return (
    node.getComponent(Mask) ??
    components.find((component) => /^cc\.(Sorting2D|UISkew)$/.test(js.getClassName(component))) ??
    components.find((component) => component instanceof Renderer || component instanceof UIMeshRenderer)!
  );
}

function pathOf(node: Node, content: Node): string {
  const { parent, name } = node;
  return parent && parent !== content ? `${pathOf(parent, content)}/${name}` : name;
}

import { Color } from 'cc';
import type { UITransform } from 'cc';
import { cover, createHelper, findHelper, solidSpriteOf } from './helper-nodes';

const ROLE = 'background';

export function colorFromHex(hex: string | null): Color {
  if (!hex) return new Color(0, 0, 0, 0);
  const channel = (at: number): number => parseInt(hex.slice(at, at + 2) || 'ff', 16);
  return new Color(channel(1), channel(3), channel(5), channel(7));
}

export function hexFromColor({ r, g, b, a }: Color): string | null {
  const channels = a === 255 ? [r, g, b] : [r, g, b, a];
  return a === 0 ? null : `#${channels.map((channel) => (0x100 + channel).toString(16).slice(1)).join('')}`;
}

/** The colour is on a child, since a node's own Sprite would fade its children and rule out a Mask. */
export function paintBackground(container: UITransform, color: Color): void {
  let node = findHelper(ROLE, container.node);
  if (color.a === 0) return void node?.destroy();
  node = node ?? createHelper(ROLE, container.node);
  node.setSiblingIndex(0);
  solidSpriteOf(node).color = color;
  cover(node, container);
}

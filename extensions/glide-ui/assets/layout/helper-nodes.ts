import { builtinResMgr, isValid, Sprite, SpriteFrame, UIOpacity, UITransform } from 'cc';
import type { Node, Texture2D } from 'cc';
import { createHelperNode } from '../support/helper-node';

/** Tells layout's own helpers from those of other components, such as the rows of a list. */
const HELPER_PREFIX = '(glide) ';

export const SCROLL_BAR = 'scroll bar';
export const SCROLL_CONTENT = 'content';

let white: SpriteFrame | null = null;

export function isHelper(node: Node): boolean {
  return node.name.startsWith(HELPER_PREFIX);
}

export function isScrollContent(node: Node): boolean {
  return node.name === HELPER_PREFIX + SCROLL_CONTENT;
}

export function isScrollBar(node: Node): boolean {
  return node.name.startsWith(HELPER_PREFIX + SCROLL_BAR);
}

/** Makes a node that the editor neither lists nor saves, and that stacks and rows leave alone. */
export function createHelper(role: string, parent: Node): Node {
  const node = createHelperNode(HELPER_PREFIX + role, parent);
  node.parent = parent;
  return node;
}

export function findHelper(role: string, parent: Node): Node | null {
  return parent.children.find((child) => child.name === HELPER_PREFIX + role && isValid(child, true)) ?? null;
}

export function transformOf(node: Node): UITransform {
  return node.getComponent(UITransform) ?? node.addComponent(UITransform);
}

/** Whether it or an ancestor is too faint to be drawn, as a list's spare rows are. */
export function isFadedOut(node: Node | null): boolean {
  return node !== null && ((node.getComponent(UIOpacity)?.opacity ?? 255) < 1 || isFadedOut(node.parent));
}

/**
 * Makes touches under `node` heed the Masks that are above them now. The engine notes those on activation, and
 * after a move Creator 3.8.0 gives every descendant the notes of the node that moved.
 */
export function refreshTouchMasks(node: Node): void {
  node.eventProcessor.reattach();
  node.children.forEach(refreshTouchMasks);
}

/** Gives a node a Sprite that fills its rectangle with the Sprite's colour. */
export function solidSpriteOf(node: Node): Sprite {
  if (!isValid(white)) {
    white = new SpriteFrame();
    white.texture = builtinResMgr.get<Texture2D>('white-texture');
    white.packable = false;
  }
  const sprite = node.getComponent(Sprite) ?? node.addComponent(Sprite);
  sprite.sizeMode = Sprite.SizeMode.CUSTOM;
  sprite.spriteFrame = white;
  return sprite;
}

/** Makes a child of `parent`, with no offset of its own, cover it exactly. */
export function cover(child: Node, parent: UITransform): void {
  const transform = transformOf(child);
  transform.setAnchorPoint(parent.anchorPoint);
  transform.setContentSize(parent.contentSize);
}

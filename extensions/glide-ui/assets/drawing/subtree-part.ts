import { js, Mask, UITransform } from 'cc';
import type { Component, Node } from 'cc';
import { Bounds } from '../core/virtual/batching/index';
import type { ContentSpace } from './content-space';
import { SubtreeSlot } from './engine-walk';
import type { RowPart } from './row-part';

export function isMask(component: Component): component is Mask {
  // Mask is a feature that a project can crop.
  return Mask !== undefined && component instanceof Mask;
}

/** Components that change how the engine walks or places a subtree. Some exist only in later versions. */
export function takesOverSubtree(component: Component): boolean {
  const name = js.getClassName(component);
  return isMask(component) || name === 'cc.Sorting2D' || name === 'cc.UISkew';
}

/** A node that is left to the engine with all that is under it: a Mask, Graphics, Spine and the like. */
export class SubtreePart implements RowPart {
  readonly node: Node;
  readonly bounds = new Bounds();
  /** Equal to no other part's, so that the subtree is a run of its own. */
  readonly texture: unknown = this;
  readonly material = null;
  readonly slot: SubtreeSlot;
  run: RowPart['run'] = null;
  next: RowPart | null = null;

  constructor(readonly cause: Component) {
    this.node = cause.node;
    this.slot = new SubtreeSlot(cause.node);
  }

  /** Only a Mask of a known shape tells where the subtree can draw. */
  measure(space: ContentSpace, trustMask: boolean): void {
    const mask = this.cause;
    const clips =
      trustMask &&
      isMask(mask) &&
      mask.enabled &&
      !mask.inverted &&
      (mask.type === Mask.Type.GRAPHICS_RECT || mask.type === Mask.Type.GRAPHICS_ELLIPSE);
    if (clips) space.encloseNode(this.bounds, this.node.getComponent(UITransform)!);
    else this.bounds.coverAll();
  }
}

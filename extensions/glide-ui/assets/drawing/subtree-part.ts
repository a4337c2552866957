import { Mask, UITransform } from 'cc';
import type { Node } from 'cc';
import { Bounds } from '../core/virtual/batching/index';
import type { ContentSpace } from './content-space';
import { SubtreeSlot } from './engine-walk';
import type { RowPart } from './row-part';

/** A node that is left to the engine with all that is under it: a Mask, Graphics, Spine and the like. */
export class SubtreePart implements RowPart {
  readonly bounds = new Bounds();
  /** Equal to no other part's, so that the subtree is a run of its own. */
  readonly texture: unknown = this;
  readonly material = null;
  readonly slot: SubtreeSlot;
  run = 0;
  next: RowPart | null = null;
  private readonly mask: Mask | null;

  constructor(readonly node: Node) {
    this.slot = new SubtreeSlot(node);
    this.mask = node.getComponent(Mask);
  }

  /** Only a Mask of a known shape tells where the subtree can draw. */
  measure(space: ContentSpace, trustMask: boolean): void {
    const { mask } = this;
    const clips =
      trustMask &&
      mask !== null &&
      mask.enabled &&
      !mask.inverted &&
      (mask.type === Mask.Type.GRAPHICS_RECT || mask.type === Mask.Type.GRAPHICS_ELLIPSE);
    if (clips) space.enclose(this.bounds, this.node.getComponent(UITransform)!);
    else this.bounds.coverAll();
  }
}

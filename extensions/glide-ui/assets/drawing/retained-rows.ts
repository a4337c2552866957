import { director } from 'cc';
import type { Node } from 'cc';
import { DrawOrder } from '../core/virtual/batching/index';
import { ContentSpace } from './content-space';
import { drawChildrenWith, drawStateOf, PaintSlot } from './engine-walk';
import type { Batcher } from './engine-walk';
import type { MeshPart } from './mesh-part';
import type { RowPart } from './row-part';
import { SubtreePart } from './subtree-part';
import { WatchedNode } from './watched-node';
import type { DrawPass } from './watched-node';

/** Draws the content's children in place of the engine's walk: from kept meshes, in few draw calls. */
export class RetainedRows implements DrawPass {
  readonly order = new DrawOrder<RowPart>();
  readonly space = new ContentSpace();
  readonly batcher = director.root!.batcher2D;
  opacity = 1;
  sorted = false;

  private readonly rows: WatchedNode;
  /** By the first of the consecutive mesh runs that each one paints. */
  private readonly paintSlots = new Map<number, PaintSlot>();
  private painted = false;
  private lastFrame = -Infinity;

  constructor(private readonly content: Node) {
    this.rows = new WatchedNode(content);
    drawChildrenWith(content, (batcher) => this.draw(batcher));
  }

  destroy(): void {
    drawChildrenWith(this.content, null);
  }

  private draw(batcher: Batcher): void {
    const { order } = this;
    if (this.rows.refreshChildren(this, this.followContent())) {
      order.reset();
      this.rows.addRows(order);
    }
    let afterMeshes = false;
    for (let run = 0; run < order.runCount; run++) {
      const head = order.head(run);
      const isSubtree = head instanceof SubtreePart;
      if (isSubtree) head.slot.submit(batcher);
      else if (!afterMeshes) this.submitMeshes(batcher, run);
      afterMeshes = !isSubtree;
    }
  }

  /** Returns whether every kept mesh is out of date. */
  private followContent(): boolean {
    const { opacity } = drawStateOf(this.content);
    const frame = director.getTotalFrames();
    // While this list was not drawn, an outer one may have drawn its rows and used up their dirty flags.
    const stale = this.space.follow(this.content) || opacity !== this.opacity || frame - this.lastFrame > 1;
    this.opacity = opacity;
    this.lastFrame = frame;
    return stale;
  }

  private submitMeshes(batcher: Batcher, firstRun: number): void {
    this.painted = false;
    (this.paintSlots.get(firstRun) ?? this.addPaintSlot(firstRun)).submit(batcher);
    this.sorted = !this.painted;
  }

  private addPaintSlot(firstRun: number): PaintSlot {
    const slot = new PaintSlot((batcher) => this.paint(batcher, firstRun));
    this.paintSlots.set(firstRun, slot);
    return slot;
  }

  private paint(batcher: Batcher, firstRun: number): void {
    const { order } = this;
    this.painted = true;
    for (let run = firstRun; run < order.runCount; run++) {
      const head = order.head(run);
      if (head instanceof SubtreePart) return;
      (head as MeshPart).drawRun(batcher, this.space);
    }
  }
}

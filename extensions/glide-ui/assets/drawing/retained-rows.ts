import { director } from 'cc';
import type { Node } from 'cc';
import { DrawOrder } from '../core/virtual/batching/index';
import { describeBreaks } from './batch-breaks';
import { ContentSpace } from './content-space';
import { drawChildrenWith, drawStateOf, PaintSlot } from './engine-walk';
import type { Batcher } from './engine-walk';
import type { MeshPart } from './mesh-part';
import type { RowDrawing, RowPart } from './row-part';
import { SubtreePart } from './subtree-part';
import { WatchedNode } from './watched-node';
import type { DrawPass } from './watched-node';

/** Draws the content's children in place of the engine's walk: from kept meshes, in few draw calls. */
export class RetainedRows implements DrawPass, RowDrawing {
  readonly space = new ContentSpace();
  readonly batcher = director.root!.batcher2D;
  sorted = false;

  private readonly order = new DrawOrder<RowPart>();
  private readonly rows: WatchedNode;
  /** By the first of the consecutive mesh runs that each one paints. */
  private readonly paintSlots = new Map<number, PaintSlot>();
  private painted = false;
  private lastFrame = -Infinity;
  private drawnTwice = false;

  constructor(private readonly content: Node) {
    this.rows = new WatchedNode(content);
    drawChildrenWith(content, (batcher) => this.draw(batcher));
  }

  breaks(): string[] {
    return describeBreaks(this.order, this.content);
  }

  destroy(): void {
    drawChildrenWith(this.content, null);
  }

  private draw(batcher: Batcher): void {
    const { order } = this;
    this.followContent();
    if (this.rows.refreshChildren(this)) {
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

  private followContent(): void {
    const { rows } = this;
    const { opacity } = drawStateOf(this.content);
    const frame = director.getTotalFrames();
    // While this list was not drawn, an outer one may have drawn its rows and used up their dirty flags.
    rows.recoloured = opacity !== rows.opacity || frame - this.lastFrame > 1;
    rows.opacity = opacity;
    // A game that renders by hand, for a screenshot, draws renderers whose updates are still pending.
    const drawnTwice = frame === this.lastFrame;
    rows.changed = this.space.follow(this.content) || drawnTwice || this.drawnTwice;
    this.drawnTwice = drawnTwice;
    this.lastFrame = frame;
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

import { Director, director, js, Label, UITransform } from 'cc';
import type { Material, Node, Sorting2D, Sprite } from 'cc';
import { Bounds, DrawOrder } from '../core/virtual/batching/index';
import { describeBreaks, pathOf } from './batch-breaks';
import { ContentSpace, liesFlat } from './content-space';
import { drawsStockMesh, drawStateOf } from './engine-walk';
import { hasStockEffect } from './materials';
import type { RowDrawing, RowPart } from './row-part';
import { isMask, takesOverSubtree } from './subtree-part';

const SORTING_2D = 'cc.Sorting2D';
const local = new Bounds();

/** A Sprite or Label that is moved in the engine's order by a Sorting2D, once it has to be. */
class SortedPart implements RowPart {
  readonly node: Node;
  readonly bounds = new Bounds();
  texture = 0;
  material: Material | null = null;
  run: RowPart['run'] = null;
  next: RowPart | null = null;
  sorter: Sorting2D | null = null;

  constructor(readonly renderer: Sprite | Label) {
    this.node = renderer.node;
  }

  measure(space: ContentSpace, flat: boolean): void {
    const { renderer, bounds } = this;
    // The engine lays text out only after the last event in which the order can still be set.
    if (renderer instanceof Label && renderer.renderData!.vertDirty) renderer.updateRenderData();
    const { data, dataHash, material } = renderer.renderData!;
    this.texture = dataHash;
    this.material = material;
    if (!flat || !hasStockEffect(material)) return bounds.coverAll();
    if (!(renderer instanceof Label)) return space.encloseNode(bounds, this.node.getComponent(UITransform)!);
    // Glyphs can reach beyond their node.
    local.set(0, 0, 0, 0);
    for (let index = 0; index < data.length; index++) local.addPoint(data[index].x, data[index].y);
    space.enclose(bounds, this.node, local);
  }

  sort(): void {
    const order = this.run?.index ?? 0;
    if (order > 0) this.sorter = this.sorter ?? (this.node.addComponent(SORTING_2D) as Sorting2D);
    if (this.sorter && this.sorter.sortingOrder !== order) this.sorter.sortingOrder = order;
  }

  release(): void {
    if (!this.sorter?.isValid) return;
    this.sorter.enabled = false;
    this.sorter.destroy();
  }
}

/** Where the engine's batcher is native code: the engine draws the rows, in an order set through Sorting2D. */
export class SortedRows implements RowDrawing {
  private readonly order = new DrawOrder<RowPart>();
  private readonly space = new ContentSpace();
  private readonly parts = new Map<Node, SortedPart>();
  /** Why the last frame was drawn in the engine's own order. */
  private obstacle: string | null = null;

  constructor(private readonly content: Node) {
    director.on(Director.EVENT_AFTER_UPDATE, this.sortLast, this);
  }

  static isAvailable(): boolean {
    return js.getClassByName(SORTING_2D) !== undefined;
  }

  breaks(): string[] {
    return this.obstacle ? [this.obstacle] : describeBreaks(this.order, this.content);
  }

  destroy(): void {
    director.targetOff(this);
    this.parts.forEach((part) => part.release());
    this.parts.clear();
  }

  /** Listening anew in each frame puts this after the list's own work. */
  private sortLast(): void {
    director.once(Director.EVENT_BEFORE_DRAW, this.sort, this);
  }

  private sort(): void {
    if (!this.content.isValid || !this.content.activeInHierarchy) return;
    this.obstacle = this.plan();
    this.parts.forEach(this.apply, this);
  }

  private apply(part: SortedPart): void {
    if (this.obstacle) part.run = null;
    if (part.renderer.isValid) return part.sort();
    part.release();
    this.parts.delete(part.node);
  }

  private plan(): string | null {
    const { content, order } = this;
    const { parent, children } = content;
    // The engine sorts all that lies between one edge of a Mask and the next.
    if (
      !parent?.components.find(isMask)?.enabled ||
      parent.children[parent.children.length - 1] !== content
    ) {
      return 'The content is not the last child of a Mask, so sorting would move rows over other nodes';
    }
    this.space.follow(content);
    order.reset();
    for (let index = 0; index < children.length; index++) {
      const unsortable = this.addParts(children[index], true);
      if (unsortable)
        return `${pathOf(unsortable, content)} is more than a Sprite or a Label, so rows are not sorted`;
      order.endRow();
    }
    return null;
  }

  /** Returns the first node that cannot be sorted, if there is one. */
  private addParts(node: Node, parentFlat: boolean): Node | null {
    const { uiComp, localOpacity } = drawStateOf(node);
    if (!node.activeInHierarchy || localOpacity === 0) return null;
    const { children, components } = node;
    let part = this.parts.get(node);
    for (let index = 0; index < components.length; index++) {
      const component = components[index];
      if (component !== part?.sorter && takesOverSubtree(component)) return node;
    }
    const flat = parentFlat && liesFlat(node);
    if (uiComp?.enabled) {
      if (!drawsStockMesh(uiComp)) return node;
      if (!part) this.parts.set(node, (part = new SortedPart(uiComp)));
      if (part.renderer !== uiComp || !uiComp.renderData) return node;
      part.measure(this.space, flat);
      this.order.add(part);
    }
    for (let index = 0; index < children.length; index++) {
      const unsortable = this.addParts(children[index], flat);
      if (unsortable) return unsortable;
    }
    return null;
  }
}

import { badValue, rectInViewport, RowPresses, Scroller, VirtualList, walk } from '../../core/index';
import type { ItemsOptions, ListHost, ListSettings, ListSource, Row, StylePatch } from '../../core/index';
import { CanvasElement } from './canvas-element';
import { isolated, scaleAbout, snapRect } from './shapes';

/** All that a canvas row needs to be: the item that it was last given. */
export interface CanvasRow<Item> {
  item: Item;
}

export interface CanvasListOptions<Item> {
  /** Draws with the origin at the row's top left. Whatever it changes on the context is put back. */
  paintRow(context: CanvasRenderingContext2D, item: Item, width: number, height: number, index: number): void;
  /** Makes rows size themselves: returns an item's size along the list, given its size across. */
  measureRow?(item: Item, crossSize: number): number;
  settings?: Partial<ListSettings>;
  /** By default the list fills its parent. */
  style?: StylePatch;
  id?: string;
}

/** Data that is made on demand. `itemAt` runs once each time that an item comes near the viewport. */
export interface CanvasSource<Item> extends Omit<ListSource<never>, 'bind' | 'unbind' | 'create'> {
  itemAt(index: number): Item;
}

/** A virtual list as an element of a CanvasStage. Scroll it, edit it and add features through `list`. */
export class CanvasList<Item> extends CanvasElement {
  readonly list: VirtualList<CanvasRow<Item>>;
  readonly presses: RowPresses<CanvasRow<Item>>;

  constructor(private readonly options: CanvasListOptions<Item>) {
    super(options.style ?? { anchorX: 'stretch', anchorY: 'stretch' }, null, options.id);
    if (typeof options.paintRow !== 'function') throw badValue('paintRow', 'a function', options.paintRow);
    this.list = new VirtualList(this.createHost(), { measure: !!options.measureRow, ...options.settings });
    this.listener = this.presses = new RowPresses(this.list);
    this.paint = (context, _width, _height, pixelRatio): void => this.paintRows(context, pixelRatio);
    this.onArranged = (): void => {
      this.list.setViewport(this.w, this.h);
      this.list.layout();
    };
    this.followDirection();
  }

  setItems(items: readonly Item[], options?: Omit<ItemsOptions<CanvasRow<Item>, Item>, 'create'>): void {
    this.list.setItems(items, (row, item) => (row.item = item), options);
  }

  setSource(source: CanvasSource<Item>): void {
    if (typeof source?.itemAt !== 'function') throw badValue('itemAt', 'a function', source?.itemAt);
    this.list.setSource({
      count: source.count,
      bind: (row, index) => (row.item = source.itemAt(index)),
      sizeOf: source.sizeOf?.bind(source),
      kindOf: source.kindOf?.bind(source),
      keyOf: source.keyOf?.bind(source),
      move: source.move?.bind(source),
      // The list reads these again after every edit.
      get headers() {
        return source.headers;
      },
      get footers() {
        return source.footers;
      },
      get fullWidth() {
        return source.fullWidth;
      },
    });
  }

  step(): void {
    super.step();
    walk(this.list, (part) => part.step?.());
  }

  frame(dt: number, alpha: number): void {
    this.followDirection();
    super.frame(dt, alpha);
    walk(this.list, (part) => part.frame?.(dt, alpha));
    this.list.layout();
  }

  private followDirection(): void {
    const { motion, settings } = this.list;
    const vertical = settings.direction === 'vertical';
    if (this.scrolling?.scroller[vertical ? 'y' : 'x']) return;
    this.embed(vertical ? new Scroller(null, motion) : new Scroller(motion, null));
  }

  private createHost(): ListHost<CanvasRow<Item>> {
    return {
      // A row is never painted before its first bind.
      create: () => ({ item: undefined as Item }),
      measure: (row) => this.options.measureRow?.(row.view.item, row.crossSize) ?? row.size,
      place: () => this.repaint(),
      raise: () => this.repaint(),
      park: () => this.repaint(),
      destroy: () => this.repaint(),
      report: (error) => console.error(error),
    };
  }

  private paintRows(context: CanvasRenderingContext2D, pixelRatio: number): void {
    this.list.rows
      .filter((row) => row.shown)
      .sort((a, b) => a.order - b.order)
      .forEach((row) => isolated(context, () => this.paintRow(context, row, pixelRatio)));
  }

  private paintRow(context: CanvasRenderingContext2D, row: Row<CanvasRow<Item>>, pixelRatio: number): void {
    const { x, y, w, h } = snapRect(rectInViewport(this.list, row.pose), pixelRatio);
    context.translate(x, y);
    scaleAbout(context, row.pose.scale, w / 2, h / 2);
    if (row.pose.opacity !== 1) context.globalAlpha *= row.pose.opacity;
    try {
      this.options.paintRow(context, row.view.item, w, h, row.lastIndex);
    } catch (thrown) {
      this.list.errors.callbackThrew('paintRow', row.lastIndex, thrown);
    }
  }
}

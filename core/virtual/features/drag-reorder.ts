import { GlideError } from '../../errors';
import { clamp } from '../../math';
import type { PointerCapture } from '../../scroll/gesture';
import { Signal } from '../../signal';
import { STEP } from '../../tick/ticker';
import type { ListFeature } from '../list-feature';
import { GONE } from '../row';
import type { Pose, Row } from '../row';
import { crossAt, mainAt } from '../row-presses';
import type { VirtualList } from '../virtual-list';
import { DEPTH, loopConflict } from './feature-rules';

/** A long press lifts a row, and dragging moves it through the data by the source's `move`. */
export class DragReorder<View extends object> implements ListFeature<View>, PointerCapture {
  readonly name = 'Drag to reorder';
  readonly conflict = loopConflict;
  /** Within this distance of an end of the viewport, the list scrolls. */
  edgeSize = 60;
  /** At the very edge, in pixels a second. */
  edgeSpeed = 900;
  liftScale = 1.04;
  /** Items for which this is false, like headers and footers, can be neither lifted nor displaced. */
  canMove: ((index: number) => boolean) | null = null;
  /** Gives the view and its index. */
  readonly lifted = new Signal<View, number>();
  /** Gives the index that the item was lifted from and the one where it was dropped. The data has already moved. */
  readonly dropped = new Signal<number, number>();

  private row: Row<View> | null = null;
  private from = 0;
  private x = 0;
  private y = 0;
  // From the row's corner to the pointer.
  private gripMain = 0;
  private gripCross = 0;

  constructor(private readonly list: VirtualList<View>) {}

  longPress(row: Row<View>, x: number, y: number): PointerCapture | null {
    const list = this.list;
    const isDocked = row.pose.depth === DEPTH.pinned && row.pose.start !== row.start;
    if (isDocked || !this.isMovable(row.index)) return null;
    if (!list.source?.move) {
      list.errors.report(new GlideError('Drag to reorder needs a source with move(from, to), or setItems.'));
      return null;
    }
    this.row = row;
    this.from = row.index;
    this.gripMain = mainAt(list, x, y) - row.pose.start;
    this.gripCross = crossAt(list, x, y) - row.pose.crossStart;
    this.moveTo(x, y);
    this.lifted.emit(row.view, row.index);
    return this;
  }

  moveTo(x: number, y: number): void {
    this.x = x;
    this.y = y;
    this.list.invalidate();
  }

  end(): void {
    const row = this.row;
    this.row = null;
    this.list.invalidate();
    if (row && row.index !== GONE) this.dropped.emit(this.from, row.index);
  }

  detach(): void {
    this.end();
  }

  released(row: Row<View>): void {
    if (row === this.row) this.row = null;
  }

  step(): void {
    if (!this.row) return;
    const { motion, geometry } = this.list;
    const along = mainAt(this.list, this.x, this.y) - motion.offset;
    const edge = Math.min(this.edgeSize, geometry.viewportMain / 3);
    const past = along - clamp(along, edge, geometry.viewportMain - edge);
    if (past !== 0 && edge > 0)
      motion.jumpTo(motion.offset + clamp(past / edge, -1, 1) * this.edgeSpeed * STEP);
  }

  beforeLayout(): void {
    const { row, list } = this;
    const target = row && row.index !== GONE ? this.findTarget(row) : undefined;
    if (!row || !target) return;
    const from = row.index;
    const to = target.index;
    list.source?.move?.(from, to);
    list.move(from, to);
    // The finger decides the offset here, not a row that makes way.
    list.pipeline.anchor.position = null;
  }

  keep(keep: (position: number) => void): void {
    if (this.row && this.row.index !== GONE) keep(this.row.position);
  }

  pose(row: Row<View>, pose: Pose): void {
    if (row !== this.row) return;
    pose.start = this.liftedStart(row);
    pose.crossStart = this.liftedCross(row);
    pose.scale *= this.liftScale;
    pose.depth = DEPTH.dragged;
  }

  private isMovable(index: number): boolean {
    return index !== GONE && !this.list.geometry.isSectionEdge(index) && (this.canMove?.(index) ?? true);
  }

  private liftedStart(row: Row<View>): number {
    const { motion, geometry } = this.list;
    const start = mainAt(this.list, this.x, this.y) - this.gripMain;
    return clamp(start, motion.offset, motion.offset + Math.max(0, geometry.viewportMain - row.size));
  }

  private liftedCross(row: Row<View>): number {
    const { lanes, viewportCross } = this.list.geometry;
    const start = crossAt(this.list, this.x, this.y) - this.gripCross;
    return lanes > 1 ? clamp(start, 0, viewportCross - row.crossSize) : row.crossStart;
  }

  /** The row whose place the lifted one would cover after trading, so that rows of unlike sizes do not swap back. */
  private findTarget(lifted: Row<View>): Row<View> | undefined {
    const main = this.liftedStart(lifted) + lifted.size / 2;
    const cross = this.liftedCross(lifted) + lifted.crossSize / 2;
    return this.list.rows.find((row) => {
      const overlap = Math.min(row.size, lifted.size);
      const start = row.index > lifted.index ? row.start + row.size - overlap : row.start;
      const isOver =
        main >= start &&
        main < start + overlap &&
        cross >= row.crossStart &&
        cross < row.crossStart + row.crossSize;
      return isOver && row !== lifted && this.isMovable(row.index);
    });
  }
}

import type { ListGeometry } from './list-geometry';
import { Box, GONE } from './row';
import type { Row } from './row';
import type { ListHost } from './list-host';
import type { RecyclerOwner, RowRecycler } from './row-recycler';
import { EDGE_TOLERANCE } from './row-window';
import type { RowWindow } from './row-window';

/** A measured row may be empty only for now, so a few stay live to be followed. Others get no row. */
const MAX_EMPTY_ROWS = 8;

/** Decides which rows exist: releases those that the window has left, and binds those that it lacks. */
export class RowFiller<View> {
  /** Changes whenever the data does, which a user's callback may cause at any point. */
  revision = 0;
  /** Set when a sweep has visited every row, for the presenter to do the same and clear it. */
  sweptAll = false;
  private readonly geometry: ListGeometry;
  private readonly kept: number[] = [];
  private keptCount = 0;
  private emptyRows = 0;
  /** The length of the rows measured since the last batch. */
  private measuredLength = 0;
  private hasMeasurements = false;
  /** Whether the rows need more than trimming to the window: any of them may have changed, or some lie outside it. */
  private irregular = true;
  private sweptVersion = -1;
  // The window at the last sweep, and a part of it that lacks no row. They let a plain scroll visit only its edges.
  private sweptFirst = 0;
  private sweptLast = -1;
  private filledFirst = 0;
  private filledLast = -1;
  private readonly scratch = new Box();

  constructor(
    private readonly host: ListHost<View>,
    private readonly owner: RecyclerOwner<View>,
    private readonly recycler: RowRecycler<View>,
    private readonly window: RowWindow,
  ) {
    this.geometry = owner.geometry;
  }

  /** Has the next sweep visit every row. */
  invalidate(): void {
    this.irregular = true;
  }

  /** Notes the rows that must be live wherever they are: `target`, and those that features ask for. */
  gatherKept(target: number | null): void {
    const features = this.owner.features;
    this.keptCount = 0;
    if (target !== null) this.keep(target);
    for (let i = 0; i < features.length; i++) features[i].keep?.(this.keep);
  }

  /** Releases the rows that are no longer wanted, and brings the rest up to date. False if it had to stop early. */
  sweep(): boolean {
    const { window, revision, sweptFirst, sweptLast } = this;
    const { first, last } = window;
    this.sweptFirst = first;
    this.sweptLast = last;
    if (this.irregular || this.keptCount > 0 || this.sweptVersion !== this.geometry.version)
      return this.sweepAll();

    if (first > sweptFirst) this.releaseRange(sweptFirst, first <= sweptLast ? first - 1 : sweptLast);
    if (last < sweptLast) this.releaseRange(last >= sweptFirst ? last + 1 : sweptFirst, sweptLast);
    if (this.filledFirst < first) this.filledFirst = first;
    if (this.filledLast > last) this.filledLast = last;
    return this.revision === revision;
  }

  /** Whether every visible and kept row is bound already. */
  get isFilled(): boolean {
    return (
      this.filledFirst <= this.window.firstVisible &&
      this.filledLast >= this.window.lastVisible &&
      this.keptCount === 0
    );
  }

  /** Binds the visible and kept rows, outwards from `pivot`. False if it had to stop early. */
  fill(pivot: number): boolean {
    const { firstVisible, lastVisible } = this.window;
    const revision = this.revision;
    for (let i = 0; i < this.keptCount; i++) {
      this.ensure(this.kept[i], this.recycler.rows.at(this.kept[i]));
      if (this.revision !== revision) return false;
    }
    if (
      !this.fillRange(pivot, lastVisible, 1, Infinity) ||
      !this.fillRange(pivot - 1, firstVisible, -1, Infinity)
    )
      return false;
    const joins =
      this.filledFirst <= this.filledLast &&
      this.filledFirst <= lastVisible + 1 &&
      this.filledLast >= firstVisible - 1;
    this.filledFirst = joins ? Math.min(this.filledFirst, firstVisible) : firstVisible;
    this.filledLast = joins ? Math.max(this.filledLast, lastVisible) : lastVisible;
    return true;
  }

  /** Binds up to `lines` of overscan, first on the side that is being scrolled towards. False if more are left. */
  fillOverscan(lines: number, forwards: boolean): boolean {
    const { first, last } = this.window;
    if (this.filledFirst <= first && this.filledLast >= last) return true;
    const limit = this.recycler.binds + lines * this.geometry.lanes;
    if (forwards && this.filledLast < last && !this.fillAfter(limit)) return false;
    if (this.filledFirst > first) {
      if (!this.fillRange(this.filledFirst - 1, first, -1, limit)) return false;
      this.filledFirst = first;
    }
    return this.filledLast >= last || this.fillAfter(limit);
  }

  /** Where a position starts; a row's box saves the look-up. */
  startOf(position: number): number {
    const row = this.sweptVersion === this.geometry.version ? this.recycler.rows.at(position) : null;
    return (row ?? this.geometry.boxOf(position)).start;
  }

  /** Replaces estimates with the sizes measured since the last call. */
  applyMeasurements(): void {
    if (!this.hasMeasurements) return;
    this.hasMeasurements = false;
    this.measuredLength = 0;
    const all = this.recycler.rows.all;
    for (let i = 0; i < all.length; i++) {
      const row = all[i];
      if (row.measured >= 0 && row.index !== GONE) this.geometry.setSize(row.index, row.measured);
      row.measured = -1;
    }
  }

  private readonly keep = (position: number): void => {
    this.kept[this.keptCount++] = position;
    if (!this.recycler.rows.at(position)) this.geometry.learnRange(position, position);
  };

  private sweepAll(): boolean {
    const { recycler, window, geometry, revision } = this;
    const all = recycler.rows.all;
    const moved = this.sweptVersion !== geometry.version;
    this.irregular = this.keptCount > 0 || window.hasHoles;
    this.sweptAll = true;
    this.filledLast = -Infinity;
    this.filledFirst = Infinity;
    this.emptyRows = 0;
    for (let i = all.length - 1; i >= 0; i--) {
      const row = all[i];
      if (row.index === GONE) {
        if (row.lingers) this.irregular = true;
        else recycler.release(row);
      } else if (
        (row.needsBind ? window.shows(row.position) : window.holds(row.position)) ||
        this.isKept(row.position)
      ) {
        if (moved) this.rebox(row);
        if (row.needsMeasure && !row.needsBind) this.remeasure(row);
        if (row.size === 0 && row.measured < 0 && !this.admitEmptyRow()) recycler.release(row);
      } else {
        recycler.release(row);
      }
      if (this.revision !== revision) return false;
    }
    this.sweptVersion = geometry.version;
    return true;
  }

  private releaseRange(first: number, last: number): void {
    const { recycler, revision } = this;
    for (let position = first; position <= last && this.revision === revision; position++) {
      const row = recycler.rows.at(position);
      if (row !== null) recycler.release(row);
    }
  }

  private fillAfter(bindLimit: number): boolean {
    if (!this.fillRange(this.filledLast + 1, this.window.last, 1, bindLimit)) return false;
    this.filledLast = this.window.last;
    return true;
  }

  private isKept(position: number): boolean {
    for (let i = 0; i < this.keptCount; i++) if (this.kept[i] === position) return true;
    return false;
  }

  private admitEmptyRow(): boolean {
    this.irregular = true;
    return this.geometry.settings.measure && this.emptyRows++ < MAX_EMPTY_ROWS;
  }

  private fillRange(from: number, to: number, direction: number, bindLimit: number): boolean {
    const { geometry, window, recycler, revision } = this;
    for (let position = from; (to - position) * direction >= 0; position += direction) {
      if (position >= this.filledFirst && position <= this.filledLast) {
        position = direction > 0 ? this.filledLast : this.filledFirst;
        continue;
      }
      const row = recycler.rows.at(position);
      if (row !== null && !row.needsBind) continue;
      if (!window.holds(position)) continue;
      // Rows can turn out far larger than their estimates: stop once a viewport's worth is measured.
      if (recycler.binds >= bindLimit || this.measuredLength >= geometry.viewportMain) return false;
      if (row === null && geometry.sizeIsZero(position) && !this.admitEmptyRow()) {
        position = this.skipEmptyRows(position, direction);
        continue;
      }
      this.ensure(position, row);
      if (this.revision !== revision) return false;
    }
    return true;
  }

  /** The last position, going in `direction`, of the run of empty rows that share a start. */
  private skipEmptyRows(position: number, direction: number): number {
    const geometry = this.geometry;
    const start = geometry.boxOf(position).start;
    return direction > 0
      ? Math.max(position, geometry.firstAt(start + EDGE_TOLERANCE) - 1)
      : Math.min(position, geometry.lastAt(start - EDGE_TOLERANCE) + 1);
  }

  private ensure(position: number, stale: Row<View> | null): void {
    if (stale !== null && !stale.needsBind) return;
    const row = this.recycler.bind(position, stale);
    // A row that could not be made is tried again.
    if (row === null) this.irregular = true;
    if (row === null || row.measured < 0) return;
    this.hasMeasurements = true;
    this.measuredLength += row.measured / this.geometry.lanes;
  }

  private rebox(row: Row<View>): void {
    const box = this.scratch;
    this.geometry.place(row.position, box);
    if (row.sameBox(box)) return;
    if (box.crossSize !== row.crossSize) row.needsMeasure = true;
    row.setBox(box);
    row.needsPlace = true;
  }

  private remeasure(row: Row<View>): void {
    row.needsMeasure = false;
    if (!this.geometry.settings.measure || row.broken) return;
    this.host.fit?.(row);
    this.recycler.measure(row);
    row.needsPlace = this.hasMeasurements = true;
  }
}

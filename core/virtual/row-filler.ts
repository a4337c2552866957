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
  private readonly geometry: ListGeometry;
  private readonly kept: number[] = [];
  private keptCount = 0;
  private emptyRows = 0;
  /** The length of the rows measured since the last batch. */
  private measuredLength = 0;
  private hasMeasurements = false;
  private boxedVersion = -1;
  private readonly scratch = new Box();

  constructor(
    private readonly host: ListHost<View>,
    private readonly owner: RecyclerOwner<View>,
    private readonly recycler: RowRecycler<View>,
    private readonly window: RowWindow,
  ) {
    this.geometry = owner.geometry;
  }

  /** Asks the features which rows they need outside the window. */
  gatherKept(): void {
    const features = this.owner.features;
    this.keptCount = 0;
    for (let i = 0; i < features.length; i++) features[i].keep?.(this.keep);
  }

  /** Releases the rows that are no longer wanted, and updates the boxes and measurements of the rest. */
  sweep(): boolean {
    const { recycler, window, revision } = this;
    const all = recycler.rows.all;
    const moved = this.boxedVersion !== this.geometry.version;
    this.emptyRows = 0;
    for (let i = all.length - 1; i >= 0; i--) {
      const row = all[i];
      if (row.index === GONE) {
        if (!row.lingers) recycler.release(row);
      } else if (
        this.isKept(row.position) ||
        (row.needsBind ? window.shows(row.position) : window.holds(row.position))
      ) {
        if (moved) this.rebox(row);
        if (row.needsMeasure && !row.needsBind) this.remeasure(row);
        if (row.size === 0 && row.measured < 0 && !this.admitEmptyRow()) recycler.release(row);
      } else {
        recycler.release(row);
      }
      if (this.revision !== revision) return false;
    }
    this.boxedVersion = this.geometry.version;
    return true;
  }

  /** Binds the visible and kept rows, outwards from `pivot`. False if it had to stop early. */
  fill(pivot: number): boolean {
    const { firstVisible, lastVisible } = this.window;
    const revision = this.revision;
    for (let i = 0; i < this.keptCount; i++) {
      this.ensure(this.kept[i]);
      if (this.revision !== revision) return false;
    }
    return (
      this.fillRange(pivot, lastVisible, 1, true, Infinity) &&
      this.fillRange(pivot - 1, firstVisible, -1, true, Infinity)
    );
  }

  /** Binds up to `budget` overscan rows, first on the side that is being scrolled towards. False if more are left. */
  fillOverscan(budget: number, forwards: boolean): boolean {
    const { first, last, firstVisible, lastVisible } = this.window;
    const limit = this.recycler.binds + budget;
    if (forwards && !this.fillRange(firstVisible, last, 1, false, limit)) return false;
    if (!this.fillRange(lastVisible, first, -1, false, limit)) return false;
    return forwards || this.fillRange(firstVisible, last, 1, false, limit);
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
    if (!this.recycler.rows.at(position)) this.geometry.learn(this.geometry.indexOf(position));
  };

  private isKept(position: number): boolean {
    for (let i = 0; i < this.keptCount; i++) if (this.kept[i] === position) return true;
    return false;
  }

  private admitEmptyRow(): boolean {
    return this.geometry.settings.measure && this.emptyRows++ < MAX_EMPTY_ROWS;
  }

  private fillRange(
    from: number,
    to: number,
    direction: number,
    visibleOnly: boolean,
    bindLimit: number,
  ): boolean {
    const { geometry, window, recycler, revision } = this;
    for (let position = from; (to - position) * direction >= 0; position += direction) {
      const row = recycler.rows.at(position);
      if (row !== null && !row.needsBind) continue;
      if (!(visibleOnly ? window.shows(position) : window.holds(position))) continue;
      // Rows can turn out far larger than their estimates: stop once a viewport's worth is measured.
      if (recycler.binds >= bindLimit || this.measuredLength >= geometry.viewportMain) return false;
      if (row === null && geometry.sizeIsZero(position) && !this.admitEmptyRow()) {
        position = this.skipEmptyRows(position, direction);
        continue;
      }
      this.ensure(position);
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

  private ensure(position: number): void {
    const stale = this.recycler.rows.at(position);
    if (stale !== null && !stale.needsBind) return;
    const row = this.recycler.bind(position, stale);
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

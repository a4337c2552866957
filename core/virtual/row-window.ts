import type { ListGeometry } from './list-geometry';

/** A row has to show by more than this to count, which also absorbs rounding. */
export const EDGE_TOLERANCE = 1e-3;

/** The positions that an offset shows, and those that overscan adds. Ranges are inclusive, and empty when last < first. */
export class RowWindow {
  firstVisible = 0;
  lastVisible = -1;
  first = 0;
  last = -1;
  /** The span of the viewport. */
  from = 0;
  to = 0;
  /** The overscan on each side, in pixels. */
  margin = 0;
  /** Not every position within the ranges counts, as in masonry. */
  hasHoles = false;

  constructor(private readonly geometry: ListGeometry) {}

  /** Sets the span alone; `findRows` follows once the geometry reaches that far. */
  moveTo(offset: number): void {
    const { settings, viewportMain, itemSize, gap } = this.geometry;
    this.from = offset + EDGE_TOLERANCE;
    this.to = offset + viewportMain - EDGE_TOLERANCE;
    this.margin = settings.overscan * (settings.overscanUnit === 'rows' ? itemSize + gap : viewportMain);
  }

  findRows(): void {
    const geometry = this.geometry;
    const { settings, count } = geometry;
    if (count === 0 || this.to < this.from) {
      this.first = this.firstVisible = 0;
      this.last = this.lastVisible = -1;
      return;
    }
    this.hasHoles = geometry.arrangement.covers !== undefined;
    const firstVisible = geometry.firstAt(this.from);
    const lastVisible = geometry.lastAt(this.to);
    const byRows = settings.overscanUnit === 'rows';
    const extra = byRows ? Math.ceil(settings.overscan) * geometry.lanes : 0;
    const first = byRows ? firstVisible - extra : geometry.firstAt(this.from - this.margin);
    const last = byRows ? lastVisible + extra : geometry.lastAt(this.to + this.margin);
    const endless = geometry.period > 0;
    this.firstVisible = endless || firstVisible > 0 ? firstVisible : 0;
    this.lastVisible = endless || lastVisible < count ? lastVisible : count - 1;
    this.first = endless || first > 0 ? first : 0;
    this.last = endless || last < count ? last : count - 1;
  }

  shows(position: number): boolean {
    if (position < this.firstVisible || position > this.lastVisible) return false;
    return !this.hasHoles || this.geometry.covers(position, this.from, this.to);
  }

  holds(position: number): boolean {
    if (position < this.first || position > this.last) return false;
    return !this.hasHoles || this.geometry.covers(position, this.from - this.margin, this.to + this.margin);
  }
}

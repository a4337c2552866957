import { wrap } from '../math';
import type { Motion } from '../scroll/motion';
import type { Edit } from './data/edit';
import type { ListGeometry } from './list-geometry';
import { GONE } from './row';
import type { Row } from './row';
import type { RowWindow } from './row-window';

/** Within this many pixels of the end, `stickToEnd` counts the player as being there. */
const END_TOLERANCE = 1;

/** Ties the scroll offset to a row that the player sees, so that changes elsewhere move nothing on screen. */
export class ScrollAnchor {
  /** The row's position, or null to keep the offset as it is. */
  position: number | null = null;
  /** The sum of every correction so far. */
  shifted = 0;
  private start = 0;
  private version = -1;
  /** What the limits have cut from this frame's corrections. It is given back if they were only estimates. */
  private owed = 0;
  /** Before this frame's first correction, since one may take away what the next has to give back. */
  private firstOverscroll: number | null = null;

  constructor(
    private readonly geometry: ListGeometry,
    private readonly motion: Motion,
    private readonly window: RowWindow,
    private readonly places: { startOf(position: number): number },
  ) {}

  get atEnd(): boolean {
    return this.motion.offset >= this.motion.max - END_TOLERANCE;
  }

  /** How far the viewport starts into the row. */
  get distance(): number {
    return this.position === null ? 0 : this.motion.offset - this.motion.overscroll - this.start;
  }

  /** Moves the offset with its row, and the limits with the content. False while the row has no place yet. */
  follow(stayAtEnd: boolean): boolean {
    const { geometry, motion, position } = this;
    if (this.version === geometry.version) return true;
    if (position !== null && !geometry.reach(position, -Infinity)) return false;
    geometry.update();
    this.version = geometry.version;

    const max = geometry.period > 0 ? Infinity : Math.max(0, geometry.length - geometry.viewportMain);
    const start = position === null ? this.start : geometry.boxOf(position).start;
    const shift = stayAtEnd && max < Infinity ? max - motion.max : start - this.start + this.owed;
    const { offset: before, overscroll } = motion;
    this.start = start;
    motion.setRange(max === Infinity ? -Infinity : 0, max, shift, this.firstOverscroll ?? 0);
    this.firstOverscroll = this.firstOverscroll ?? overscroll;
    this.shifted += motion.offset - before;
    this.owed = before + shift - motion.offset;
    return true;
  }

  /** Keeps the row while it shows: rows that scroll in before it have yet to be measured. */
  holdVisibleRow(): void {
    const { position, window } = this;
    if (position === null || position < window.firstVisible || position > window.lastVisible)
      this.takeFirstVisible();
  }

  /** The frame's offset is final. */
  settle(): void {
    this.owed = 0;
    this.firstOverscroll = null;
    this.takeFirstVisible();
  }

  private takeFirstVisible(): void {
    const { firstVisible, lastVisible } = this.window;
    const position = firstVisible <= lastVisible ? firstVisible : null;
    if (position === this.position) return;
    this.position = position;
    if (position !== null) this.start = this.places.startOf(position);
  }

  /** A list that rests at its start stays there when its settings change. */
  settingsChanged(): void {
    const { count, settings, period } = this.geometry;
    if (this.position === null || settings.loop) return;
    this.position = period === 0 && this.motion.offset <= 0 ? null : wrap(this.position, count);
  }

  /** Picks the row to hold through an edit. Call it while `rows` have their old indexes. */
  edited<View>(edit: Edit, rows: readonly Row<View>[], oldCount: number): void {
    const { count, settings } = this.geometry;
    if (this.position === null) return;
    const lapOf = (position: number): number => (settings.loop ? Math.floor(position / oldCount) : 0);
    const survivors = rows
      .filter((row) => row.index !== GONE && this.wasVisible(row) && edit.map(row.index) !== GONE)
      .sort((a, b) => a.position - b.position);
    const steady = edit.displaced
      ? (survivors.find((row) => edit.map(row.index) === row.index) ??
        survivors.find((row) => !edit.displaced?.(row.index)))
      : survivors[0];

    // At the start, whatever moves to the front is what the player wants to see.
    if (count === 0 || (edit.displaced && !settings.loop && this.motion.offset <= 0)) {
      this.position = null;
    } else if (steady) {
      this.position = lapOf(steady.position) * count + edit.map(steady.index);
      this.start = steady.start;
    } else {
      const lap = lapOf(this.position);
      this.position = lap * count + Math.min(count - 1, edit.landing(this.position - lap * oldCount));
    }
  }

  private wasVisible<View>(row: Row<View>): boolean {
    return row.start + row.size > this.window.from && row.start <= this.window.to;
  }
}

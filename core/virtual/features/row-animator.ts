import { clamp, easeOut } from '../../math';
import type { Edit } from '../data/edit';
import type { ListFeature } from '../list-feature';
import { Box, GONE } from '../row';
import type { Pose, Row } from '../row';
import type { VirtualList } from '../virtual-list';
import { DEPTH } from './feature-rules';

/** How small a row is when it starts to appear or has all but gone. */
const FADED_SCALE = 0.85;
/** Items this far beyond the window's length from the anchor are checked for being new. */
const NEW_ITEM_MARGIN = 32;

/** A row's way from where it was drawn to its box. */
class Trip {
  /** Whether the row had this item at the last layout, and its box then. */
  tracked = false;
  readonly box = new Box();
  // How far from its box the row was when the trip began.
  main = 0;
  cross = 0;
  size = 0;
  /** From 0 to 1. */
  travelled = 1;
  presence = 1;

  get left(): number {
    return 1 - easeOut(this.travelled);
  }

  add(main: number, cross: number, size: number): void {
    const left = this.left;
    this.main = this.main * left + main;
    this.cross = this.cross * left + cross;
    this.size = this.size * left + size;
    this.travelled = 0;
  }
}

/** Animates inserts, removals, moves and size changes. The layout changes at once; only the poses catch up. */
export class RowAnimator<View extends object> implements ListFeature<View> {
  readonly name = 'Row animation';
  /** In seconds. */
  duration = 0.25;

  private readonly trips = new WeakMap<Row<View>, Trip>();
  private added: number[] = [];
  private running = false;
  private jumps = false;
  private offsetBefore = 0;
  private revision = -1;
  private version = -1;

  constructor(private readonly list: VirtualList<View>) {}

  detach(): void {
    this.list.rows.forEach((row) => (row.lingers = false));
  }

  edited(edit: Edit, oldCount: number): void {
    const { rows, count, pipeline, geometry } = this.list;
    this.added = this.added.map((index) => edit.map(index)).filter((index) => index !== GONE);
    if (edit.replacesAll || count + oldCount === 0) return;
    rows.forEach((row) => {
      if (row.index === GONE && row.shown) row.lingers = this.running = true;
    });
    const anchor = count > 0 ? geometry.indexOf(pipeline.anchor.position ?? 0) : 0;
    const reach = 2 * rows.length + NEW_ITEM_MARGIN;
    for (let index = Math.max(0, anchor - reach); index < Math.min(count, anchor + reach); index++) {
      if (edit.added(index)) this.added.push(index);
    }
  }

  beforeLayout(): void {
    const { pipeline, motion } = this.list;
    this.offsetBefore = motion.offset;
    this.jumps = pipeline.aim.active && motion.phase !== 'gliding';
  }

  /** Rows that a change pushes out of view have to stay until they get there. */
  keep(keep: (position: number) => void): void {
    const { rows, pipeline } = this.list;
    const changed = pipeline.filler.revision !== this.revision;
    if (this.jumps || (!changed && !this.running)) return;
    for (let i = 0; i < rows.length; i++) {
      const row = rows[i];
      if (row.shown && row.index !== GONE && (changed || this.tripOf(row).travelled < 1)) keep(row.position);
    }
  }

  released(row: Row<View>): void {
    const trip = this.tripOf(row);
    trip.tracked = false;
    trip.travelled = trip.presence = 1;
  }

  arranged(): void {
    const { rows, geometry, pipeline } = this.list;
    if (geometry.version !== this.version && !this.jumps) this.startTrips();
    // Rows that were kept in case they moved can go in the next layout.
    if (pipeline.filler.revision !== this.revision) this.list.invalidate();
    this.version = geometry.version;
    this.revision = pipeline.filler.revision;
    if (this.added.length > 0) this.added = [];
    for (let i = 0; i < rows.length; i++) {
      const trip = this.tripOf(rows[i]);
      trip.box.setBox(rows[i]);
      trip.tracked = true;
    }
  }

  frame(dt: number): void {
    if (!this.running) return;
    const advance = this.duration > 0 ? dt / this.duration : 1;
    this.running = false;
    this.list.rows.forEach((row) => {
      const trip = this.tripOf(row);
      trip.travelled = Math.min(1, trip.travelled + advance);
      trip.presence = clamp(trip.presence + (row.lingers ? -advance : advance), 0, 1);
      if (trip.presence === 0 && advance > 0) row.lingers = false;
      if (row.lingers || trip.travelled < 1 || (trip.presence < 1 && row.index !== GONE)) this.running = true;
    });
    this.list.invalidate();
  }

  pose(row: Row<View>, pose: Pose): void {
    if (!this.running) return;
    const trip = this.tripOf(row);
    const { left, presence } = trip;
    pose.start += trip.main * left;
    pose.crossStart += trip.cross * left;
    pose.size += trip.size * left;
    pose.opacity *= presence;
    pose.scale *= 1 - (1 - FADED_SCALE) * (1 - easeOut(presence));
    if (row.lingers) pose.depth = DEPTH.leaving;
  }

  private startTrips(): void {
    const { rows, motion, settings } = this.list;
    const correction = motion.offset - this.offsetBefore;
    const ordered = rows.slice().sort((a, b) => a.position - b.position);
    const shiftOf = (row: Row<View>): number => this.tripOf(row).box.start + correction - row.start;
    const firstOld = ordered.find((row) => row.index !== GONE && this.tripOf(row).tracked);
    // A row that had no place before comes in with its neighbour.
    let shift = firstOld ? shiftOf(firstOld) : 0;

    ordered.forEach((row) => {
      const trip = this.tripOf(row);
      if (row.index === GONE) row.start += correction;
      else if (this.added.indexOf(row.index) >= 0) trip.presence = 0;
      else {
        if (trip.tracked) shift = shiftOf(row);
        const cross = trip.tracked ? trip.box.crossStart - row.crossStart : 0;
        const size = trip.tracked && !settings.measure ? trip.box.size - row.size : 0;
        if (Math.abs(shift) + Math.abs(cross) + Math.abs(size) < 0.01) return;
        trip.add(shift, cross, size);
      }
      this.running = true;
    });
  }

  private tripOf(row: Row<View>): Trip {
    let trip = this.trips.get(row);
    if (!trip) this.trips.set(row, (trip = new Trip()));
    return trip;
  }
}

import { Signal } from '../../signal';
import type { ListFeature } from '../list-feature';
import { GONE } from '../row';
import type { Row } from '../row';
import type { VirtualList } from '../virtual-list';

interface Sighting {
  entered: boolean;
  exposed: boolean;
  /** Seconds that enough of the row has shown. */
  seenFor: number;
}

/** Tells when rows come into view: at once for entrance effects, and after a share and a time for analytics. */
export class Exposure<View extends object> implements ListFeature<View> {
  readonly name = 'Exposure';
  /** The share of a row that has to show. A row longer than the viewport counts by the share that it fills. */
  minShare = 0.5;
  /** For how many seconds. */
  minTime = 0;
  // Each gives the view and its index.
  /** The row is about to be drawn for the first time since it took its item. Rows of one frame come in order. */
  readonly entered = new Signal<View, number>();
  readonly exposed = new Signal<View, number>();
  /** A row that was exposed no longer is. */
  readonly concealed = new Signal<View, number>();

  private readonly sightings = new WeakMap<Row<View>, Sighting>();
  private waiting = false;

  constructor(private readonly list: VirtualList<View>) {}

  /** For a list that goes out of sight. Its rows are exposed anew after the next layout. */
  concealAll(): void {
    this.list.rows.slice().forEach((row) => this.conceal(row, this.sightingOf(row)));
  }

  detach(): void {
    this.concealAll();
  }

  released(row: Row<View>): void {
    const sighting = this.sightingOf(row);
    sighting.entered = false;
    this.conceal(row, sighting);
  }

  afterLayout(): void {
    this.look(0);
  }

  frame(dt: number): void {
    if (this.waiting) this.look(dt);
  }

  private look(dt: number): void {
    const rows = this.list.rows;
    this.waiting = false;
    for (let row = this.firstToEnter(); row; row = this.firstToEnter()) {
      this.sightingOf(row).entered = true;
      this.entered.emit(row.view, row.index);
    }
    for (let i = 0; i < rows.length; i++) {
      const row = rows[i];
      const sighting = this.sightingOf(row);
      if (!this.showsEnough(row)) this.conceal(row, sighting);
      else if (!sighting.exposed) {
        sighting.seenFor += dt;
        sighting.exposed = sighting.seenFor >= this.minTime;
        if (sighting.exposed) this.exposed.emit(row.view, row.index);
        else this.waiting = true;
      }
    }
  }

  private firstToEnter(): Row<View> | null {
    const rows = this.list.rows;
    let first: Row<View> | null = null;
    for (let i = 0; i < rows.length; i++) {
      const row = rows[i];
      const isEarlier = first === null || row.position < first.position;
      if (isEarlier && row.shown && row.index !== GONE && !this.sightingOf(row).entered) first = row;
    }
    return first;
  }

  private showsEnough(row: Row<View>): boolean {
    const { offset } = this.list.motion;
    const viewport = this.list.geometry.viewportMain;
    const { start, size } = row.pose;
    const showing = Math.min(start + size, offset + viewport) - Math.max(start, offset);
    return row.shown && row.index !== GONE && showing >= this.minShare * Math.min(size, viewport);
  }

  private conceal(row: Row<View>, sighting: Sighting): void {
    const wasExposed = sighting.exposed;
    sighting.exposed = false;
    sighting.seenFor = 0;
    if (wasExposed) this.concealed.emit(row.view, row.lastIndex);
  }

  private sightingOf(row: Row<View>): Sighting {
    let sighting = this.sightings.get(row);
    if (!sighting) this.sightings.set(row, (sighting = { entered: false, exposed: false, seenFor: 0 }));
    return sighting;
  }
}

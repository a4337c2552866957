import type { Motion } from '../scroll/motion';
import { Signal } from '../signal';
import type { Edit } from './data/edit';
import type { ListGeometry } from './list-geometry';
import type { RowWindow } from './row-window';

/** A bounce comes to rest by halves, so an edge is reached a little before it is touched. */
const EDGE_SLACK = 0.5;

/** What a list announces after a layout. An end fires once, until the player leaves it or items are added there. */
export class ListEvents {
  /** Gives the first and the last visible index. */
  readonly rangeChanged = new Signal<number, number>();
  readonly startReached = new Signal();
  readonly endReached = new Signal();
  /** The range last announced. */
  first = 0;
  last = -1;
  private opening = true;
  private wasAtStart = false;
  private wasAtEnd = false;

  constructor(
    private readonly geometry: ListGeometry,
    private readonly motion: Motion,
  ) {}

  /** As of the last layout. */
  isAt(edge: 'start' | 'end'): boolean {
    return edge === 'start' ? this.wasAtStart : this.wasAtEnd;
  }

  edited(edit: Edit, oldCount: number): void {
    const count = this.geometry.count;
    if (oldCount === 0 || edit.replacesAll) this.opening = true;
    if (count > 0 && edit.added(0)) this.wasAtStart = false;
    if (count > 0 && edit.added(count - 1)) this.wasAtEnd = false;
  }

  announce(window: RowWindow): void {
    const { motion, geometry } = this;
    const empty = window.lastVisible < window.firstVisible;
    const first = empty ? 0 : geometry.indexOf(window.firstVisible);
    const last = empty ? -1 : first + window.lastVisible - window.firstVisible;
    const rangeChanged = first !== this.first || last !== this.last;
    this.first = first;
    this.last = last;

    const threshold = geometry.settings.edgeThreshold + EDGE_SLACK;
    const atStart = !empty && motion.offset <= motion.min + threshold;
    const atEnd = !empty && motion.offset >= motion.max - threshold;
    // A list that opens at its start has not reached it, unless it is too short to leave.
    const reachedStart = atStart && (this.opening ? motion.max === 0 : !this.wasAtStart);
    const reachedEnd = atEnd && (this.opening || !this.wasAtEnd);
    if (!empty) {
      this.opening = false;
      this.wasAtStart = atStart;
      this.wasAtEnd = atEnd;
    }

    // Last, since a listener may edit the list.
    if (rangeChanged) this.rangeChanged.emit(first, last);
    if (reachedStart) this.startReached.emit();
    if (reachedEnd) this.endReached.emit();
  }
}

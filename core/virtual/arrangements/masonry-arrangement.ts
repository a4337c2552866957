import { countUpTo } from '../../math';
import type { Box } from '../row';
import type { Arrangement, ListMetrics } from './arrangement';

/** How many items one frame may lay out. */
export const MASONRY_BUDGET = 4096;

class Lane {
  readonly items: number[] = [];
  readonly starts: number[] = [];
  readonly ends: number[] = [];
  /** Where the next item would start. */
  next = 0;

  add(index: number, start: number, size: number, gap: number): void {
    this.items.push(index);
    this.starts.push(start);
    this.ends.push(start + size);
    this.next = start + size + gap;
  }

  cutFrom(index: number, gap: number): void {
    const length = countUpTo(this.items, index - 1);
    this.items.length = this.starts.length = this.ends.length = length;
    this.next = length > 0 ? this.ends[length - 1] + gap : 0;
  }
}

/**
 * Each item goes to the shortest lane. A place depends on every item before it, so items are laid out in
 * order, only as far as the list has looked, and a budget at a time.
 */
export class MasonryArrangement implements Arrangement {
  laid = 0;
  private lanes: Lane[] = [];
  private laneOf: number[] = [];
  /** Items below this index keep their lanes when an earlier one resizes, so that none hops sideways. */
  private settled = 0;
  private budget = MASONRY_BUDGET;

  constructor(private readonly metrics: ListMetrics) {}

  reset(): void {
    this.lanes = Array.from({ length: this.metrics.lanes }, () => new Lane());
    this.laneOf = [];
    this.laid = this.settled = 0;
  }

  beginFrame(): void {
    this.budget = MASONRY_BUDGET;
    this.settled = Math.max(this.settled, this.laid);
  }

  reach(index: number, offset: number): boolean {
    while (this.laid < this.metrics.count) {
      const shortest = this.shortestLane();
      if (this.laid > index && this.lanes[shortest].next > offset) break;
      if (this.budget-- <= 0) return false;
      this.layNext(shortest);
    }
    return true;
  }

  length(): number {
    const { count, itemSize, gap, lanes } = this.metrics;
    return Math.max(0, this.longest() - gap + Math.ceil((count - this.laid) / lanes) * (itemSize + gap));
  }

  firstAt(offset: number): number {
    let first = this.laid;
    for (let i = 0; i < this.lanes.length; i++) {
      const { items, ends } = this.lanes[i];
      const slot = countUpTo(ends, offset);
      if (slot < items.length) first = Math.min(first, items[slot]);
    }
    return first;
  }

  lastAt(offset: number): number {
    let last = -1;
    for (let i = 0; i < this.lanes.length; i++) {
      const { items, starts } = this.lanes[i];
      const slot = countUpTo(starts, offset) - 1;
      if (slot >= 0) last = Math.max(last, items[slot]);
    }
    return last;
  }

  place(index: number, box: Box): void {
    const metrics = this.metrics;
    const wide = metrics.wideUpTo(index) === index;
    if (index >= this.laid) {
      box.size = metrics.sizeOf(index);
      box.start = this.length() - box.size;
      return metrics.placeInLane(0, wide ? metrics.lanes : 1, box);
    }
    const lane = this.lanes[this.laneOf[index]];
    const slot = countUpTo(lane.items, index) - 1;
    box.start = lane.starts[slot];
    box.size = lane.ends[slot] - box.start;
    metrics.placeInLane(this.laneOf[index], wide ? metrics.lanes : 1, box);
  }

  covers(index: number, from: number, to: number): boolean {
    if (index >= this.laid) return false;
    const lane = this.lanes[this.laneOf[index]];
    const slot = countUpTo(lane.items, index) - 1;
    return lane.ends[slot] > from && lane.starts[slot] <= to;
  }

  /** An item may have been laid out with a size that its source has since changed. */
  approach(first: number, last: number): boolean {
    for (let index = first; index <= last && index < this.laid; index++) {
      const lane = this.lanes[this.laneOf[index]];
      const slot = countUpTo(lane.items, index) - 1;
      if (lane.ends[slot] === lane.starts[slot] + this.metrics.sizes.get(index)) continue;
      this.cutFrom(index);
      return true;
    }
    return false;
  }

  spliced(index: number): void {
    this.settled = Math.min(this.settled, index);
    this.cutFrom(index);
  }

  resized(index: number): void {
    this.cutFrom(index);
  }

  private cutFrom(index: number): void {
    if (index >= this.laid) return;
    this.laid = index;
    this.lanes.forEach((lane) => lane.cutFrom(index, this.metrics.gap));
  }

  private layNext(shortest: number): void {
    const metrics = this.metrics;
    const index = this.laid++;
    const size = metrics.sizeOf(index);
    if (metrics.wideUpTo(index) === index) {
      const start = this.longest();
      for (let i = 0; i < this.lanes.length; i++) this.lanes[i].add(index, start, size, metrics.gap);
      this.laneOf[index] = 0;
      return;
    }
    if (index >= this.settled) this.laneOf[index] = shortest;
    const lane = this.lanes[this.laneOf[index]];
    lane.add(index, lane.next, size, metrics.gap);
  }

  private shortestLane(): number {
    const lanes = this.lanes;
    let shortest = 0;
    for (let i = 1; i < lanes.length; i++) if (lanes[i].next < lanes[shortest].next) shortest = i;
    return shortest;
  }

  private longest(): number {
    let longest = 0;
    for (let i = 0; i < this.lanes.length; i++) longest = Math.max(longest, this.lanes[i].next);
    return longest;
  }
}

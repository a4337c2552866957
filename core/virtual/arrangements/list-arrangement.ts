import type { Box } from '../row';
import type { Arrangement, ListMetrics } from './arrangement';

/** One item after another. */
export class ListArrangement implements Arrangement {
  constructor(private readonly metrics: ListMetrics) {}

  reset(): void {
    // The size index is all the state there is.
  }

  length(): number {
    return this.metrics.sizes.total;
  }

  firstAt(offset: number): number {
    const { sizes, gap } = this.metrics;
    // An item ends one gap before the next starts.
    const index = sizes.indexAt(offset + gap);
    return index === sizes.count - 1 && offset >= sizes.total ? sizes.count : index;
  }

  lastAt(offset: number): number {
    return offset < 0 ? -1 : this.metrics.sizes.indexAt(offset);
  }

  place(index: number, box: Box): void {
    const metrics = this.metrics;
    box.start = metrics.sizes.startOf(index);
    box.size = metrics.sizes.get(index);
    metrics.placeInLane(0, 1, box);
  }
}

import type { Box } from '../row';
import { SizeIndex } from '../sizes/size-index';
import type { Arrangement, ListMetrics } from './arrangement';

/** Shares of a line are not exact in binary; their sums are rounded to this many parts of a pixel. */
const PRECISION = 4096;

/**
 * Lines of cells, each line as long as its largest cell; a full-width item has a line to itself.
 *
 * Lines are never numbered, since an insert would renumber them all. Each item instead holds a share of its
 * line's length, so a line starts at the sum of the shares before it. Shares far away are estimates, and are
 * put right as they come near.
 */
export class GridArrangement implements Arrangement {
  private readonly shares = new SizeIndex();

  constructor(private readonly metrics: ListMetrics) {}

  reset(): void {
    const { count, itemSize, gap, lanes } = this.metrics;
    this.shares.setSpacing((itemSize + gap) / lanes, 0);
    this.shares.reset(count);
  }

  length(): number {
    const first = this.lineFirst(this.metrics.count - 1);
    return this.lineStart(first) + this.lineSize(first);
  }

  firstAt(offset: number): number {
    const { count, gap } = this.metrics;
    // A line ends one gap before the next starts.
    return offset >= this.length() ? count : this.lineFirst(this.shares.indexAt(offset + gap));
  }

  lastAt(offset: number): number {
    return offset < 0 ? -1 : this.lineEnd(this.lineFirst(this.shares.indexAt(offset))) - 1;
  }

  place(index: number, box: Box): void {
    const metrics = this.metrics;
    const first = this.lineFirst(index);
    box.start = this.lineStart(first);
    box.size = metrics.sizes.get(index);
    metrics.placeInLane(index - first, this.isWide(index) ? metrics.lanes : 1, box);
  }

  spliced(index: number, removed: number, added: number): void {
    this.shares.splice(index, removed, added);
  }

  resized(index: number): void {
    this.shareOut(this.lineFirst(index));
  }

  approach(first: number, last: number): boolean {
    let moved = false;
    for (let line = this.lineFirst(first); line <= last; line = this.lineEnd(line)) {
      if (this.shareOut(line)) moved = true;
    }
    return moved;
  }

  private shareOut(first: number): boolean {
    const { count, gap, lanes } = this.metrics;
    const end = this.lineEnd(first);
    // Nothing follows the last line, so it can keep the shares of a full one and a uniform grid stores none.
    const share = (this.lineSize(first) + gap) / (end === count ? lanes : end - first);
    let changed = false;
    for (let index = first; index < end; index++) {
      if (this.shares.get(index) === share) continue;
      this.shares.set(index, share);
      changed = true;
    }
    return changed;
  }

  private isWide(index: number): boolean {
    return this.metrics.wideUpTo(index) === index;
  }

  private lineFirst(index: number): number {
    const sinceWide = index - this.metrics.wideUpTo(index) - 1;
    return sinceWide < 0 ? index : index - (sinceWide % this.metrics.lanes);
  }

  /** One past the line's last item. */
  private lineEnd(first: number): number {
    return this.isWide(first)
      ? first + 1
      : Math.min(first + this.metrics.lanes, this.metrics.wideAfter(first));
  }

  private lineStart(first: number): number {
    return Math.round(this.shares.startOf(first) * PRECISION) / PRECISION;
  }

  private lineSize(first: number): number {
    let size = 0;
    for (let index = this.lineEnd(first) - 1; index >= first; index--) {
      size = Math.max(size, this.metrics.sizes.get(index));
    }
    return size;
  }
}

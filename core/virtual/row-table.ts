import { GONE } from './row';
import type { Row } from './row';

const BUCKET_MASK = 255;

/** The live rows, by position. A Map would allocate as positions come and go. */
export class RowTable<View> {
  /** In no order. */
  readonly all: Row<View>[] = [];
  private readonly buckets = new Array<Row<View> | null>(BUCKET_MASK + 1).fill(null);

  at(position: number): Row<View> | null {
    let row = this.buckets[position & BUCKET_MASK];
    while (row !== null && row.position !== position) row = row.nextInBucket;
    return row;
  }

  add(row: Row<View>): void {
    row.slot = this.all.push(row) - 1;
    this.link(row);
  }

  /** The last row of `all` takes its slot, so loops that remove run backwards. */
  remove(row: Row<View>): void {
    const last = this.all.pop() as Row<View>;
    if (last !== row) this.all[(last.slot = row.slot)] = last;
    const bucket = row.position & BUCKET_MASK;
    let before = this.buckets[bucket];
    if (before === row) this.buckets[bucket] = row.nextInBucket;
    else {
      while (before !== null && before.nextInBucket !== row) before = before.nextInBucket;
      if (before !== null) before.nextInBucket = row.nextInBucket;
    }
  }

  /** Call after positions have changed. Rows whose items are gone can no longer be looked up. */
  reindex(): void {
    this.buckets.fill(null);
    this.all.forEach((row) => row.index !== GONE && this.link(row));
  }

  private link(row: Row<View>): void {
    const bucket = row.position & BUCKET_MASK;
    row.nextInBucket = this.buckets[bucket];
    this.buckets[bucket] = row;
  }
}

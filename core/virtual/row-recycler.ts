import { checkNonNegative } from '../errors';
import { duplicateKey } from './data/key-diff';
import type { ListSource } from './data/list-source';
import type { ErrorLog } from './error-log';
import type { ListFeature } from './list-feature';
import type { ListGeometry } from './list-geometry';
import type { ListHost } from './list-host';
import { Pool } from './pool';
import { GONE, Row } from './row';
import type { Kind } from './row';
import { RowTable } from './row-table';

export const DEFAULT_KIND = 0;

export interface RecyclerOwner<View> {
  readonly source: ListSource<View> | null;
  readonly features: readonly ListFeature<View>[];
  readonly geometry: ListGeometry;
  readonly errors: ErrorLog;
}

/** The life of a row: created, bound, measured, released to its kind's pool, parked and destroyed. */
export class RowRecycler<View> {
  readonly rows = new RowTable<View>();
  /** Counts every bind so far. */
  binds = 0;
  /** The highest rank in the host's draw order. */
  topOrder = 0;
  /** The rows bound since the presenter last emptied this. */
  readonly fresh: Row<View>[] = [];
  private pools = new Map<Kind, Pool<Row<View>>>();
  /** Released in this frame, and parked at its end unless another item has taken them by then. */
  private readonly leaving: Row<View>[] = [];

  constructor(
    private readonly host: ListHost<View>,
    private readonly owner: RecyclerOwner<View>,
  ) {}

  get spareCount(): number {
    let count = 0;
    this.pools.forEach((pool) => (count += pool.spareCount));
    return count;
  }

  /** Binds `position`: to `row` if that can show it, else to one from the pool. Null if no row can be made. */
  bind(position: number, row: Row<View> | null): Row<View> | null {
    const { geometry, errors } = this.owner;
    const source = this.owner.source as ListSource<View>;
    const index = geometry.indexOf(position);
    let step = 'kindOf';
    try {
      const kind = source.kindOf ? source.kindOf(index) : DEFAULT_KIND;
      step = 'keyOf';
      const key = source.keyOf ? source.keyOf(index) : null;
      if (row !== null) {
        if (row.kind === kind && row.key === key) this.unbind(row);
        else {
          this.release(row);
          row = null;
        }
      }
      step = 'create';
      row = row ?? this.take(kind, position, index);
      row.key = key;
    } catch (thrown) {
      errors.callbackThrew(step, step === 'create' ? null : index, thrown);
      if (row !== null) this.release(row);
      return null;
    }
    if (row.index === GONE) return null;
    if (row.key !== null) this.checkKey(row);
    this.fill(row, source);
    return row;
  }

  /** The size waits in `row.measured` for the frame's batch. */
  measure(row: Row<View>): void {
    try {
      row.measured = checkNonNegative('A measured size', this.host.measure(row));
    } catch (thrown) {
      this.owner.errors.callbackThrew('measure', row.index, thrown);
    }
    row.needsMeasure = false;
  }

  release(row: Row<View>): void {
    const features = this.owner.features;
    for (let i = 0; i < features.length; i++) features[i].released?.(row);
    this.rows.remove(row);
    row.index = GONE;
    row.lingers = row.needsPlace = row.askedForRefresh = false;
    row.measured = -1;
    this.unbind(row);
    this.host.recycle?.(row.view);
    if (this.pools.get(row.kind) !== row.pool) return this.host.destroy?.(row.view);
    row.pool.release(row);
    if (this.leaving.indexOf(row) < 0) this.leaving.push(row);
  }

  parkReleased(): void {
    while (this.leaving.length > 0) {
      const row = this.leaving.pop() as Row<View>;
      if (row.source !== null) continue;
      row.shown = false;
      this.host.park(row.view);
    }
  }

  /** Creates one spare if fewer than `count` rows of this kind exist. Returns whether it did. */
  grow(kind: Kind, count: number): boolean {
    const pool = this.poolFor(kind);
    if (pool.created >= count) return false;
    try {
      pool.grow();
      return true;
    } catch (thrown) {
      this.owner.errors.callbackThrew('create', null, thrown);
      return false;
    }
  }

  destroySpares(): void {
    this.leaving.length = 0;
    this.pools.forEach((pool) => pool.drain((row) => this.host.destroy?.(row.view)));
  }

  /** The rows that exist were made by something that no longer applies. Live ones go as they are released. */
  discardPools(): void {
    this.destroySpares();
    this.pools = new Map();
  }

  private poolFor(kind: Kind): Pool<Row<View>> {
    return this.pools.get(kind) ?? this.addPool(kind);
  }

  private addPool(kind: Kind): Pool<Row<View>> {
    const pool: Pool<Row<View>> = new Pool(() => {
      const source = this.owner.source;
      const row = new Row(source?.create ? source.create(kind) : this.host.create(kind), kind, pool);
      this.host.adopt?.(row.view);
      row.order = ++this.topOrder;
      return row;
    });
    this.pools.set(kind, pool);
    return pool;
  }

  private take(kind: Kind, position: number, index: number): Row<View> {
    const row = this.poolFor(kind).acquire();
    row.position = position;
    // Creating a row runs the user's code, which may have shortened the list.
    row.index = index < this.owner.geometry.count ? index : GONE;
    this.rows.add(row);
    return row;
  }

  private fill(row: Row<View>, source: ListSource<View>): void {
    const { geometry, errors, features } = this.owner;
    const index = row.index;
    geometry.place(row.position, row);
    row.source = source;
    row.lastIndex = index;
    row.broken = false;
    if (!row.needsPlace) this.fresh.push(row);
    row.needsPlace = true;
    this.binds++;
    try {
      this.host.fit?.(row);
      row.needsBind = false;
      source.bind(row.view, index);
      this.host.bound?.(row);
      for (let i = 0; i < features.length && row.index !== GONE; i++) features[i].bound?.(row);
    } catch (thrown) {
      row.broken = true;
      errors.callbackThrew('bind', index, thrown);
    }
    // A bind may ask for its own refresh, but not twice running.
    row.needsBind = row.askedForRefresh = row.needsBind && !row.askedForRefresh;
    row.needsMeasure = false;
    if (geometry.settings.measure && !row.broken) this.measure(row);
  }

  private unbind(row: Row<View>): void {
    const source = row.source;
    row.source = null;
    row.binding++;
    try {
      source?.unbind?.(row.view, row.lastIndex);
    } catch (thrown) {
      this.owner.errors.callbackThrew('unbind', row.lastIndex, thrown);
    }
  }

  /** A source's keys cannot all be read, so a duplicate is caught when both items are live. */
  private checkKey(row: Row<View>): void {
    const all = this.rows.all;
    for (let i = 0; i < all.length; i++) {
      const { key, index } = all[i];
      if (key === null || key !== row.key || index === row.index || index === GONE || all[i].needsBind)
        continue;
      this.owner.errors.report(duplicateKey(key, Math.min(index, row.index), Math.max(index, row.index)));
    }
  }
}

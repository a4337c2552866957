import { checkFinite, checkNonNegative, checkWhole, GlideError } from '../errors';
import { wrap } from '../math';
import { Motion } from '../scroll/motion';
import type { Steppable } from '../tick/walker';
import { moveEdit, REPLACE_ALL, spliceEdit } from './data/edit';
import type { Edit } from './data/edit';
import { ItemsSource } from './data/items-source';
import type { BindItem, ItemsOptions } from './data/items-source';
import { checkCount, checkIndex, checkSource, outOfRange } from './data/list-source';
import type { ListSource } from './data/list-source';
import { ErrorLog } from './error-log';
import { ListEvents } from './list-events';
import type { ListFeature } from './list-feature';
import { ListGeometry } from './list-geometry';
import type { ListHost } from './list-host';
import { ListPipeline } from './list-pipeline';
import { checkListSettings, conflict } from './list-settings';
import type { ListSettings } from './list-settings';
import { GONE } from './row';
import type { Key, Kind, Row } from './row';
import { DEFAULT_KIND } from './row-recycler';
import type { ScrollOptions } from './scroll-aim';

/** What an event's listener changes shows in the same frame, unless listeners keep answering each other. */
const MAX_PASSES = 4;

/** Inclusive, and empty when `last < first`. In a loop `last` counts on past the end. */
export interface IndexRange {
  first: number;
  last: number;
}

export interface ListStats {
  liveRows: number;
  pooledRows: number;
  /** In the latest layout. */
  binds: number;
}

/**
 * A virtual list for any host. Calls change the model at once, in any order and from any callback;
 * rows follow in the next `layout`.
 */
export class VirtualList<View extends object> implements Steppable {
  /** The host steps this and routes drags to it, usually through a Scroller. */
  readonly motion = new Motion();
  readonly errors: ErrorLog;
  readonly geometry: ListGeometry;
  readonly pipeline: ListPipeline<View>;
  source: ListSource<View> | null = null;
  features: readonly ListFeature<View>[] = [];

  readonly events: ListEvents;

  private width = 0;
  private height = 0;
  private busy = false;
  private lastBinds = 0;

  constructor(host: ListHost<View>, settings: Partial<ListSettings> = {}) {
    this.errors = new ErrorLog((error) => host.report(error));
    this.geometry = new ListGeometry(this.errors);
    this.pipeline = new ListPipeline(host, this, this.motion);
    this.events = new ListEvents(this.geometry, this.motion);
    this.configure(settings);
  }

  get children(): readonly Steppable[] {
    return this.features;
  }

  get settings(): Readonly<ListSettings> {
    return this.geometry.settings;
  }

  get count(): number {
    return this.geometry.count;
  }

  /** The live rows, in no order. */
  get rows(): readonly Row<View>[] {
    return this.pipeline.recycler.rows.all;
  }

  get needsLayout(): boolean {
    return this.pipeline.dirty || this.pipeline.offset !== this.motion.offset;
  }

  /** The distance scrolled from the start. */
  get offset(): number {
    const { period } = this.geometry;
    const offset = this.pipeline.aim.plainOffset ?? this.motion.offset;
    return period > 0 ? wrap(offset, period) : offset;
  }

  set offset(offset: number) {
    if (offset !== Infinity || this.settings.loop) checkFinite('offset', offset);
    this.pipeline.aim.toOffset(this.settings.loop ? offset : Math.max(0, offset));
    this.pipeline.interrupt();
  }

  /** As of the last layout, without overscan. */
  get visibleRange(): IndexRange {
    return { first: this.events.first, last: this.events.last };
  }

  /** The visible range with its overscan. */
  get overscanRange(): IndexRange {
    const { first, last } = this.pipeline.window;
    const index = last < first ? 0 : this.geometry.indexOf(first);
    return { first: index, last: index + Math.max(-1, last - first) };
  }

  get stats(): ListStats {
    return {
      liveRows: this.rows.length,
      pooledRows: this.pipeline.recycler.spareCount,
      binds: this.lastBinds,
    };
  }

  /** Changes some settings. If one is bad, it throws and none changes. */
  configure(changes: Partial<ListSettings>): void {
    const old = this.settings;
    const settings = { ...old, ...changes };
    checkListSettings(settings);
    this.features.forEach((feature) => checkFeature(feature, settings));
    if ((Object.keys(changes) as (keyof ListSettings)[]).every((name) => settings[name] === old[name]))
      return;

    this.geometry.configure(settings);
    this.motion.reversed = settings.reversed;
    this.pipeline.anchor.settingsChanged();
    this.applyViewport();
    const turned = settings.direction !== old.direction || settings.measure !== old.measure;
    this.rows.forEach((row) => {
      row.needsPlace = true;
      if (turned) row.needsBind = true;
    });
    if (settings.stickToEnd && !old.stickToEnd && !this.pipeline.aim.active) this.offset = Infinity;
  }

  setViewport(width: number, height: number): void {
    if (width === this.width && height === this.height) return;
    checkNonNegative('The viewport width', width);
    this.height = checkNonNegative('The viewport height', height);
    this.width = width;
    this.applyViewport();
  }

  /** Replaces the data. Every row is bound again; the view stays at the same index. */
  setSource(source: ListSource<View>): void {
    checkSource(source);
    const old = this.source;
    if (old?.create !== source.create) this.pipeline.recycler.discardPools();
    this.replaceSource(source, REPLACE_ALL);
  }

  /** Shows an array. With `key`, a later call binds only what changed, and what the player sees stays put. */
  setItems<Item>(
    items: readonly Item[],
    bind: BindItem<View, Item>,
    options: ItemsOptions<View, Item> = {},
  ): void {
    const source = new ItemsSource(items, bind, options);
    const edit = source.succeed(this.source);
    if (edit) this.replaceSource(source, edit);
    else this.setSource(source);
  }

  /** Tells the list that `count` items were inserted at `index`. */
  insert(index: number, count = 1): void {
    if (checkWhole('index', index) > this.requireSource()) throw outOfRange('index', index, this.count);
    checkCount(this.count + checkWhole('count', count));
    this.splice(index, 0, count);
  }

  /** Tells the list that `count` items were removed from `index`. */
  remove(index: number, count = 1): void {
    if (checkWhole('index', index) + checkWhole('count', count) > this.requireSource()) {
      throw new GlideError(
        `Removing ${count} from index ${index} is out of range: the count is ${this.count}.`,
      );
    }
    this.splice(index, count, 0);
  }

  /** Tells the list that the item at `from` is now at `to`. */
  move(from: number, to: number): void {
    checkIndex('from', from, this.requireSource());
    if (checkIndex('to', to, this.count) === from) return;
    if (this.source instanceof ItemsSource) this.source.reread();
    this.geometry.move(from, to);
    this.applyEdit(moveEdit(from, to), this.count);
  }

  /** Binds one item again, or every live row. */
  refresh(index?: number): void {
    if (index === undefined) this.geometry.invalidate();
    else this.geometry.learn(checkIndex('index', index, this.count));
    this.rows.forEach((row) => {
      if (index === undefined || row.index === index) row.needsBind = true;
    });
    this.pipeline.interrupt();
  }

  /** Tells the list that a measured view has changed size by itself. */
  remeasure(view: View): void {
    const row = this.rowOf(view);
    if (!row) return;
    row.needsMeasure = true;
    this.invalidate();
  }

  scrollToIndex(index: number, options: ScrollOptions = {}): void {
    // Before there is a source, the index waits for one.
    checkIndex('index', index, this.source ? this.count : Infinity);
    const here = this.pipeline.anchor.position ?? 0;
    const laps = this.geometry.period > 0 ? Math.round((here - index) / this.count) : 0;
    this.scrollToPosition(index + laps * this.count, options);
  }

  /** Like `scrollToIndex`, but in a loop it names the lap too. With `distance`, the viewport starts that far into the row. */
  scrollToPosition(position: number, options: ScrollOptions = {}, distance: number | null = null): void {
    this.pipeline.aim.toRow(position, options, distance);
    this.pipeline.interrupt();
  }

  /** The live row of an item; in a loop, a shown one if there is one. */
  rowAt(index: number): Row<View> | null {
    const rows = this.pipeline.recycler.rows;
    if (!this.settings.loop) return rows.at(index);
    const copies = rows.all.filter((row) => row.index === index && index !== GONE);
    return copies.find((row) => row.shown) ?? copies[0] ?? null;
  }

  rowOf(view: View): Row<View> | null {
    return this.rows.find((row) => row.view === view && row.index !== GONE) ?? null;
  }

  /** An item's key, or its index where the source has no keys. */
  keyAt(index: number): Key {
    return this.source?.keyOf ? this.source.keyOf(index) : index;
  }

  /** Wraps `callback` so that it does nothing once `view` has been bound again or released. */
  whileBound<Args extends unknown[]>(view: View, callback: (...args: Args) => void): (...args: Args) => void {
    const row = this.rowOf(view);
    const binding = row?.binding;
    return (...args): void => {
      if (row && row.binding === binding && row.index !== GONE) callback(...args);
    };
  }

  /** Has `count` rows of a kind created ahead of need, one in each quiet frame. */
  prewarm(count: number, kind: Kind = DEFAULT_KIND): void {
    checkWhole('count', count);
    this.pipeline.prewarm = (this.pipeline.prewarm ?? new Map<Kind, number>()).set(kind, count);
    this.invalidate();
  }

  /** Destroys the rows that are not in use. */
  trimPools(): void {
    this.pipeline.prewarm = null;
    this.pipeline.recycler.destroySpares();
  }

  /** Replaces every row with a new one, for when the host's templates have changed. */
  recreateRows(): void {
    this.pipeline.recycler.discardPools();
    this.errors.clear();
    this.rows.forEach((row) => {
      row.index = GONE;
      row.lingers = false;
    });
    this.pipeline.recycler.rows.reindex();
    this.pipeline.interrupt();
  }

  use<Feature extends ListFeature<View>>(feature: Feature): Feature {
    if (this.features.indexOf(feature) >= 0) return feature;
    checkFeature(feature, this.settings);
    feature.attach?.();
    this.features = this.features.concat(feature);
    this.pipeline.interrupt();
    return feature;
  }

  drop(feature: ListFeature<View>): void {
    if (this.features.indexOf(feature) < 0) return;
    this.features = this.features.filter((other) => other !== feature);
    feature.detach?.();
    this.pipeline.interrupt();
  }

  /** Has the next layout run, for a feature whose poses have changed. */
  invalidate(): void {
    this.pipeline.invalidate();
  }

  /** Brings the rows up to date. Call it once a frame, after the motion's steps; an idle list returns at once. */
  layout(): void {
    const pipeline = this.pipeline;
    if (this.busy || (!pipeline.dirty && pipeline.offset === this.motion.offset)) return;
    const binds = pipeline.recycler.binds;
    this.busy = true;
    try {
      for (let pass = 1; this.runPass() && pass < MAX_PASSES; pass++);
    } finally {
      this.busy = false;
    }
    this.lastBinds = pipeline.recycler.binds - binds;
  }

  /** Unbinds and destroys every row. */
  destroy(): void {
    this.features.forEach((feature) => this.drop(feature));
    this.pipeline.aim.cancel();
    this.pipeline.recycler.discardPools();
    this.source = null;
    const oldCount = this.count;
    this.geometry.setSource({}, 0, REPLACE_ALL);
    this.applyEdit(REPLACE_ALL, oldCount);
    // Inside a callback, the layout in progress releases the rows.
    if (!this.busy) this.pipeline.filler.sweep();
  }

  /** Returns whether a listener has changed the list since. */
  private runPass(): boolean {
    const { pipeline, features } = this;
    for (let i = 0; i < features.length; i++) features[i].beforeLayout?.();
    if (!pipeline.run()) return false;
    const revision = pipeline.filler.revision;
    this.events.announce(pipeline.window);
    for (let i = 0; i < features.length; i++) features[i].afterLayout?.();
    return pipeline.filler.revision !== revision;
  }

  private requireSource(): number {
    if (!this.source) throw new GlideError('The list has no data yet: call setItems or setSource first.');
    return this.count;
  }

  private applyViewport(): void {
    const vertical = this.settings.direction === 'vertical';
    this.geometry.setViewport(vertical ? this.height : this.width, vertical ? this.width : this.height);
    this.pipeline.interrupt();
  }

  private splice(index: number, removed: number, added: number): void {
    if (removed + added === 0) return;
    const oldCount = this.count;
    if (this.source instanceof ItemsSource) this.source.reread();
    this.geometry.splice(index, removed, added);
    this.applyEdit(spliceEdit(index, removed, added), oldCount);
  }

  private replaceSource(source: ListSource<View>, edit: Edit): void {
    const oldCount = this.count;
    this.source = source;
    this.errors.clear();
    this.geometry.setSource(source, source.count, edit);
    this.applyEdit(edit, oldCount);
  }

  private applyEdit(edit: Edit, oldCount: number): void {
    const source = this.source;
    this.events.edited(edit, oldCount);
    this.pipeline.edited(edit, oldCount);
    // An emptied list starts over, even if it is filled again before the next layout.
    if (this.count === 0 && this.motion.offset > 0 && !this.pipeline.aim.active)
      this.offset = this.settings.stickToEnd ? Infinity : 0;
    if (source instanceof ItemsSource) {
      this.rows.forEach((row) => {
        if (row.index !== GONE && (row.broken || !source.isCurrent(row.view, row.index)))
          row.needsBind = true;
      });
    }
    this.features.forEach((feature) => feature.edited?.(edit, oldCount));
  }
}

function checkFeature<View>(feature: ListFeature<View>, settings: Readonly<ListSettings>): void {
  const setting = feature.conflict?.(settings);
  if (setting) throw conflict(feature.name, setting);
}

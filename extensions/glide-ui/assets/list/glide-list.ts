import { _decorator, EventHandler, Node, Prefab, ScrollView, UITransform } from 'cc';
import { EDITOR_NOT_IN_PREVIEW } from 'cc/env';
import { GlideError, restoreState, RowPresses, saveState } from '../core/index';
import type {
  BindItem,
  IndexRange,
  ItemsOptions,
  Kind,
  ListSettings,
  ListSource,
  ListState,
  ListStats,
  ScrollOptions,
  VirtualList,
} from '../core/index';
import { watchMemoryWarning } from '../platform/memory-warning';
import { GlideScrollView } from '../scroll/glide-scroll-view';
import { emitEvent } from '../support/events';
import { requestLayout, ticker } from '../support/frame-loop';
import { Placeholders } from '../support/placeholders';
import { GlideLink } from './glide-link';
import { GlideListSettings, LIST_GROUPS } from './glide-list-settings';
import type { ListLink } from './list-link';
import { previewList } from './list-preview';
import { NodeHost } from './node-host';
import type { Template } from './node-host';
import { findSetUpFaults, prepareScrollView } from './scaffold';
import { StockLink } from './stock-link';

const { ccclass, disallowMultiple, executeInEditMode, help, menu, property, requireComponent } = _decorator;
const { rows, events } = LIST_GROUPS;

/** Emitted on a list's node, for its feature components. */
export const LIST_ENABLED = 'glide-list-enabled';

export interface ListDiagnostics extends ListStats {
  /** The parts of rows that cost extra draw calls, or why rows are not batched. */
  batchBreaks: string[];
}

/** For a `saveState` in the screen's onDestroy, which runs after the engine has wiped the list's fields. */
const finalStates = new WeakMap<GlideList, ListState>();

function needsOwnMotion(feature: string, list: Node): GlideError {
  return new GlideError(
    `${feature} needs a GlideScrollView, but the list "${list.name}" is on a stock ScrollView. Replace that component.`,
  );
}

/**
 * A virtual list, grid or masonry: any number of items, on about a screenful of recycled nodes.
 * Calls work at any time; once the list is destroyed they do nothing, since replies often outlive a screen.
 */
@ccclass('GlideList')
@menu('Glide UI/List')
@help('i18n:glide-ui.help.lists')
@requireComponent(UITransform)
@disallowMultiple
@executeInEditMode
export class GlideList extends GlideListSettings {
  static readonly EventType = {
    /** (row: Node, index: number) */
    ROW_TAP: 'row-tap',
    /** (row: Node, index: number) */
    ROW_LONG_PRESS: 'row-long-press',
    /** (first: number, last: number) */
    RANGE_CHANGE: 'range-change',
    START_REACHED: 'start-reached',
    END_REACHED: 'end-reached',
  };

  /** The prefabs that rows are made from. A kind is a template's index, prefabs first, or its name. */
  @property({ type: [Prefab], group: rows, displayOrder: 0, tooltip: 'i18n:glide-ui.list.templatePrefabs' })
  templatePrefabs: Prefab[] = [];
  /** Nodes that rows are copied from. Those inside the list are hidden in the game. */
  @property({ type: [Node], group: rows, displayOrder: 1, tooltip: 'i18n:glide-ui.list.templateNodes' })
  templateNodes: Node[] = [];
  /** Draws the rows in few draw calls, wherever that gives the same picture. */
  @property({ group: rows, displayOrder: 9, tooltip: 'i18n:glide-ui.list.batching' })
  batching = true;

  @property({ type: [EventHandler], group: events, tooltip: 'i18n:glide-ui.list.rowTapEvents' })
  rowTapEvents: EventHandler[] = [];
  @property({ type: [EventHandler], group: events, tooltip: 'i18n:glide-ui.list.rowLongPressEvents' })
  rowLongPressEvents: EventHandler[] = [];
  @property({ type: [EventHandler], group: events, tooltip: 'i18n:glide-ui.list.rangeChangeEvents' })
  rangeChangeEvents: EventHandler[] = [];
  @property({ type: [EventHandler], group: events, tooltip: 'i18n:glide-ui.list.startReachedEvents' })
  startReachedEvents: EventHandler[] = [];
  @property({ type: [EventHandler], group: events, tooltip: 'i18n:glide-ui.list.endReachedEvents' })
  endReachedEvents: EventHandler[] = [];

  private host: NodeHost | null = null;
  private link: ListLink | null = null;
  private placeholders: Placeholders | null = null;
  private stopWatchingMemory: (() => void) | null = null;
  private templatesFromCode: readonly Template[] | null = null;

  /** The engine-free list underneath, for features of your own. */
  get core(): VirtualList<Node> {
    return this.host?.list ?? this.createCore();
  }

  /** Null until the list has loaded. */
  get scrollView(): ScrollView | null {
    return this.link && this.link.scrollView;
  }

  /** Prefabs or nodes. Setting them replaces the inspector's, and makes every row anew. */
  get templates(): readonly Template[] {
    return (
      this.templatesFromCode ??
      (this.templatePrefabs as Template[]).concat(this.templateNodes).filter(Boolean)
    );
  }
  set templates(templates: readonly Template[]) {
    this.templatesFromCode = templates.slice();
    this.core.recreateRows();
    this.hideTemplates();
  }

  get count(): number {
    return this.core.count;
  }

  /** The distance scrolled from the start. */
  get offset(): number {
    return this.core.offset;
  }
  set offset(offset: number) {
    this.core.offset = offset;
  }

  /** Inclusive and without overscan, as of the last frame drawn. Empty when `last < first`. */
  get visibleRange(): IndexRange {
    return this.core.visibleRange;
  }

  /** Shows an array. With `key`, a later call binds only what changed, and what the player sees stays put. */
  setItems<Item>(
    items: readonly Item[],
    bind: BindItem<Node, Item>,
    options?: ItemsOptions<Node, Item>,
  ): void {
    if (this.isValid) this.core.setItems(items, bind, options);
  }

  /** Shows data of any shape. It costs the same for any count. */
  setSource(source: ListSource<Node>): void {
    if (this.isValid) this.core.setSource(source);
  }

  /** Tells the list that `count` items were inserted at `index`. */
  insert(index: number, count?: number): void {
    if (this.isValid) this.core.insert(index, count);
  }

  /** Tells the list that `count` items were removed from `index`. */
  remove(index: number, count?: number): void {
    if (this.isValid) this.core.remove(index, count);
  }

  /** Tells the list that the item at `from` is now at `to`. */
  move(from: number, to: number): void {
    if (this.isValid) this.core.move(from, to);
  }

  /** Binds one item again, or all that show. */
  refresh(index?: number): void {
    if (this.isValid) this.core.refresh(index);
  }

  scrollToIndex(index: number, options?: ScrollOptions): void {
    if (this.isValid) this.core.scrollToIndex(index, options);
  }

  /** The item's live node, or null. */
  nodeAt(index: number): Node | null {
    return this.core.rowAt(index)?.view ?? null;
  }

  /** The index that a row, or any node inside one, shows now; -1 if none. */
  indexOf(node: Node): number {
    return this.core.rowOf(node)?.index ?? (node.parent ? this.indexOf(node.parent) : -1);
  }

  /** Wraps `callback` so that it does nothing once `row` has moved on to another bind. For avatars that load late. */
  whileBound<Args extends unknown[]>(row: Node, callback: (...args: Args) => void): (...args: Args) => void {
    return this.core.whileBound(row, callback);
  }

  /** Has `count` rows of a kind made ahead of need, one in each quiet frame. */
  prewarm(count: number, kind?: Kind): void {
    if (this.isValid) this.core.prewarm(count, kind);
  }

  saveState(): ListState {
    this.layoutNow();
    return finalStates.get(this) ?? saveState(this.core);
  }

  restoreState(state: ListState): void {
    if (this.isValid) restoreState(this.core, state);
  }

  diagnose(): ListDiagnostics {
    return { ...this.core.stats, batchBreaks: this.link ? this.link.batcher.breaks() : [] };
  }

  /** Brings the rows up to date now, instead of before the next frame is drawn. */
  layoutNow(): void {
    if (this.enabledInHierarchy) this.link?.layoutNow();
  }

  /** Throws if `feature` needs a GlideScrollView, and the list is on a stock ScrollView. */
  requireOwnMotion(feature: string): void {
    const scrollView = this.getComponent(ScrollView);
    if (scrollView && !(scrollView instanceof GlideScrollView)) throw needsOwnMotion(feature, this.node);
  }

  protected onLoad(): void {
    this.placeholders = new Placeholders(this.node, 'GlideListPreview');
    this.placeholders.clear();
    const core = this.core;
    findSetUpFaults(this.node).forEach((fault) => core.errors.report(fault));
    if (EDITOR_NOT_IN_PREVIEW) return;
    const scrollView = prepareScrollView(this.node);
    const presses = this.createPresses();
    this.link =
      scrollView instanceof GlideScrollView
        ? new GlideLink(core, scrollView, presses)
        : new StockLink(core, scrollView, presses);
    (this.host as NodeHost).link = this.link;
    // The engine destroys a node's children before its components, and unbind needs its row whole.
    this.node.once(Node.EventType.NODE_DESTROYED, this.destroyCore, this);
    this.stopWatchingMemory = watchMemoryWarning(() => core.trimPools());
    this.hideTemplates();
    if (this.loop && this.link instanceof StockLink) {
      this.loop = false;
      core.errors.report(needsOwnMotion('loop', this.node));
    }
  }

  protected onEnable(): void {
    if (!this.link) return;
    this.link.enable();
    ticker.add(this.core);
    this.node.emit(LIST_ENABLED);
  }

  /** Code may have set `templateNodes` since onLoad. */
  protected start(): void {
    this.hideTemplates();
  }

  protected update(dt: number): void {
    if (EDITOR_NOT_IN_PREVIEW && this.placeholders) {
      // Undo writes the stored fields directly.
      this.adoptStoredSettings();
      previewList(this.placeholders, this.node, this.core.settings);
    }
    if (!this.link) return;
    this.link.batcher.enabled = this.batching;
    this.link.update(dt);
    // Whether there is work is only known once every lateUpdate has run; an idle layout returns at once.
    requestLayout(this.link);
  }

  protected onDisable(): void {
    this.placeholders?.clear();
    this.link?.disable();
    if (this.host) ticker.remove(this.host.list);
  }

  protected onDestroy(): void {
    this.stopWatchingMemory?.();
    this.destroyCore();
    this.link?.batcher.destroy();
  }

  protected applySettings(changes: Partial<ListSettings>): void {
    if (changes.loop && this.isValid) this.requireOwnMotion('loop');
    const { direction, measure } = this.core.settings;
    this.core.configure(changes);
    // The rows have lost their template's size along the axis that is now to be measured.
    const now = this.core.settings;
    if (now.measure && (!measure || now.direction !== direction)) this.core.recreateRows();
  }

  private createCore(): VirtualList<Node> {
    const { list: core } = (this.host = new NodeHost(this));
    const { RANGE_CHANGE, START_REACHED, END_REACHED } = GlideList.EventType;
    core.events.rangeChanged.on((first, last) =>
      emitEvent(this.node, RANGE_CHANGE, this.rangeChangeEvents, first, last),
    );
    core.events.startReached.on(() => emitEvent(this.node, START_REACHED, this.startReachedEvents));
    core.events.endReached.on(() => emitEvent(this.node, END_REACHED, this.endReachedEvents));
    this.adoptStoredSettings();
    return core;
  }

  private destroyCore(): void {
    if (!this.host || finalStates.has(this)) return;
    finalStates.set(this, saveState(this.host.list));
    this.host.list.destroy();
  }

  /** One at a time, so that a bad one costs only itself. */
  private adoptStoredSettings(): void {
    const stored = this.readSettings();
    (Object.keys(stored) as (keyof ListSettings)[]).forEach((name) => {
      try {
        if (stored[name] !== this.core.settings[name]) this.applySettings({ [name]: stored[name] });
      } catch (problem) {
        this.core.errors.report(problem as Error);
      }
    });
  }

  private createPresses(): RowPresses<Node> {
    const { ROW_TAP, ROW_LONG_PRESS } = GlideList.EventType;
    const presses = new RowPresses(this.core);
    presses.tapped.on((row, index) => emitEvent(this.node, ROW_TAP, this.rowTapEvents, row, index));
    presses.onLongPress = (row, index): boolean => {
      const isHeard = this.rowLongPressEvents.length > 0 || this.node.hasEventListener(ROW_LONG_PRESS);
      emitEvent(this.node, ROW_LONG_PRESS, this.rowLongPressEvents, row, index);
      return isHeard;
    };
    return presses;
  }

  private hideTemplates(): void {
    this.templates.forEach((template) => {
      if (this.link && template instanceof Node && template.isChildOf(this.node)) template.active = false;
    });
  }
}

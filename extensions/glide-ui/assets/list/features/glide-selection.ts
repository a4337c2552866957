import { _decorator, EventHandler } from 'cc';
import type { Node } from 'cc';
import { Selection } from '../../core/index';
import type { Key, VirtualList } from '../../core/index';
import { emitEvent } from '../../support/events';
import { GlideListFeature } from './glide-list-feature';

const { ccclass, disallowMultiple, help, menu, property } = _decorator;

/** Selects items, and keeps the selection through data changes. A row is bound again when its state changes. */
@ccclass('GlideSelection')
@menu('Glide UI/List Features/Selection')
@help('i18n:glide-ui.help.listFeatures')
@disallowMultiple
export class GlideSelection extends GlideListFeature<Selection<Node>> {
  static readonly EventType = {
    /** (selection: GlideSelection) */
    SELECTION_CHANGE: 'selection-change',
  };

  /** Any number of items can be selected, not just one. */
  @property({ tooltip: 'i18n:glide-ui.selection.multiple' })
  multiple = false;

  /** A tap selects a row; with `multiple`, it toggles it. */
  @property({ tooltip: 'i18n:glide-ui.selection.selectOnTap' })
  selectOnTap = true;

  @property({ type: [EventHandler], tooltip: 'i18n:glide-ui.selection.selectionChangeEvents' })
  selectionChangeEvents: EventHandler[] = [];

  /** Ascending. */
  get indexes(): number[] {
    return this.feature.indexes;
  }

  get keys(): Key[] {
    return this.feature.keys;
  }

  isSelected(index: number): boolean {
    return this.feature.isSelected(index);
  }

  select(index: number): void {
    if (this.isValid) this.feature.select(index);
  }

  deselect(index: number): void {
    if (this.isValid) this.feature.deselect(index);
  }

  toggle(index: number): void {
    if (this.isValid) this.feature.toggle(index);
  }

  clear(): void {
    this.feature.clear();
  }

  protected createFeature(core: VirtualList<Node>): Selection<Node> {
    const selection = new Selection(core);
    selection.changed.on(() =>
      emitEvent(this.node, GlideSelection.EventType.SELECTION_CHANGE, this.selectionChangeEvents, this),
    );
    return selection;
  }

  protected configure(selection: Selection<Node>): void {
    if (selection.multiple !== this.multiple) selection.multiple = this.multiple;
    selection.selectOnTap = this.selectOnTap;
  }
}

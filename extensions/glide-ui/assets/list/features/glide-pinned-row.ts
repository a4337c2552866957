import { _decorator, EventHandler } from 'cc';
import type { Node } from 'cc';
import { PinnedRow } from '../../core/index';
import type { Dock, VirtualList } from '../../core/index';
import { emitEvent } from '../../support/events';
import { GlideListFeature } from './glide-list-feature';

const { ccclass, disallowMultiple, help, menu, property } = _decorator;

/** Keeps one row on screen, such as the player's own rank: it docks at an edge while its place is out of view. */
@ccclass('GlidePinnedRow')
@menu('Glide UI/List Features/PinnedRow')
@help('i18n:glide-ui.help.listFeatures')
@disallowMultiple
export class GlidePinnedRow extends GlideListFeature<PinnedRow<Node>> {
  static readonly EventType = {
    /** (dock: 'start' | 'end' | null) */
    DOCK_CHANGE: 'dock-change',
  };

  @property({ type: [EventHandler], tooltip: 'i18n:glide-ui.pinnedRow.dockChangeEvents' })
  dockChangeEvents: EventHandler[] = [];

  /** The item to pin, or -1. It follows its item as the data changes. */
  get index(): number {
    return this.feature.index;
  }
  set index(index: number) {
    this.feature.index = index;
  }

  /** The edge that the row is docked at, or null while it is in its place. */
  get dock(): Dock {
    return this.feature.dock;
  }

  protected createFeature(core: VirtualList<Node>): PinnedRow<Node> {
    const pinned = new PinnedRow(core);
    pinned.dockChanged.on((dock) =>
      emitEvent(this.node, GlidePinnedRow.EventType.DOCK_CHANGE, this.dockChangeEvents, dock),
    );
    return pinned;
  }

  protected configure(): void {
    // The index is data, not a setting.
  }
}

import { _decorator, EventHandler } from 'cc';
import type { Node } from 'cc';
import { Exposure } from '../../core/index';
import type { VirtualList } from '../../core/index';
import { emitEvent } from '../../support/events';
import { GlideListFeature } from './glide-list-feature';

const { ccclass, disallowMultiple, help, menu, property } = _decorator;

/** Tells when rows come into view: at once for entrance effects, and after a share and a time for analytics. */
@ccclass('GlideExposure')
@menu('Glide UI/List Features/Exposure')
@help('i18n:glide-ui.help.listFeatures')
@disallowMultiple
export class GlideExposure extends GlideListFeature<Exposure<Node>> {
  /** Each gives (row: Node, index: number). */
  static readonly EventType = {
    /** The row is about to be drawn for the first time since it took its item. */
    ROW_ENTER: 'row-enter',
    ROW_EXPOSE: 'row-expose',
    /** A row that was exposed no longer is. */
    ROW_CONCEAL: 'row-conceal',
  };

  /** The share of a row that has to show for it to be exposed. */
  @property({ range: [0, 1, 0.05], slide: true, tooltip: 'i18n:glide-ui.exposure.minShare' })
  minShare = 0.5;

  /** How long it has to show. */
  @property({ min: 0, step: 0.05, unit: 's', tooltip: 'i18n:glide-ui.exposure.minTime' })
  minTime = 0;

  @property({ type: [EventHandler], tooltip: 'i18n:glide-ui.exposure.rowEnterEvents' })
  rowEnterEvents: EventHandler[] = [];
  @property({ type: [EventHandler], tooltip: 'i18n:glide-ui.exposure.rowExposeEvents' })
  rowExposeEvents: EventHandler[] = [];
  @property({ type: [EventHandler], tooltip: 'i18n:glide-ui.exposure.rowConcealEvents' })
  rowConcealEvents: EventHandler[] = [];

  protected onDisable(): void {
    super.onDisable();
    this.feature.concealAll();
  }

  protected createFeature(core: VirtualList<Node>): Exposure<Node> {
    const { ROW_ENTER, ROW_EXPOSE, ROW_CONCEAL } = GlideExposure.EventType;
    const exposure = new Exposure(core);
    exposure.entered.on((row, index) => emitEvent(this.node, ROW_ENTER, this.rowEnterEvents, row, index));
    exposure.exposed.on((row, index) => emitEvent(this.node, ROW_EXPOSE, this.rowExposeEvents, row, index));
    exposure.concealed.on((row, index) =>
      emitEvent(this.node, ROW_CONCEAL, this.rowConcealEvents, row, index),
    );
    return exposure;
  }

  protected configure(exposure: Exposure<Node>): void {
    exposure.minShare = this.minShare;
    exposure.minTime = this.minTime;
  }
}

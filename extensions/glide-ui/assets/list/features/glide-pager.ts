import { _decorator, Enum, EventHandler } from 'cc';
import type { Node } from 'cc';
import { ALIGNMENTS, Pager } from '../../core/index';
import type { VirtualList } from '../../core/index';
import { GlideAlign } from '../../support/enums';
import { emitEvent } from '../../support/events';
import { GlideListFeature } from './glide-list-feature';

const { ccclass, disallowMultiple, help, menu, property } = _decorator;

export enum GlideSnapUnit {
  PAGE,
  ROW,
}
Enum(GlideSnapUnit);

/** Makes a list rest on pages or rows, with page events and auto-advance. */
@ccclass('GlidePager')
@menu('Glide UI/List Features/Pager')
@help('i18n:glide-ui.help.listFeatures')
@disallowMultiple
export class GlidePager extends GlideListFeature<Pager<Node>> {
  static readonly EventType = {
    /** (page: number, pageCount: number) */
    PAGE_CHANGE: 'page-change',
  };

  /** PAGE: a swipe moves one page, of as many rows as fit. ROW: a fling runs on and rests on a row. */
  @property({ type: GlideSnapUnit, tooltip: 'i18n:glide-ui.pager.unit' })
  unit = GlideSnapUnit.PAGE;

  /** Where in the viewport a page of one row rests. */
  @property({ type: GlideAlign, tooltip: 'i18n:glide-ui.pager.align' })
  align = GlideAlign.CENTER;

  /** Keeps the list's item size equal to the viewport, so that each item is a page. */
  @property({ tooltip: 'i18n:glide-ui.pager.fillViewport' })
  fillViewport = false;

  /** How long a page turn takes. */
  @property({ min: 0, step: 0.05, unit: 's', tooltip: 'i18n:glide-ui.pager.duration' })
  duration = 0.3;

  /** Seconds of rest before the next page comes by itself. 0 is never. */
  @property({ min: 0, step: 0.5, unit: 's', tooltip: 'i18n:glide-ui.pager.autoAdvance' })
  autoAdvance = 0;

  @property({ type: [EventHandler], tooltip: 'i18n:glide-ui.pager.pageChangeEvents' })
  pageChangeEvents: EventHandler[] = [];

  /** The page that shows, or that a turn is heading for. */
  get page(): number {
    return this.feature.page;
  }
  set page(page: number) {
    this.scrollToPage(page);
  }

  get pageCount(): number {
    return this.feature.pageCount;
  }

  scrollToPage(page: number, options: { animated?: boolean } = {}): void {
    this.feature.scrollToPage(page, options);
  }

  protected needsOwnMotion(): boolean {
    return true;
  }

  protected createFeature(core: VirtualList<Node>): Pager<Node> {
    const pager = new Pager(core);
    pager.pageChanged.on((page, count) =>
      emitEvent(this.node, GlidePager.EventType.PAGE_CHANGE, this.pageChangeEvents, page, count),
    );
    return pager;
  }

  protected configure(pager: Pager<Node>): void {
    const unit = this.unit === GlideSnapUnit.ROW ? 'row' : 'page';
    if (pager.unit !== unit || pager.fillViewport !== this.fillViewport) this.list.core.invalidate();
    pager.unit = unit;
    pager.align = ALIGNMENTS[this.align];
    pager.fillViewport = this.fillViewport;
    pager.duration = this.duration;
    pager.autoAdvance = this.autoAdvance;
  }
}

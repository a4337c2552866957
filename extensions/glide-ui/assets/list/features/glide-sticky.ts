import { _decorator } from 'cc';
import type { Node } from 'cc';
import { StickySections } from '../../core/index';
import type { VirtualList } from '../../core/index';
import { GlideListFeature } from './glide-list-feature';

const { ccclass, disallowMultiple, help, menu, property } = _decorator;

/** Keeps the current section's header and footer on screen, until the next pushes them off. */
@ccclass('GlideSticky')
@menu('Glide UI/List Features/Sticky')
@help('i18n:glide-ui.help.listFeatures')
@disallowMultiple
export class GlideSticky extends GlideListFeature<StickySections<Node>> {
  /** Headers stick to the start of the viewport. */
  @property({ tooltip: 'i18n:glide-ui.sticky.headers' })
  headers = true;

  /** Footers stick to the end of the viewport. */
  @property({ tooltip: 'i18n:glide-ui.sticky.footers' })
  footers = true;

  /** The index of the current section's header, or -1. */
  get currentHeader(): number {
    return this.feature.header;
  }

  protected createFeature(core: VirtualList<Node>): StickySections<Node> {
    return new StickySections(core);
  }

  protected configure(sticky: StickySections<Node>): void {
    if (sticky.headers !== this.headers || sticky.footers !== this.footers) this.list.core.invalidate();
    sticky.headers = this.headers;
    sticky.footers = this.footers;
  }
}

import { _decorator } from 'cc';
import type { Node } from 'cc';
import { PullLoader } from '../../core/index';
import type { VirtualList } from '../../core/index';
import { GlidePull } from './glide-pull';

const { ccclass, disallowMultiple, help, menu, property } = _decorator;

/** Loads when the player reaches the end of the list, or pulls it past a threshold. */
@ccclass('GlideLoadMore')
@menu('Glide UI/List Features/LoadMore')
@help('i18n:glide-ui.help.listFeatures')
@disallowMultiple
export class GlideLoadMore extends GlidePull {
  static readonly EventType = {
    /** Load, then call `finish`. */
    LOAD: 'load-more',
    /** (state: PullState, progress: number), where progress is 1 at the threshold. */
    STATE_CHANGE: 'load-more-state',
  };

  /** Loads on coming within the list's edge threshold of the end, with no pull. */
  @property({ tooltip: 'i18n:glide-ui.loadMore.automatic' })
  automatic = true;

  protected createFeature(core: VirtualList<Node>): PullLoader<Node> {
    return this.connect(new PullLoader(core, 'end'), GlideLoadMore.EventType);
  }

  protected configure(loader: PullLoader<Node>): void {
    super.configure(loader);
    loader.automatic = this.automatic;
  }
}

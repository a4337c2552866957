import { _decorator } from 'cc';
import type { Node } from 'cc';
import { PullLoader } from '../../core/index';
import type { VirtualList } from '../../core/index';
import { GlidePull } from './glide-pull';

const { ccclass, disallowMultiple, help, menu } = _decorator;

/** Loads when the player pulls the start of the list past a threshold and lets go. */
@ccclass('GlidePullToRefresh')
@menu('Glide UI/List Features/PullToRefresh')
@help('i18n:glide-ui.help.listFeatures')
@disallowMultiple
export class GlidePullToRefresh extends GlidePull {
  static readonly EventType = {
    /** Load, then call `finish`. */
    LOAD: 'refresh',
    /** (state: PullState, progress: number), where progress is 1 at the threshold. */
    STATE_CHANGE: 'refresh-state',
  };

  protected createFeature(core: VirtualList<Node>): PullLoader<Node> {
    return this.connect(new PullLoader(core, 'start'), GlidePullToRefresh.EventType);
  }
}

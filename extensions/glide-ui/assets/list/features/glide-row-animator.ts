import { _decorator } from 'cc';
import type { Node } from 'cc';
import { RowAnimator } from '../../core/index';
import type { VirtualList } from '../../core/index';
import { GlideListFeature } from './glide-list-feature';

const { ccclass, disallowMultiple, help, menu, property } = _decorator;

/** Animates rows as items are inserted, removed, moved or resized. */
@ccclass('GlideRowAnimator')
@menu('Glide UI/List Features/RowAnimator')
@help('i18n:glide-ui.help.listFeatures')
@disallowMultiple
export class GlideRowAnimator extends GlideListFeature<RowAnimator<Node>> {
  /** How long a row takes to arrive, leave or move. */
  @property({ min: 0, step: 0.05, unit: 's', tooltip: 'i18n:glide-ui.rowAnimator.duration' })
  duration = 0.25;

  protected createFeature(core: VirtualList<Node>): RowAnimator<Node> {
    return new RowAnimator(core);
  }

  protected configure(animator: RowAnimator<Node>): void {
    animator.duration = this.duration;
  }
}

import { _decorator, EventHandler, Node, Vec3 } from 'cc';
import { rectInViewport } from '../../core/index';
import type { PullLoader, PullState } from '../../core/index';
import { emitEvent } from '../../support/events';
import { GlideListFeature } from './glide-list-feature';

const { ccclass, property } = _decorator;

const point = new Vec3();

/** What GlidePullToRefresh and GlideLoadMore share. */
@ccclass('GlidePull')
export abstract class GlidePull extends GlideListFeature<PullLoader<Node>> {
  /** How far to pull, and the room that is held open while loading. */
  @property({ min: 0, step: 1, unit: 'px', tooltip: 'i18n:glide-ui.pull.threshold' })
  threshold = 80;

  /** Your own header or footer. It shows during a pull or a load, centred in the room that opens. */
  @property({ type: Node, tooltip: 'i18n:glide-ui.pull.indicator' })
  indicator: Node | null = null;

  @property({ type: [EventHandler], tooltip: 'i18n:glide-ui.pull.loadEvents' })
  loadEvents: EventHandler[] = [];
  @property({ type: [EventHandler], tooltip: 'i18n:glide-ui.pull.stateChangeEvents' })
  stateChangeEvents: EventHandler[] = [];

  get state(): PullState {
    return this.feature.state;
  }

  /** Starts loading as a pull would. */
  trigger(): void {
    this.feature.trigger();
  }

  /** Ends the load. With `hasMore` false nothing loads again, until `finish` is called without it. */
  finish(options: { hasMore?: boolean } = {}): void {
    this.feature.finish(options);
  }

  protected needsOwnMotion(): boolean {
    return true;
  }

  protected configure(loader: PullLoader<Node>): void {
    loader.threshold = this.threshold;
  }

  protected start(): void {
    this.placeIndicator(this.feature);
  }

  protected connect(
    loader: PullLoader<Node>,
    types: { LOAD: string; STATE_CHANGE: string },
  ): PullLoader<Node> {
    loader.triggered.on(() => emitEvent(this.node, types.LOAD, this.loadEvents));
    loader.changed.on((state, progress) => {
      this.placeIndicator(loader);
      emitEvent(this.node, types.STATE_CHANGE, this.stateChangeEvents, state, progress);
    });
    return loader;
  }

  private placeIndicator(loader: PullLoader<Node>): void {
    const indicator = this.indicator;
    const view = indicator?.isValid ? this.list.scrollView?.view : null;
    if (!indicator || !view) return;
    indicator.active = loader.distance > 0;
    const { x, y, w, h } = rectInViewport(this.list.core, loader.room);
    point.set(x + w / 2 - view.anchorX * view.width, (1 - view.anchorY) * view.height - y - h / 2, 0);
    indicator.setWorldPosition(view.convertToWorldSpaceAR(point, point));
  }
}

import { _decorator, Component, error } from 'cc';
import type { Node } from 'cc';
import { GlideError } from '../../core/index';
import type { ListFeature, VirtualList } from '../../core/index';
import { GlideList, LIST_ENABLED } from '../glide-list';

const { ccclass, requireComponent } = _decorator;

/** A component beside a GlideList that plugs one feature of the core into it while it is enabled. */
@ccclass('GlideListFeature')
@requireComponent(GlideList)
export abstract class GlideListFeature<Feature extends ListFeature<Node>> extends Component {
  private instance: Feature | null = null;
  private owner: GlideList | null = null;
  /** A setting of the list kept the feature out. */
  private isRefused = false;

  get list(): GlideList {
    this.owner = this.owner ?? this.getComponent(GlideList);
    if (!this.owner) throw new GlideError(`"${this.name}" needs a GlideList on its node.`);
    return this.owner;
  }

  /** The core's feature, with the component's settings applied. */
  protected get feature(): Feature {
    // A destroyed component has lost its fields; late calls go to a list that shows nothing.
    if (!this.isValid) return this.createFeature(new GlideList().core);
    const isNew = this.instance === null;
    const feature = (this.instance = this.instance ?? this.createFeature(this.list.core));
    this.configure(feature);
    // Calls made before onLoad need the feature to hear of edits too.
    if (isNew && this.enabled) this.plugIn(feature);
    return feature;
  }

  /** Whether a stock ScrollView cannot serve. */
  protected needsOwnMotion(): boolean {
    return false;
  }

  protected abstract createFeature(core: VirtualList<Node>): Feature;

  /** Copies the component's settings. It runs every frame, so that plain fields can serve as settings. */
  protected abstract configure(feature: Feature): void;

  protected onEnable(): void {
    const isNew = this.instance === null;
    const feature = this.feature;
    if (!isNew) this.plugIn(feature);
  }

  protected lateUpdate(): void {
    const feature = this.instance;
    if (!feature) return;
    this.configure(feature);
    if (this.isRefused && !feature.conflict?.(this.list.core.settings)) this.plugIn(feature);
  }

  protected onDisable(): void {
    this.unplugIfDisabled();
  }

  protected onDestroy(): void {
    this.unplug();
  }

  private plugIn(feature: Feature): void {
    // The engine does not tell a component that it was disabled while its node was inactive.
    this.node.on(LIST_ENABLED, this.unplugIfDisabled, this);
    this.isRefused = Boolean(feature.conflict?.(this.list.core.settings));
    try {
      if (this.needsOwnMotion()) this.list.requireOwnMotion(feature.name);
      this.list.core.use(feature);
    } catch (problem) {
      error(problem);
    }
  }

  /** On a node that is only inactive, the feature goes on following the data. */
  private unplugIfDisabled(): void {
    if (!this.enabled) this.unplug();
  }

  private unplug(): void {
    if (this.node.isValid) this.node.off(LIST_ENABLED, this.unplugIfDisabled, this);
    if (this.instance && this.owner?.isValid) this.owner.core.drop(this.instance);
  }
}

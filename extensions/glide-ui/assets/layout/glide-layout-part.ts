import { _decorator, Component, isValid, UITransform } from 'cc';
import { layoutQueue } from './layout-queue';
import type { LayoutSource, NodeSettings } from './layout-source';
import { boxOf } from './node-box';

const { ccclass, executeInEditMode, menu, requireComponent } = _decorator;

/** The base of the components that have a say in their node's layout. */
@ccclass('GlideLayoutPart')
@menu('hidden:Glide UI/Layout Part')
@requireComponent(UITransform)
@executeInEditMode
export abstract class GlideLayoutPart extends Component implements LayoutSource {
  /** Adds this component's settings to those of its node. */
  abstract describeLayout(settings: NodeSettings): void;

  /** Lays out now, so that sizes can be read. Without it, layout happens before the frame is drawn. */
  layoutNow(): void {
    if (!isValid(this, true)) return;
    boxOf(this.node).measureLabels();
    layoutQueue.layoutNow();
  }

  protected onEnable(): void {
    this.changed();
  }

  protected onDisable(): void {
    this.changed();
  }

  /** The editor calls this after an undo. */
  onRestore(): void {
    this.changed();
  }

  protected changed(): void {
    if (isValid(this) && isValid(this.node)) boxOf(this.node).invalidate();
  }
}

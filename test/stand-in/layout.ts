import { Component } from './component';
import { ccclass, executionOrder, requireComponent } from './decorators';
import { director, Director } from './director';
import { defineSettings } from './settings';
import { AXES, lowEdge, transformOf, UITransform } from './ui-transform';

const SETTINGS = {
  type: 0,
  resizeMode: 0,
  spacingX: 0,
  spacingY: 0,
  paddingLeft: 0,
  paddingRight: 0,
  paddingTop: 0,
  paddingBottom: 0,
};

/** One row, left to right, or one column, top to bottom. */
@ccclass('cc.Layout')
@executionOrder(110)
@requireComponent(UITransform)
export class Layout extends Component {
  static readonly Type = { NONE: 0, HORIZONTAL: 1, VERTICAL: 2 };
  static readonly ResizeMode = { NONE: 0, CONTAINER: 1 };
  private laidOut = '';

  onEnable(): void {
    director.on(Director.EVENT_AFTER_UPDATE, this.updateLayout, this);
  }
  onDisable(): void {
    director.off(Director.EVENT_AFTER_UPDATE, this.updateLayout, this);
  }

  updateLayout(force = false): void {
    if (!force && this.laidOut === this.inputs()) return;
    this.layOut();
    this.laidOut = this.inputs();
  }

  private items(): UITransform[] {
    return this.node.children
      .filter((child) => child.activeInHierarchy)
      .map(transformOf)
      .filter(Boolean);
  }

  /** Everything whose change makes the engine's Layout dirty. */
  private inputs(): string {
    const boxes = this.items().concat(transformOf(this.node));
    return JSON.stringify(boxes.map((box) => [box.node.uuid, box.contentSize, box.anchorPoint]));
  }

  private layOut(): void {
    const settings = this as unknown as typeof SETTINGS;
    if (settings.type === Layout.Type.NONE) return;
    const isRow = settings.type === Layout.Type.HORIZONTAL;
    const axis = AXES[isRow ? 0 : 1];
    const [before, after, gap] = isRow
      ? [settings.paddingLeft, settings.paddingRight, settings.spacingX]
      : [settings.paddingTop, settings.paddingBottom, settings.spacingY];
    const own = transformOf(this.node);
    const items = this.items();
    if (settings.resizeMode === Layout.ResizeMode.CONTAINER) {
      own[axis.size] = items.reduce(
        (sum, item, i) => sum + item[axis.size] + (i > 0 ? gap : 0),
        before + after,
      );
    }
    let distance = before;
    for (const item of items) {
      const low = isRow ? distance : own.height - distance - item.height;
      const at = lowEdge(own, axis) + low - lowEdge(item, axis);
      item.node.setPosition(Object.assign(item.node.getPosition(), { [axis.at]: at }));
      distance += item[axis.size] + gap;
    }
  }
}

defineSettings(Layout, SETTINGS, (layout) => (layout.laidOut = ''));

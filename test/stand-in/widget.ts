import { Component } from './component';
import { ccclass, executionOrder, requireComponent } from './decorators';
import { director, Director } from './director';
import { NodeEventType } from './node-event-type';
import { defineSettings } from './settings';
import { AXES, lowEdge, transformOf, UITransform, type Axis } from './ui-transform';
import { view } from './view';

const SIDES = { x: ['Left', 'Right', 'HorizontalCenter'], y: ['Bottom', 'Top', 'VerticalCenter'] };
const FLAG_ORDER = ['Top', 'VerticalCenter', 'Bottom', 'Left', 'HorizontalCenter', 'Right'];
const CHANGES = [NodeEventType.TRANSFORM_CHANGED, NodeEventType.SIZE_CHANGED];

/** Aligns to its parent only. Unlike the engine's, its setters do not convert or clear one another. */
@ccclass('cc.Widget')
@executionOrder(110)
@requireComponent(UITransform)
export class Widget extends Component {
  static readonly AlignMode = { ONCE: 0, ALWAYS: 1, ON_WINDOW_RESIZE: 2 };
  declare alignMode: number;
  isDirty = true;
  private hasAligned = false;

  onEnable(): void {
    this.hasAligned = false;
    for (const node of [this.node, this.node.parent])
      CHANGES.forEach((type) => node?.on(type, this.follow, this));
  }

  onDisable(): void {
    for (const node of [this.node, this.node.parent]) node?.targetOff(this);
  }

  get alignFlags(): number {
    return FLAG_ORDER.reduce((flags, side, bit) => flags | (this[`isAlign${side}`] << bit), 0);
  }
  set alignFlags(flags) {
    FLAG_ORDER.forEach((side, bit) => (this[`isAlign${side}`] = (flags & (1 << bit)) !== 0));
  }
  get isStretchWidth(): boolean {
    return this['isAlignLeft'] && this['isAlignRight'];
  }
  get isStretchHeight(): boolean {
    return this['isAlignTop'] && this['isAlignBottom'];
  }

  setDirty(): void {
    this.isDirty = true;
  }

  updateAlignment(): void {
    const chain: Widget[] = [];
    for (let node = this.node; node.parent; node = node.parent) chain.unshift(...node.getComponents(Widget));
    chain.forEach((widget) => widget.align());
  }

  align(): void {
    if (this.hasAligned && this.alignMode === Widget.AlignMode.ONCE) return;
    this.hasAligned = true;
    const position = this.node.getPosition();
    for (const axis of AXES) position[axis.at] = this.alignAlong(axis) ?? position[axis.at];
    this.node.setPosition(position);
  }

  private alignAlong(axis: Axis): number | null {
    const own = transformOf(this.node);
    const outer = transformOf(this.node.parent!);
    const span = (outer ?? view.getVisibleSize())[axis.size];
    const start = outer ? lowEdge(outer, axis) : 0;
    const [low, high, middle] = SIDES[axis.at].map((side) =>
      this[`isAlign${side}`] ? this[lowerFirst(side)] * (this[`isAbsolute${side}`] ? 1 : span) : null,
    );
    const scale = this.node.scale[axis.at];
    const anchor = scale < 0 ? 1 - own[axis.anchor] : own[axis.anchor];
    if (low !== null && high !== null && scale !== 0) own[axis.size] = (span - low - high) / Math.abs(scale);
    const size = own[axis.size] * Math.abs(scale);
    if (middle !== null) return start + span / 2 + middle + (anchor - 0.5) * size;
    if (low !== null) return start + low + anchor * size;
    return high === null ? null : start + span - high + (anchor - 1) * size;
  }

  private follow(): void {
    if (this.alignMode === Widget.AlignMode.ALWAYS) this.setDirty();
  }
}

const lowerFirst = (name: string) => name[0].toLowerCase() + name.slice(1);

const defaults = { alignMode: Widget.AlignMode.ON_WINDOW_RESIZE };
for (const side of SIDES.x.concat(SIDES.y)) {
  Object.assign(defaults, { [lowerFirst(side)]: 0, [`isAlign${side}`]: false, [`isAbsolute${side}`]: true });
}
defineSettings(Widget, defaults, (widget) => widget.setDirty());

const enabledWidgets = (): Widget[] =>
  (director.getScene()?.getComponentsInChildren(Widget) ?? []).filter((widget) => widget.enabledInHierarchy);

view.on('design-resolution-changed', () => enabledWidgets().forEach((widget) => widget.setDirty()));

director.on(Director.EVENT_AFTER_UPDATE, () => {
  for (const widget of enabledWidgets()) {
    if (widget.isDirty) widget.align();
    widget.isDirty = false;
  }
});

import { inExecutionOrder, lifecycle, type Component } from './component';
import { ccclass, js, property } from './decorators';
import { EventTarget } from './event-target';
import { Event } from './events';
import { Mat4, Vec3 } from './math';
import { Layers, NodeEventType, TransformBit } from './node-event-type';
import { CCObject } from './object';

const classOf = (type: any) => (typeof type === 'string' ? js.getClassByName(type) : type);
let nodesMade = 0;

@ccclass('cc.Node')
export class Node extends CCObject {
  static readonly EventType = NodeEventType;
  static readonly TransformBit = TransformBit;
  readonly uuid = `Node.${nodesMade++}`;
  activeInHierarchy = false;
  @property name = '';
  @property children: Node[] = [];
  @property components: Component[] = [];
  @property private _parent: Node | null = null;
  @property private _active = true;
  @property private _layer = Layers.Enum.DEFAULT;
  @property private _position = new Vec3();
  @property private _scale = new Vec3(1, 1, 1);
  @property private _angle = 0;
  private readonly capturing = new EventTarget();
  private readonly bubbling = new EventTarget();

  readonly eventProcessor = { capturingTarget: this.capturing, isEnabled: true, reattach() {} };

  constructor(name = 'New Node') {
    super();
    this.name = name;
  }

  get scene(): Node | null {
    return this._parent?.scene ?? null;
  }
  get parent() {
    return this._parent;
  }
  set parent(parent) {
    this.setParent(parent);
  }
  get active() {
    return this._active;
  }
  set active(value) {
    this._active = value;
    this.activate(value && !!this._parent?.activeInHierarchy);
  }
  get layer() {
    return this._layer;
  }
  set layer(value) {
    this._layer = value;
    this.emit(NodeEventType.LAYER_CHANGED, value);
  }

  setParent(parent: Node | null): void {
    const old = this._parent;
    if (parent === old) return;
    this._parent = parent;
    this.emit(NodeEventType.PARENT_CHANGED, old);
    old?.children.splice(old.children.indexOf(this), 1);
    old?.emit(NodeEventType.CHILD_REMOVED, this);
    parent?.children.push(this);
    parent?.emit(NodeEventType.CHILD_ADDED, this);
    this.activate(this._active && !!parent?.activeInHierarchy);
  }

  addChild(child: Node) {
    child.setParent(this);
  }
  insertChild(child: Node, index: number) {
    child.setParent(this);
    child.setSiblingIndex(index);
  }
  removeFromParent() {
    this.setParent(null);
  }
  destroyAllChildren() {
    this.children.forEach((child) => child.destroy());
  }
  getChildByName(name: string) {
    return this.children.find((child) => child.name === name) ?? null;
  }
  /** Nothing to do: world matrices are never cached here. */
  invalidateChildren(): void {}

  isChildOf(node: Node | null): boolean {
    return this === node || !!this._parent?.isChildOf(node);
  }
  getSiblingIndex() {
    return this._parent?.children.indexOf(this) ?? 0;
  }

  setSiblingIndex(index: number): void {
    const siblings = this._parent?.children;
    const to = index < 0 ? (siblings?.length ?? 0) - 1 : index;
    if (!siblings || to === this.getSiblingIndex()) return;
    siblings.splice(this.getSiblingIndex(), 1);
    siblings.splice(to, 0, this);
    this._parent!.emit(NodeEventType.SIBLING_ORDER_CHANGED);
  }

  /** Visits parents first, in drawing order. */
  walk(visit: (node: Node) => void): void {
    visit(this);
    for (const child of this.children.slice()) child.walk(visit);
  }

  activate(active: boolean): void {
    if (active === this.activeInHierarchy) return;
    const changed: Node[] = [];
    this.walk((node) => {
      if (node !== this && node.activeInHierarchy === (node._active && node._parent!.activeInHierarchy))
        return;
      node.activeInHierarchy = node.eventProcessor.isEnabled = active;
      changed.push(node);
    });
    const components = changed.flatMap((node) => node.components);
    if (active) inExecutionOrder(components).forEach(lifecycle.load);
    (active ? inExecutionOrder(components) : components).forEach(lifecycle.sync);
    this.emit(NodeEventType.ACTIVE_IN_HIERARCHY_CHANGED, this);
  }

  addComponent(typeOrName: any): any {
    const type = classOf(typeOrName);
    if (!type) throw new TypeError(`addComponent: no such class: ${typeOrName}`);
    for (const required of type.required ?? []) if (!this.getComponent(required)) this.addComponent(required);
    const component = Object.assign(new type(), { node: this });
    this.components.push(component);
    this.emit(NodeEventType.COMPONENT_ADDED, component);
    lifecycle.load(component);
    lifecycle.sync(component);
    return component;
  }

  forgetComponent(component: Component): void {
    if (this.isDoomed) return;
    this.components.splice(this.components.indexOf(component), 1);
    this.emit(NodeEventType.COMPONENT_REMOVED, component);
  }

  getComponents(typeOrName: any): any[] {
    const type = classOf(typeOrName);
    return this.components.filter((component) => type && component instanceof type);
  }
  getComponent(type: any): any {
    return this.getComponents(type)[0] ?? null;
  }
  getComponentInChildren(type: any): any {
    return this.getComponentsInChildren(type)[0] ?? null;
  }
  getComponentsInChildren(type: any): any[] {
    return this.getComponents(type).concat(
      this.children.flatMap((child) => child.getComponentsInChildren(type)),
    );
  }

  get position() {
    return this._position;
  }
  set position(value) {
    this.setPosition(value);
  }
  get scale() {
    return this._scale;
  }
  set scale(value) {
    this.setScale(value);
  }
  get angle() {
    return this._angle;
  }
  set angle(degrees) {
    this._angle = degrees;
    this.emit(NodeEventType.TRANSFORM_CHANGED, TransformBit.ROTATION);
  }

  getPosition(out = new Vec3()) {
    return out.set(this._position);
  }
  setPosition(x: number | Vec3, y?: number, z = this._position.z): void {
    this._position.set(x, y, z);
    this.emit(NodeEventType.TRANSFORM_CHANGED, TransformBit.POSITION);
  }

  getScale(out = new Vec3()) {
    return out.set(this._scale);
  }
  setScale(x: number | Vec3, y?: number, z = this._scale.z): void {
    this._scale.set(x, y, z);
    this.emit(NodeEventType.TRANSFORM_CHANGED, TransformBit.SCALE);
  }

  get worldMatrix(): Mat4 {
    const { x, y } = this._scale;
    const cos = Math.cos((this._angle * Math.PI) / 180);
    const sin = Math.sin((this._angle * Math.PI) / 180);
    const local = Object.assign(new Mat4(), {
      m00: cos * x,
      m01: sin * x,
      m04: -sin * y,
      m05: cos * y,
      m12: this._position.x,
      m13: this._position.y,
    });
    return this._parent ? Mat4.multiply(local, this._parent.worldMatrix, local) : local;
  }

  get worldScale(): Vec3 {
    const outer = this._parent?.worldScale ?? Vec3.ONE;
    return new Vec3(outer.x * this._scale.x, outer.y * this._scale.y, outer.z * this._scale.z);
  }

  get worldPosition() {
    return new Vec3().transformMat4(this.worldMatrix);
  }
  getWorldPosition(out = new Vec3()) {
    return out.set(this.worldPosition);
  }
  setWorldPosition(x: number | Vec3, y?: number, z?: number): void {
    const point = new Vec3().set(x, y, z);
    this.setPosition(this._parent?.inverseTransformPoint(point, point) ?? point);
  }

  inverseTransformPoint(out: Vec3, point: Vec3): Vec3 {
    return Vec3.transformMat4(out, point, Mat4.invert(new Mat4(), this.worldMatrix));
  }

  on(type: string, callback: any, target?: unknown, capture = false) {
    (capture ? this.capturing : this.bubbling).on(type, callback, target);
  }
  once(type: string, callback: any, target?: unknown, capture = false) {
    (capture ? this.capturing : this.bubbling).once(type, callback, target);
  }
  off(type: string, callback?: any, target?: unknown, capture = false) {
    (capture ? this.capturing : this.bubbling).off(type, callback, target);
  }
  targetOff(target: unknown) {
    this.capturing.targetOff(target);
    this.bubbling.targetOff(target);
  }
  hasEventListener(type: string, callback?: any, target?: unknown): boolean {
    return [this.capturing, this.bubbling].some((each) => each.hasEventListener(type, callback, target));
  }
  emit(type: string, ...args: unknown[]) {
    this.bubbling.emit(type, ...args);
  }

  pauseSystemEvents(recursive: boolean): void {
    this.walk((node) => (recursive || node === this) && (node.eventProcessor.isEnabled = false));
  }

  dispatchEvent(event: Event): void {
    const ancestors: Node[] = [];
    for (let node = this._parent; node; node = node._parent) ancestors.push(node);
    const capturers = ancestors.filter((node) => node.capturing.hasEventListener(event.type));
    const reach = (currentTarget: Node, eventPhase: number) =>
      Object.assign(event, { currentTarget, eventPhase });

    event.target = this;
    for (const node of capturers.slice().reverse()) {
      node.capturing.emit(event.type, reach(node, Event.CAPTURING_PHASE), capturers);
      if (event.propagationStopped) return;
    }
    this.capturing.emit(event.type, reach(this, Event.AT_TARGET));
    if (!event.propagationImmediateStopped) this.bubbling.emit(event.type, event);
    for (const node of ancestors) {
      if (event.propagationStopped || !event.bubbles) return;
      node.bubbling.emit(event.type, reach(node, Event.BUBBLING_PHASE));
    }
  }

  destroy(): boolean {
    if (!super.destroy()) return false;
    this.active = false;
    return true;
  }

  protected beforeDestroy(): void {
    const parent = this._parent;
    if (parent?.isValid) {
      this.emit(NodeEventType.PARENT_CHANGED, this);
      parent.children.splice(this.getSiblingIndex(), 1);
      parent.emit(NodeEventType.CHILD_REMOVED, this);
    }
    this.emit(NodeEventType.NODE_DESTROYED, this);
    for (const child of this.children.slice()) child.destroyNow();
    for (const component of this.components.slice()) component.destroyNow();
  }
}

export class Scene extends Node {
  get scene(): Node {
    return this;
  }
}

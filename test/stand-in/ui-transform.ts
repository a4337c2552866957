import { Component } from './component';
import { ccclass, executionOrder, property } from './decorators';
import { Size, Vec2, Vec3 } from './math';
import type { Node } from './node';
import { NodeEventType } from './node-event-type';

@ccclass('cc.UITransform')
@executionOrder(110)
export class UITransform extends Component {
  @property private _size = new Size(100, 100);
  @property private _anchor = new Vec2(0.5, 0.5);

  readonly cameraPriority = 0;

  get contentSize() {
    return this._size;
  }
  set contentSize(size) {
    this.setContentSize(size);
  }
  get width() {
    return this._size.width;
  }
  set width(width) {
    this.setContentSize(width, this.height);
  }
  get height() {
    return this._size.height;
  }
  set height(height) {
    this.setContentSize(this.width, height);
  }
  get anchorPoint() {
    return this._anchor;
  }
  set anchorPoint(point) {
    this.setAnchorPoint(point);
  }
  get anchorX() {
    return this._anchor.x;
  }
  set anchorX(x) {
    this.setAnchorPoint(x, this.anchorY);
  }
  get anchorY() {
    return this._anchor.y;
  }
  set anchorY(y) {
    this.setAnchorPoint(this.anchorX, y);
  }

  setContentSize(width: number | Size, height = 0): void {
    const size = typeof width === 'number' ? new Size(width, height) : width;
    if (Math.abs(size.width - this.width) <= 1e-6 && Math.abs(size.height - this.height) <= 1e-6) return;
    Object.assign(this._size, size);
    this.node.emit(NodeEventType.SIZE_CHANGED);
  }

  setAnchorPoint(x: number | Vec2, y?: number): void {
    const point = new Vec2().set(x, y);
    if (point.x === this.anchorX && point.y === this.anchorY) return;
    this.node.emit(NodeEventType.ANCHOR_CHANGED, this._anchor.set(point));
  }

  convertToWorldSpaceAR(point: Vec3, out = new Vec3()) {
    return Vec3.transformMat4(out, point, this.node.worldMatrix);
  }
  convertToNodeSpaceAR(point: Vec3, out = new Vec3()) {
    return this.node.inverseTransformPoint(out, point);
  }

  hitTest(point: Vec2): boolean {
    for (let node: Node | null = this.node; node; node = node.parent) {
      const clips = node === this.node || node.getComponent('cc.Mask')?.enabled;
      if (clips && !transformOf(node).contains(point)) return false;
    }
    return true;
  }

  private contains(point: Vec2): boolean {
    const scale = this.node.worldScale;
    const local = this.convertToNodeSpaceAR(new Vec3(point.x, point.y));
    const x = local.x + this.anchorX * this.width;
    const y = local.y + this.anchorY * this.height;
    return scale.x * scale.y !== 0 && x >= 0 && y >= 0 && x <= this.width && y <= this.height;
  }
}

export const transformOf = (node: Node): UITransform => node.getComponent(UITransform);

/** The names that differ between the two axes. */
export const AXES = [
  { at: 'x', size: 'width', anchor: 'anchorX' },
  { at: 'y', size: 'height', anchor: 'anchorY' },
] as const;
export type Axis = (typeof AXES)[number];

/** The left or bottom edge in the node's own space. */
export const lowEdge = (transform: UITransform, axis: Axis) => -transform[axis.anchor] * transform[axis.size];

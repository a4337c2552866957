import { Mat4, Vec3 } from 'cc';
import type { Node, UITransform } from 'cc';
import { Bounds } from '../core/virtual/batching/index';

const corner = new Vec3();
const rectangle = new Bounds();

/** Whether the node stays in its parent's plane. Outside it, what a node covers depends on the camera. */
export function liesFlat({ position, rotation }: Node): boolean {
  return position.z === 0 && rotation.x === 0 && rotation.y === 0;
}

/**
 * Where the content stands in the world. Parts keep their places as offsets from its origin, and their
 * bounds along its axes, so that neither changes while the list scrolls.
 */
export class ContentSpace {
  x = 0;
  y = 0;
  /** The content is not tilted out of the world's x-y plane. */
  level = true;
  /** The content's axes are the world's, so that offsets serve as bounds as they are. */
  private upright = true;
  private readonly matrix = new Mat4();

  /** Returns whether the content did more than move in its plane. */
  follow(content: Node): boolean {
    const now = content.worldMatrix;
    const was = this.matrix;
    this.x = now.m12;
    this.y = now.m13;
    const same =
      now.m00 === was.m00 &&
      now.m01 === was.m01 &&
      now.m02 === was.m02 &&
      now.m04 === was.m04 &&
      now.m05 === was.m05 &&
      now.m06 === was.m06 &&
      now.m08 === was.m08 &&
      now.m09 === was.m09 &&
      now.m10 === was.m10 &&
      now.m14 === was.m14;
    if (same) return false;
    was.set(now);
    this.level = now.m02 === 0 && now.m06 === 0;
    this.upright = now.m01 === 0 && now.m04 === 0;
    return true;
  }

  /** Sets `bounds` around offsets that are given along the world's axes. */
  encloseOffsets(bounds: Bounds, xs: readonly number[], ys: readonly number[], count: number): void {
    bounds.clear();
    if (this.upright) for (let at = 0; at < count; at++) bounds.addPoint(xs[at], ys[at]);
    else
      for (let at = 0; at < count; at++)
        bounds.addPoint(this.across(xs[at], ys[at]), this.up(xs[at], ys[at]));
  }

  /** Sets `bounds` to `from`, moved by an offset along the world's axes. */
  move(bounds: Bounds, from: Bounds, x: number, y: number): void {
    const across = this.across(x, y);
    const up = this.up(x, y);
    bounds.set(from.minX + across, from.minY + up, from.maxX + across, from.maxY + up);
  }

  /** Sets `bounds` around a box that is given in a node's own space. */
  enclose(bounds: Bounds, node: Node, box: Bounds): void {
    const matrix = node.worldMatrix;
    bounds.clear();
    for (let index = 0; index < 4; index++) {
      corner.set(index & 1 ? box.maxX : box.minX, index & 2 ? box.maxY : box.minY, 0).transformMat4(matrix);
      const x = corner.x - this.x;
      const y = corner.y - this.y;
      bounds.addPoint(this.across(x, y), this.up(x, y));
    }
  }

  encloseNode(bounds: Bounds, { node, width, height, anchorX, anchorY }: UITransform): void {
    rectangle.set(-anchorX * width, -anchorY * height, (1 - anchorX) * width, (1 - anchorY) * height);
    this.enclose(bounds, node, rectangle);
  }

  // The inverse matrix without its determinant, as a common scale does not change what overlaps.
  private across(x: number, y: number): number {
    return this.upright ? x : this.matrix.m05 * x - this.matrix.m04 * y;
  }

  private up(x: number, y: number): number {
    return this.upright ? y : this.matrix.m00 * y - this.matrix.m01 * x;
  }
}

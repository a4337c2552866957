import { Mat4, Vec3 } from 'cc';
import type { Node, UITransform } from 'cc';
import type { Bounds } from '../core/virtual/batching/index';

const corner = new Vec3();

/**
 * Where the content stands in the world. Parts keep their vertices as offsets from its origin, and their
 * bounds along its axes, so that neither changes while the list scrolls.
 */
export class ContentSpace {
  x = 0;
  y = 0;
  /** The content's axes are the world's, so that offsets serve as bounds as they are. */
  upright = true;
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
    this.upright = now.m01 === 0 && now.m04 === 0;
    return true;
  }

  /** Grows `bounds` by an offset from the content's origin. */
  addOffset(bounds: Bounds, x: number, y: number): void {
    const { m00, m01, m04, m05 } = this.matrix;
    // The inverse matrix without its determinant, as a common scale does not change what overlaps.
    if (this.upright) bounds.addPoint(x, y);
    else bounds.addPoint(m05 * x - m04 * y, m00 * y - m01 * x);
  }

  /** Sets `bounds` around a node's rectangle. */
  enclose(bounds: Bounds, transform: UITransform): void {
    const { width, height, anchorX, anchorY } = transform;
    const matrix = transform.node.worldMatrix;
    bounds.clear();
    for (let index = 0; index < 4; index++) {
      corner.set(((index & 1) - anchorX) * width, ((index >> 1) - anchorY) * height, 0).transformMat4(matrix);
      this.addOffset(bounds, corner.x - this.x, corner.y - this.y);
    }
  }
}

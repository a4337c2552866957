import { Vec2, Vec3 } from 'cc';
import type { EventTouch, Node, renderer, UITransform } from 'cc';

const point = new Vec2();

/** The topmost camera that draws `node` to the screen. */
function cameraOf(node: Node): renderer.scene.Camera | undefined {
  return node.scene.renderScene?.cameras
    .filter((camera) => camera.visibility & node.layer && camera.window?.swapchain)
    .sort((a, b) => b.priority - a.priority)[0];
}

/** Matrix arithmetic leaves noise in the last digits. */
function denoise(value: number): number {
  return Math.round(value * 1e6) / 1e6;
}

/**
 * Maps touches into a view as it stood when this was made: y-down from its top left. It goes through the
 * camera, as the engine's hit test does; `getUILocation` is wrong under one that has moved or zoomed.
 */
export class ViewSpace {
  // Where three points of the screen lie: its origin, and one pixel from there along each axis.
  private readonly origin: Vec3;
  private readonly right: Vec3;
  private readonly up: Vec3;

  constructor(view: UITransform) {
    const camera = cameraOf(view.node);
    const map = (x: number, y: number): Vec3 => {
      const at = new Vec3(x, y, 0);
      camera?.screenToWorld(at, at);
      view.convertToNodeSpaceAR(at, at);
      return at.set(at.x + view.anchorX * view.width, (1 - view.anchorY) * view.height - at.y, 0);
    };
    this.origin = map(0, 0);
    this.right = map(1, 0);
    this.up = map(0, 1);
  }

  /** The point is reused by the next call. */
  locate(event: EventTouch): Readonly<Vec2> {
    const { origin, right, up } = this;
    const { x, y } = event.getLocation(point);
    return point.set(
      denoise(origin.x + (right.x - origin.x) * x + (up.x - origin.x) * y),
      denoise(origin.y + (right.y - origin.y) * x + (up.y - origin.y) * y),
    );
  }
}

import { takeErrors } from './error-log';
import { Canvas, director, Layers, Node, Scene, UITransform, Vec3, type SpriteFrame } from 'cc';
import { backEnd } from '#back-end';
import type { TouchPhase } from './back-end';

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  w: number;
  h: number;
}

export interface Pixels {
  width: number;
  height: number;
  data: Uint8ClampedArray;
  /** Red, green, blue and alpha, from 0 to 255. */
  at(x: number, y: number): number[];
}

const DEFAULT_SIZE = 800;

/** Rounds away the noise of matrix arithmetic, and -0, so that rectangles compare with toEqual. */
const tidy = (value: number) => Math.round(value * 1e6) / 1e6 + 0;

/** A scene with a Canvas. One UI unit is one pixel, and points are y-down from the stage's top left. */
class Stage {
  readonly isReal: boolean = backEnd.isReal;
  /** The Canvas node. */
  root!: Node;
  width = 0;
  height = 0;
  private readonly fingers = new Map<number, Point>();

  async open(): Promise<void> {
    this.setSize(DEFAULT_SIZE, DEFAULT_SIZE);
    await this.changeScene();
  }

  async close(): Promise<void> {
    for (const id of [...this.fingers.keys()]) await this.cancel(id);
    this.show();
    for (const node of director.getScene()!.children) director.removePersistRootNode(node);
    director.runSceneImmediate(new Scene('Empty'));
  }

  /** Replaces the scene with a fresh one, which has a new root. */
  async changeScene(): Promise<void> {
    const scene = new Scene('Stage');
    this.root = new Node('Canvas');
    this.root.layer = Layers.Enum.UI_2D;
    this.root.parent = scene;
    backEnd.addCamera(this.root.addComponent(Canvas));
    this.fitRoot();
    director.runSceneImmediate(scene);
  }

  async resize(width: number, height: number): Promise<void> {
    this.setSize(width, height);
    this.fitRoot();
  }

  tick(frames = 1, dt = 1 / 60): void {
    for (let i = 0; i < frames; i++) backEnd.tick(dt);
  }

  /** A UI node, anchored at its centre, that covers `box` of the stage whatever its parent. */
  box({ x, y, w, h }: Box, parent: Node = this.root, name = 'Box'): Node {
    const node = new Node(name);
    node.layer = Layers.Enum.UI_2D;
    node.addComponent(UITransform).setContentSize(w, h);
    node.parent = parent;
    node.setWorldPosition(x + w / 2, this.height - y - h / 2, 0);
    return node;
  }

  /** The bounds of the node's own rectangle, without its children. */
  rectOf(node: Node): Box {
    const transform = node.getComponent(UITransform)!;
    const { width, height, anchorX, anchorY } = transform;
    const corners = [0, 1].flatMap((u) =>
      [0, 1].map((v) =>
        transform.convertToWorldSpaceAR(new Vec3((u - anchorX) * width, (v - anchorY) * height)),
      ),
    );
    const xs = corners.map((corner) => corner.x);
    const ys = corners.map((corner) => this.height - corner.y);
    const x = Math.min(...xs);
    const y = Math.min(...ys);
    return { x: tidy(x), y: tidy(y), w: tidy(Math.max(...xs) - x), h: tidy(Math.max(...ys) - y) };
  }

  async down(x: number, y: number, id = 0): Promise<void> {
    this.fingers.set(id, { x, y });
    backEnd.touch('start', x, y, id);
  }

  async move(x: number, y: number, id = 0): Promise<void> {
    Object.assign(this.finger(id), { x, y });
    backEnd.touch('move', x, y, id);
  }

  async up(id = 0): Promise<void> {
    this.lift('end', id);
  }

  async cancel(id = 0): Promise<void> {
    this.lift('cancel', id);
  }

  /** `deltaY` is the browser's: positive scrolls down. */
  async wheel(x: number, y: number, deltaY: number): Promise<void> {
    backEnd.wheel(x, y, deltaY);
  }

  /** Down, one frame, up. */
  async tap(x: number, y: number): Promise<void> {
    await this.down(x, y);
    this.tick();
    await this.up();
  }

  /** Down, then one move and one tick a frame, then up. */
  async drag(from: Point, to: Point, { frames = 10, release = true } = {}): Promise<void> {
    await this.down(from.x, from.y);
    for (let i = 1; i <= frames; i++) {
      await this.move(from.x + ((to.x - from.x) * i) / frames, from.y + ((to.y - from.y) * i) / frames);
      this.tick();
    }
    if (release) await this.up();
  }

  hide(): void {
    backEnd.setHidden(true);
  }

  show(): void {
    backEnd.setHidden(false);
  }

  whiteFrame(): SpriteFrame {
    return backEnd.whiteFrame();
  }

  /** Saves the last frame drawn into the folder that GLIDE_SHOTS names. Does nothing on the stand-in. */
  screenshot(name: string): Promise<void> {
    return backEnd.screenshot(name);
  }

  /** The last frame drawn. Real engine only. */
  pixels(): Pixels {
    const { width, height, data } = backEnd.pixels();
    const at = (x: number, y: number) => {
      const start = 4 * (Math.floor(y) * width + Math.floor(x));
      return Array.from(data.subarray(start, start + 4));
    };
    return { width, height, data, at };
  }

  /** In the last frame drawn. Real engine only. */
  drawCalls(): number {
    return backEnd.drawCalls();
  }

  /** The errors logged since the last call. Any left at the end fail the test. */
  takeErrors(): string[] {
    return takeErrors();
  }

  private setSize(width: number, height: number): void {
    if (width === this.width && height === this.height) return;
    Object.assign(this, { width, height });
    backEnd.resize(width, height);
  }

  private fitRoot(): void {
    this.root.setPosition(this.width / 2, this.height / 2, 0);
    this.root.getComponent(UITransform)!.setContentSize(this.width, this.height);
  }

  private finger(id: number): Point {
    const point = this.fingers.get(id);
    if (!point) throw new Error(`Finger ${id} is not down.`);
    return point;
  }

  private lift(phase: TouchPhase, id: number): void {
    const { x, y } = this.finger(id);
    this.fingers.delete(id);
    backEnd.touch(phase, x, y, id);
  }
}

export const stage = new Stage();

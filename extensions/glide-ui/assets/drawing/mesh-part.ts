import type { Label, Material, MeshBuffer, Node, RenderData, Sprite } from 'cc';
import { Bounds } from '../core/virtual/batching/index';
import type { ContentSpace } from './content-space';
import { Submission } from './engine-walk';
import type { Batcher } from './engine-walk';
import type { RowPart } from './row-part';

/** Floats in a stock vertex: x, y, z, u, v, r, g, b, a. */
const STRIDE = 9;
const ALPHA = 8;

/** Hands out typed arrays of an exact length from one buffer, without allocating twice for a length. */
class Views<View extends Float64Array | Uint16Array> {
  private byLength = new Map<number, View>();

  constructor(private whole: View) {}

  sized(length: number): View {
    if (length > this.whole.length) {
      this.whole = new (this.whole.constructor as new (length: number) => View)(length * 2);
      this.byLength.clear();
    }
    let view = this.byLength.get(length);
    if (!view) this.byLength.set(length, (view = this.whole.subarray(0, length) as View));
    return view;
  }
}

const exactVertices = new Views(new Float64Array(0));

/**
 * A Sprite or Label whose mesh is kept between frames. The engine rebuilds every vertex of a moving
 * renderer from its world matrix; here a scroll step costs one addition for each.
 */
export class MeshPart implements RowPart {
  readonly node: Node;
  readonly bounds = new Bounds();
  texture = 0;
  material: Material | null = null;
  run = 0;
  next: RowPart | null = null;
  visible = false;

  private readonly submission = new Submission();
  private readonly indexViews = new Views(new Uint16Array(0));
  private indices = this.indexViews.sized(0);
  private vertices: Float32Array = new Float32Array(0);
  private stride = STRIDE;
  private readonly offsetsX: number[] = [];
  private readonly offsetsY: number[] = [];
  private originX = 0;
  private originY = 0;
  private version = -1;
  private enabled = false;

  constructor(readonly renderer: Sprite | Label) {
    this.node = renderer.node;
  }

  /** Whether the renderer was marked for an update, or switched, since `capture`. */
  isStale(): boolean {
    const { renderer } = this;
    return renderer._dirtyVersion !== this.version || renderer.enabled !== this.enabled;
  }

  /** `flat` says that the node lies in the content's plane, where bounds tell what it can cover. */
  capture(batcher: Batcher, space: ContentSpace, opacity: number, flat: boolean): void {
    const { renderer, submission } = this;
    this.version = renderer._dirtyVersion;
    this.enabled = renderer.enabled;
    this.visible = submission.record(renderer);
    if (!this.visible) return;

    const data = submission.data as RenderData;
    const vertices = (this.vertices = data.chunk.vb);
    const { length } = vertices;
    const exact = exactVertices.sized(length);
    this.texture = data.dataHash;
    this.material = data.material;
    this.stride = data.floatStride;
    this.indices = this.indexViews.sized(data.indexCount);
    exact.set(vertices);
    // The engine's walk writes the opacity, except into glyphs, whose assembler overwrites this.
    if (this.stride === STRIDE) for (let at = ALPHA; at < length; at += STRIDE) exact[at] = opacity;
    submission.assemble(renderer, batcher, exact, this.indices);
    vertices.set(exact);
    this.keepPositions(exact, space);
    // A custom vertex shader can move a vertex anywhere.
    if (!flat || renderer.customMaterial) this.bounds.coverAll();
  }

  /** Draws this part and the rest of its run, as one batch. */
  drawRun(batcher: Batcher, space: ContentSpace): void {
    const { data, frame } = this.submission;
    batcher.commitComp(this.renderer, data, frame, NO_ASSEMBLER, null);
    this.fillRun(data!.chunk.meshBuffer, space.x, space.y);
  }

  private keepPositions(exact: Float64Array, space: ContentSpace): void {
    const { bounds, offsetsX, offsetsY, stride } = this;
    const originX = (this.originX = space.x);
    const originY = (this.originY = space.y);
    bounds.clear();
    for (let at = 0, index = 0, end = exact.length; at < end; at += stride, index++) {
      space.addOffset(
        bounds,
        (offsetsX[index] = exact[at] - originX),
        (offsetsY[index] = exact[at + 1] - originY),
      );
    }
  }

  private fillRun(buffer: MeshBuffer, x: number, y: number): void {
    const { iData } = buffer;
    let indexOffset = buffer.indexOffset;
    for (let part = this as MeshPart | null; part !== null; part = part.next as MeshPart | null) {
      if (part.originX !== x) shift(part.vertices, 0, part.stride, part.offsetsX, (part.originX = x));
      if (part.originY !== y) shift(part.vertices, 1, part.stride, part.offsetsY, (part.originY = y));
      iData.set(part.indices, indexOffset);
      indexOffset += part.indices.length;
    }
    buffer.indexOffset = indexOffset;
  }
}

/** `commitComp` only has to open the batch: `fillRun` fills it. */
const NO_ASSEMBLER = { fillBuffers: (): void => undefined };

function shift(
  vertices: Float32Array,
  start: number,
  stride: number,
  offsets: number[],
  origin: number,
): void {
  for (let at = start, index = 0, end = vertices.length; at < end; at += stride) {
    vertices[at] = offsets[index++] + origin;
  }
}

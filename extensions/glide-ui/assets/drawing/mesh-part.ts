import type { Label, Material, MeshBuffer, Node, RenderData, renderer as scene, Sprite } from 'cc';
import { Bounds } from '../core/virtual/batching/index';
import type { ContentSpace } from './content-space';
import { Submission } from './engine-walk';
import type { Batcher } from './engine-walk';
import { hasStockEffect, sharedEquivalent } from './materials';
import type { RowPart } from './row-part';

/** Floats in a stock vertex: x, y, z, u, v, r, g, b, a. */
const STRIDE = 9;
const ALPHA = 8;
const NEVER = -2;

/** What a node's ancestors add to its drawing. */
export interface Look {
  readonly opacity: number;
  /** A colour or an opacity has changed here or above in this frame. */
  readonly recoloured: boolean;
  /** The node lies in the content's plane, where bounds tell what it can cover. */
  readonly flat: boolean;
}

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
  run: RowPart['run'] = null;
  next: RowPart | null = null;
  visible = false;

  private readonly submission = new Submission();
  private readonly indexViews = new Views(new Uint16Array(0));
  private indices = this.indexViews.sized(0);
  private vertices: Float32Array = new Float32Array(0);
  private stride = STRIDE;
  // The vertices as offsets from the node, the node as an offset from the content, and where it last drew.
  private readonly offsetsX: number[] = [];
  private readonly offsetsY: number[] = [];
  private readonly ownBounds = new Bounds();
  private x = 0;
  private y = 0;
  private writtenX = 0;
  private writtenY = 0;
  private version = NEVER;
  private enabled = false;
  /** The pass of a material instance, which can change without the renderer being marked. */
  private ownPass: scene.Pass | null = null;
  private ownPassHash = 0;

  constructor(readonly renderer: Sprite | Label) {
    this.node = renderer.node;
  }

  /** Whether the renderer was marked for an update, or switched, since `capture`. */
  isStale(): boolean {
    const { renderer } = this;
    return (
      renderer._dirtyVersion !== this.version ||
      renderer.enabled !== this.enabled ||
      (this.ownPass !== null && this.ownPass.hash !== this.ownPassHash)
    );
  }

  capture(batcher: Batcher, space: ContentSpace, look: Look): void {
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
    this.takeMaterial(data.material);
    this.stride = data.floatStride;
    this.indices = this.indexViews.sized(data.indexCount);
    exact.set(vertices);
    this.writeOpacity(exact, look.opacity);
    submission.assemble(renderer, batcher, exact, this.indices);
    // Glyphs round their opacity to 8 bits. The engine's walk overrules that in the frame of a change only.
    if (look.recoloured && look.opacity < 1) {
      this.writeOpacity(exact, look.opacity);
      this.version = NEVER;
    }
    vertices.set(exact);
    this.keepPositions(exact, space);
    if (!look.flat || !hasStockEffect(data.material)) this.ownBounds.coverAll();
    this.follow(space);
  }

  /** Catches up with a node that has only moved within the content. */
  follow(space: ContentSpace): void {
    const { m12, m13 } = this.node.worldMatrix;
    space.move(this.bounds, this.ownBounds, (this.x = m12 - space.x), (this.y = m13 - space.y));
  }

  /** Draws this part and the rest of its run, as one batch. */
  drawRun(batcher: Batcher, space: ContentSpace): void {
    const { data, frame } = this.submission;
    batcher.commitComp(this.renderer, data, frame, NO_ASSEMBLER, null);
    this.fillRun(data!.chunk.meshBuffer, space.x, space.y);
  }

  private takeMaterial(material: Material | null): void {
    this.material = material && sharedEquivalent(material);
    this.ownPass = material?.parent ? material.passes[0] : null;
    this.ownPassHash = this.ownPass?.hash ?? 0;
  }

  private writeOpacity(exact: Float64Array, opacity: number): void {
    if (this.stride !== STRIDE) return;
    for (let at = ALPHA, end = exact.length; at < end; at += STRIDE) exact[at] = opacity;
  }

  private keepPositions(exact: Float64Array, space: ContentSpace): void {
    const { ownBounds, offsetsX, offsetsY, stride } = this;
    const { m12, m13 } = this.node.worldMatrix;
    let count = 0;
    for (let at = 0, end = exact.length; at < end; at += stride) {
      offsetsX[count] = exact[at] - m12;
      offsetsY[count++] = exact[at + 1] - m13;
    }
    space.encloseOffsets(ownBounds, offsetsX, offsetsY, count);
    this.writtenX = m12;
    this.writtenY = m13;
  }

  private fillRun(buffer: MeshBuffer, contentX: number, contentY: number): void {
    const { iData } = buffer;
    let indexOffset = buffer.indexOffset;
    for (let part = this as MeshPart | null; part !== null; part = part.next as MeshPart | null) {
      const x = contentX + part.x;
      const y = contentY + part.y;
      if (x !== part.writtenX) shift(part.vertices, 0, part.stride, part.offsetsX, (part.writtenX = x));
      if (y !== part.writtenY) shift(part.vertices, 1, part.stride, part.offsetsY, (part.writtenY = y));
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

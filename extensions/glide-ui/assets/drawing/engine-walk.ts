// Every use of the engine's 2D batcher beyond its documented interface is in this file, behind `canDrawChildren`.
import { director, Label, Node, Sprite, sys, UIRenderer } from 'cc';
import type { IAssembler, RenderData, UI } from 'cc';

export type Batcher = UI;
export type Frame = Parameters<Batcher['commitComp']>[2];
export type NodeDrawState = Node['_uiProps'];

/** False on native, whose batcher is not in JavaScript, and on any engine that looks different. */
export function canDrawChildren(node: Node): boolean {
  const batcher = director.root?.batcher2D;
  return (
    !sys.isNative &&
    typeof batcher?.walk === 'function' &&
    typeof batcher.commitComp === 'function' &&
    typeof node._static === 'boolean' &&
    typeof node._uiProps.applyOpacity === 'function'
  );
}

/**
 * Has `draw` called in place of the engine's walk over the node's children; null gives them back.
 * The walk reads `_static` just before it descends, with the stencil and the opacity set up for the
 * children, and stops if it is true. An engine that never reads it keeps drawing them itself.
 */
export function drawChildrenWith(node: Node, draw: ((batcher: Batcher) => void) | null): void {
  const drawAndStop = (): boolean => {
    draw!(director.root!.batcher2D);
    return true;
  };
  Object.defineProperty(
    node,
    '_static',
    draw
      ? { configurable: true, enumerable: false, get: drawAndStop }
      : { configurable: true, enumerable: true, writable: true, value: false },
  );
}

export function drawStateOf(node: Node): NodeDrawState {
  return node._uiProps;
}

/** Whether the renderer draws as a stock Sprite or Label does: one mesh, which changes only when marked. */
export function drawsStockMesh(renderer: unknown): renderer is Sprite | Label {
  const stock = renderer instanceof Sprite ? Sprite : renderer instanceof Label ? Label : null;
  if (!stock) return false;
  const own = renderer as UIRenderer;
  const base: UIRenderer = stock.prototype;
  return (
    typeof own._dirtyVersion === 'number' &&
    own.fillBuffers === base.fillBuffers &&
    own['_render'] === base['_render'] &&
    own['_flushAssembler'] === base['_flushAssembler']
  );
}

/** Stands in for the batcher to learn what a stock renderer would submit. */
export class Submission {
  data: RenderData | null = null;
  frame: Frame = null;
  private assembler: IAssembler | null = null;

  /** False when the renderer has nothing to draw. */
  record(renderer: UIRenderer): boolean {
    this.data = null;
    if (renderer.enabled) renderer.fillBuffers(this as unknown as Batcher);
    return this.data !== null;
  }

  commitComp(_renderer: UIRenderer, data: RenderData | null, frame: Frame, assembler: IAssembler): void {
    this.data = data && data.chunk && data.isValid() ? data : null;
    this.frame = frame;
    this.assembler = assembler;
  }

  /**
   * Runs the renderer's own assembler into the given arrays instead of the engine's buffers.
   * Doubles keep the positions exact, so that moving them later rounds as the engine would.
   */
  assemble(renderer: UIRenderer, batcher: Batcher, vertices: Float64Array, indices: Uint16Array): void {
    const data = this.data!;
    const { chunk } = data;
    const { vb, meshBuffer } = chunk;
    const { iData, indexOffset } = meshBuffer;
    chunk.vb = vertices as unknown as Float32Array;
    meshBuffer.iData = indices;
    meshBuffer.indexOffset = 0;
    // A sprite skips its positions unless told; a label always writes them.
    if (renderer instanceof Sprite) data.vertDirty = true;
    try {
      this.assembler!.fillBuffers!(renderer, batcher);
    } finally {
      chunk.vb = vb;
      meshBuffer.iData = iData;
      meshBuffer.indexOffset = indexOffset;
    }
  }
}

/** A node outside the scene that the engine's walk accepts all the same. */
function detachedNode(): Node {
  return Object.defineProperty(new Node(), 'activeInHierarchy', { value: true });
}

/**
 * Calls `paint` at this point of the engine's drawing order. That is at once, or, while any Sorting2D
 * is enabled in the game, when the engine flushes its queue of renderers.
 */
export class PaintSlot {
  private readonly node = detachedNode();

  constructor(paint: (batcher: Batcher) => void) {
    const renderer = this.node.addComponent(UIRenderer);
    renderer.fillBuffers = paint as UIRenderer['fillBuffers'];
    this.node._uiProps.uiComp = renderer;
  }

  submit(batcher: Batcher): void {
    batcher.walk(this.node);
  }
}

/** Lets the engine draw one subtree of a row, under the opacity that the nodes above it give. */
export class SubtreeSlot {
  private readonly parent = detachedNode();

  constructor(subtree: Node) {
    this.parent.children.push(subtree);
  }

  setOpacity(opacity: number, recoloured: boolean): void {
    this.parent._uiProps.localOpacity = opacity;
    this.parent._uiProps.colorDirty = recoloured;
  }

  submit(batcher: Batcher): void {
    batcher.walk(this.parent);
  }
}

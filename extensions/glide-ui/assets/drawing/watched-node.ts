import { UIRenderer } from 'cc';
import type { Component, Node, Quat, Vec3 } from 'cc';
import type { DrawOrder } from '../core/virtual/batching/index';
import { liesFlat } from './content-space';
import type { ContentSpace } from './content-space';
import { drawsStockMesh, drawStateOf } from './engine-walk';
import type { Batcher, NodeDrawState } from './engine-walk';
import { MeshPart } from './mesh-part';
import type { Look } from './mesh-part';
import type { RowPart } from './row-part';
import { SubtreePart, takesOverSubtree } from './subtree-part';

/** The engine skips a subtree whose opacity is this close to 0. */
const INVISIBLE = 1e-6;

/** What holds for every node in one frame. */
export interface DrawPass {
  readonly batcher: Batcher;
  readonly space: ContentSpace;
  /** The engine is sorting renderers by Sorting2D, between one Mask and the next. */
  readonly sorted: boolean;
}

/**
 * What was last drawn for a node of a row. Rows change without telling the list, so every frame compares
 * each shown node with this record. That costs far less than drawing it anew, and unlike listeners it
 * cannot be switched off by a row's own scripts.
 */
export class WatchedNode implements Look {
  opacity = 1;
  recoloured = false;
  flat = true;
  /** In this frame the meshes here and below have to be built anew. */
  changed = false;

  private readonly state: NodeDrawState;
  private readonly nodeChildren: readonly Node[];
  private readonly components: readonly Component[];
  private readonly position: Readonly<Vec3>;
  private readonly rotation: Readonly<Quat>;
  private readonly scale: Readonly<Vec3>;

  private children: WatchedNode[] = [];
  private mesh: MeshPart | null = null;
  private subtree: SubtreePart | null = null;
  private renderer: NodeDrawState['uiComp'] = null;
  private componentCount = -1;
  private lastComponent: Component | undefined = undefined;
  private shown = false;
  private moved = false;
  /** The opacity relative to the content's. */
  private fade = 1;
  private x = 0;
  private y = 0;
  private z = 0;
  private turnX = 0;
  private turnY = 0;
  private turnZ = 0;
  private turnW = 1;
  private scaleX = 1;
  private scaleY = 1;
  private scaleZ = 1;

  constructor(readonly node: Node) {
    // The engine changes these objects in place.
    this.state = drawStateOf(node);
    this.nodeChildren = node.children;
    this.components = node.components;
    this.position = node.position;
    this.rotation = node.rotation;
    this.scale = node.scale;
  }

  /** Brings the parts under this node up to date. Returns whether the draw order has to be planned anew. */
  refreshChildren(pass: DrawPass): boolean {
    const { nodeChildren } = this;
    const count = nodeChildren.length;
    let changed = count !== this.children.length;
    if (changed) this.matchChildren();
    for (let index = 0; index < count; index++) {
      if (this.children[index].node !== nodeChildren[index]) {
        this.matchChildren();
        changed = true;
      }
      if (this.children[index].refresh(pass, this)) changed = true;
    }
    return changed;
  }

  /** Adds the parts of each child to `order` as one row. */
  addRows(order: DrawOrder<RowPart>): void {
    const { children } = this;
    for (let index = 0; index < children.length; index++) {
      if (!children[index].shown) continue;
      children[index].addParts(order);
      order.endRow();
    }
  }

  private addParts(order: DrawOrder<RowPart>): void {
    const { children, mesh, subtree } = this;
    if (subtree !== null) return order.add(subtree);
    if (mesh !== null && mesh.visible) order.add(mesh);
    for (let index = 0; index < children.length; index++) {
      if (children[index].shown) children[index].addParts(order);
    }
  }

  private refresh(pass: DrawPass, parent: WatchedNode): boolean {
    if (!this.node.activeInHierarchy) return this.hide();
    const { components, position, rotation, scale } = this;
    const changed = (this.changed =
      (this.recoloured = parent.recoloured || this.state.colorDirty) ||
      parent.changed ||
      !this.shown ||
      position.z !== this.z ||
      rotation.x !== this.turnX ||
      rotation.y !== this.turnY ||
      rotation.z !== this.turnZ ||
      rotation.w !== this.turnW ||
      scale.x !== this.scaleX ||
      scale.y !== this.scaleY ||
      scale.z !== this.scaleZ ||
      components.length !== this.componentCount ||
      (this.componentCount > 0 && components[this.componentCount - 1] !== this.lastComponent));
    const moved = (this.moved = changed || parent.moved || position.x !== this.x || position.y !== this.y);
    if (moved && !this.show(parent)) return this.hide();

    const { mesh, subtree } = this;
    if (subtree !== null) {
      subtree.measure(pass.space, this.flat && !pass.sorted);
      return true;
    }
    // In a tilted plane a move also changes the depth, which a kept mesh does not follow.
    const captured =
      mesh !== null && (changed || (moved && !(this.flat && pass.space.level)) || mesh.isStale());
    if (captured) mesh.capture(pass.batcher, pass.space, this);
    else if (moved) mesh?.follow(pass.space);
    const isLeaf = this.nodeChildren.length === 0 && this.children.length === 0;
    return (!isLeaf && this.refreshChildren(pass)) || moved || captured;
  }

  /** Takes in the node's present state, as the engine's walk does. Returns whether it can be seen. */
  private show(parent: WatchedNode): boolean {
    const { state, components, position, rotation, scale } = this;
    const { localOpacity, uiComp } = state;
    const alpha = uiComp instanceof UIRenderer ? uiComp.color.a / 255 : 1;
    this.fade = parent.fade * (alpha * localOpacity);
    this.opacity = parent.opacity * (alpha * localOpacity);
    if (this.opacity <= INVISIBLE) return false;

    const lastComponent = components[components.length - 1];
    if (
      uiComp !== this.renderer ||
      components.length !== this.componentCount ||
      lastComponent !== this.lastComponent
    ) {
      this.renderer = uiComp;
      this.componentCount = components.length;
      this.lastComponent = lastComponent;
      this.choosePart();
    }
    this.x = position.x;
    this.y = position.y;
    this.z = position.z;
    this.turnX = rotation.x;
    this.turnY = rotation.y;
    this.turnZ = rotation.z;
    this.turnW = rotation.w;
    this.scaleX = scale.x;
    this.scaleY = scale.y;
    this.scaleZ = scale.z;
    this.flat = parent.flat && liesFlat(this.node);
    if (this.subtree !== null) {
      this.subtree.slot.setOpacity(parent.fade, parent.recoloured);
    } else {
      state.applyOpacity(parent.opacity * alpha);
      state.colorDirty = false;
    }
    return (this.shown = true);
  }

  private hide(): boolean {
    const { shown } = this;
    this.shown = false;
    return shown;
  }

  private choosePart(): void {
    const { renderer } = this;
    const isStock = drawsStockMesh(renderer);
    const cause = this.components.find(takesOverSubtree) ?? (isStock ? null : renderer);
    this.subtree = cause ? new SubtreePart(cause) : null;
    this.mesh = isStock && !cause ? new MeshPart(renderer) : null;
    if (cause) this.children = [];
  }

  private matchChildren(): void {
    const known = new Map<Node, WatchedNode>();
    this.children.forEach((child) => known.set(child.node, child));
    this.children = this.nodeChildren.map((node) => known.get(node) ?? new WatchedNode(node));
  }
}

import { Canvas, isValid, Node, UITransform } from 'cc';
import { EDITOR_NOT_IN_PREVIEW } from 'cc/env';
import { planRestack } from '../core/index';
import type { Restack } from '../core/index';
import { requestLayout } from '../support/frame-loop';
import { AncestorDouble } from './ancestor-double';
import { clonedSeats, GlideSeat, homeChildren, homeParent, outposts } from './glide-seat';
import { isScrollBar, isScrollContent, refreshTouchMasks } from './helper-nodes';
import { layoutQueue } from './layout-queue';

export interface Layered {
  readonly layer: number | null;
  readonly order: number | null;
}

const Events = Node.EventType;
const TREE_EVENTS = [Events.CHILD_ADDED, Events.CHILD_REMOVED, Events.SIBLING_ORDER_CHANGED];

/** A scroll view's content draws nothing, and has to stay its child. */
function takesPart(node: Node): boolean {
  return isValid(node, true) && !isScrollContent(node);
}

function sameMove(a: Restack<Node>, b: Restack<Node>): boolean {
  const sameWay =
    a.skipped.length === b.skipped.length && a.skipped.every((node, i) => node === b.skipped[i]);
  return sameWay && a.node === b.node && a.host === b.host && a.after === b.after;
}

/**
 * Makes the engine draw and hit in the order of the layers. The engine knows only tree order, so the nodes that
 * the core finds out of order are moved, and no others.
 */
class LayerOrder {
  private readonly members = new Map<Node, Layered>();
  private readonly scopes = new WeakSet<Node>();
  /** Every ancestor of a member within its scope. */
  private watched = new Set<Node>();
  private moves: Restack<Node>[] = [];
  private seats: GlideSeat[] = [];
  private doubles: AncestorDouble[] = [];
  private changed = false;
  private moving = false;

  /** Gives a node a layer, or with null takes it away. */
  set(node: Node, layered: Layered | null): void {
    if (layered) this.members.set(node, layered);
    else this.members.delete(node);
    this.invalidate();
  }

  /** Layers inside a scope are compared only with each other. */
  addScope(node: Node): void {
    this.scopes.add(node);
    this.invalidate();
  }

  layoutNow(): void {
    // The editor would save the moves.
    if (!this.changed || EDITOR_NOT_IN_PREVIEW) return;
    clonedSeats.layoutNow();
    // Layout comes first, for the helper nodes and Masks that it adds.
    layoutQueue.layoutNow();
    this.changed = false;
    const moves = this.plan();
    const same =
      moves.length === this.moves.length && moves.every((move, i) => sameMove(move, this.moves[i]));
    if (same && this.seats.every((seat) => isValid(seat) && seat.occupied)) return;
    this.moving = true;
    try {
      this.undo();
      this.apply(moves);
    } finally {
      this.moving = false;
    }
  }

  private invalidate(): void {
    if (this.moving || EDITOR_NOT_IN_PREVIEW) return;
    this.changed = true;
    requestLayout(this);
  }

  private plan(): Restack<Node>[] {
    const roots = new Set<Node>();
    const holders = new Set<Node>();
    this.members.forEach((_, member) => {
      let node = isValid(member, true) ? homeParent(member) : null;
      while (node && !holders.has(node)) {
        holders.add(node);
        const parent: Node | null = homeParent(node);
        const isRoot = this.scopes.has(node) || !parent?.parent || node.getComponent(Canvas) !== null;
        if (isRoot) roots.add(node);
        node = isRoot ? null : parent;
      }
    });
    this.watch(holders);

    let moves: Restack<Node>[] = [];
    roots.forEach((root) => {
      const opens = (node: Node): boolean => node === root || (holders.has(node) && !roots.has(node));
      const tree = {
        childrenOf: (node: Node) => (opens(node) ? homeChildren(node).filter(takesPart) : []),
        layerOf: (node: Node) => this.members.get(node)?.layer ?? null,
        orderOf: (node: Node) => this.members.get(node)?.order ?? null,
        isScrollBar,
      };
      if (root.getComponent(UITransform)) moves = moves.concat(planRestack(root, tree));
    });
    return moves;
  }

  private watch(holders: Set<Node>): void {
    this.watched.forEach((node) => !holders.has(node) && isValid(node) && node.targetOff(this));
    holders.forEach((node) => {
      if (!this.watched.has(node)) TREE_EVENTS.forEach((type) => node.on(type, this.invalidate, this));
    });
    this.watched = holders;
  }

  /** A lifted node leaves with its ancestor at once, since the tree that lodges it may be destroyed next. */
  private followAncestor(ancestor: Node, seat: GlideSeat): void {
    if (!this.moving && isValid(ancestor, true) && isValid(seat, true)) seat.vacate();
  }

  private undo(): void {
    this.doubles.forEach((double) => double.release());
    this.seats.forEach((seat) => isValid(seat) && seat.vacate());
    this.doubles = [];
    this.seats = [];
  }

  private apply(moves: Restack<Node>[]): void {
    this.moves = moves;
    this.seats = moves.map(({ node, host }) => GlideSeat.keepPlaceOf(node, node.parent ?? host));
    const outpostOf = new Map<Node, Node>();
    moves.forEach(({ node, host, skipped, after }, i) => {
      const seat = this.seats[i];
      let parent = host;
      skipped.forEach((ancestor) => {
        const double = new AncestorDouble(ancestor, parent);
        this.doubles.push(double);
        ancestor.on(Events.PARENT_CHANGED, () => this.followAncestor(ancestor, seat), double);
        parent = double.node;
        seat.outpost = seat.outpost ?? parent;
      });
      node.parent = seat.lodging = parent;
      if (seat.outpost) {
        refreshTouchMasks(node);
        outposts.add(seat.outpost);
        parent.on(Events.CHILD_REMOVED, this.invalidate, this);
      }

      const moved = seat.outpost ?? node;
      outpostOf.set(node, moved);
      const index = after ? (outpostOf.get(after) ?? after).getSiblingIndex() + 1 : 0;
      moved.setSiblingIndex(moved.getSiblingIndex() < index ? index - 1 : index);
    });
  }
}

export const layerOrder = new LayerOrder();

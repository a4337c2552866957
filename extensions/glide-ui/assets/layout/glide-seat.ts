import { _decorator, Component, instantiate, isValid, Node } from 'cc';
import { requestLayout } from '../support/frame-loop';
import { createHelper, isScrollBar, refreshTouchMasks } from './helper-nodes';

const { ccclass, menu, property } = _decorator;

/** The outermost stand-ins, which are no parent's own children. */
export const outposts = new WeakSet<Node>();
const seatsByGuest = new WeakMap<Node, GlideSeat>();
const seatsByNode = new WeakMap<Node, GlideSeat>();

/** Seats that came with a clone, and wait until the engine has finished activating it. */
export const clonedSeats = {
  waiting: [] as GlideSeat[],
  layoutNow(): void {
    this.waiting.splice(0).forEach((seat) => seat.vacateClone());
  },
};

/** Keeps the place of a node that layers have moved, so that layout still sees the tree as it was built. */
@ccclass('GlideSeat')
@menu('hidden:Glide UI/Seat')
export class GlideSeat extends Component {
  // Serialised so that a clone of the tree can undo the move.
  @property({ type: Node, visible: false })
  guest: Node | null = null;
  /** The outermost of the stand-ins for the guest's ancestors, if it needed any. */
  @property({ type: Node, visible: false })
  outpost: Node | null = null;

  /** The parent that the guest was given. Null in a clone. */
  lodging: Node | null = null;

  /** Puts a seat where `guest` stands. */
  static keepPlaceOf(guest: Node, parent: Node): GlideSeat {
    const node = createHelper('seat', parent);
    const seat = node.addComponent(GlideSeat);
    node.setSiblingIndex(guest.getSiblingIndex());
    seat.guest = guest;
    seat.lodging = parent;
    seatsByGuest.set(guest, seat);
    seatsByNode.set(node, seat);
    return seat;
  }

  /** False once the guest has been destroyed, or moved by its owner. */
  get occupied(): boolean {
    return isValid(this.guest) && this.guest?.parent === this.lodging;
  }

  /** Brings the guest back and removes the helper nodes. */
  vacate(): void {
    const { node, guest, outpost } = this;
    if (guest && this.occupied) {
      guest.parent = node.parent;
      refreshTouchMasks(guest);
      const index = node.getSiblingIndex();
      if (node.parent) guest.setSiblingIndex(guest.getSiblingIndex() < index ? index - 1 : index);
    }
    if (guest && seatsByGuest.get(guest) === this) seatsByGuest.delete(guest);
    this.guest = this.outpost = null;
    [outpost, node].forEach((helper) => helper?.isValid && helper.destroy() && helper.removeFromParent());
  }

  /** A seat in a clone belongs to no plan. It gives up its guest, and layers start again. */
  vacateClone(): void {
    const guest = isValid(this, true) ? this.guest : null;
    if (!guest) return;
    if (!isValid(guest)) return this.vacate();
    // A guest that has a seat elsewhere had been moved out of the part that was cloned.
    const leftBehind = seatsByGuest.has(guest);
    const own = (this.guest = leftBehind ? instantiate(guest) : guest);
    if (leftBehind) this.outpost = null;
    this.lodging = own.parent;
    this.vacate();
    // The cloned container makes bars of its own.
    if (isScrollBar(own)) own.destroy();
  }

  protected onLoad(): void {
    if (!this.guest) return;
    clonedSeats.waiting.push(this);
    requestLayout(clonedSeats);
  }

  protected onDestroy(): void {
    if (this.occupied) this.guest?.destroy();
    if (isValid(this.outpost)) this.outpost?.destroy();
  }
}

function seatOf(node: Node): GlideSeat | null {
  const seat = seatsByGuest.get(node);
  return seat && isValid(seat) && seat.occupied ? seat : null;
}

/** What holds the node's place among its siblings: its seat, or the node itself. */
export function placeOf(node: Node): Node {
  return seatOf(node)?.node ?? node;
}

/** The node's parent, had layers not moved it. */
export function homeParent(node: Node): Node | null {
  return placeOf(node).parent;
}

/** The node's children, had layers moved none. */
export function homeChildren(parent: Node): Node[] {
  const children: Node[] = [];
  parent.children.forEach((child) => {
    const seat = seatsByNode.get(child);
    if (seat?.guest && seat.occupied) children.push(seat.guest);
    else if (!seat && !seatOf(child) && !outposts.has(child)) children.push(child);
  });
  return children;
}

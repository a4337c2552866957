import { error } from 'cc';
import { GlideError } from '../core/index';
import { requestLayout } from '../support/frame-loop';

/** What the queue needs of a node's box. */
export interface Queued {
  queued: boolean;
  /** Reads the node into the element. */
  read(): void;
  /** Lays out the tree that this box belongs to. */
  layoutTree(): void;
  /** Writes the children's elements onto their nodes. */
  write(): void;
}

/** Wrapped text needs a second round; only sizes that chase each other need many. */
const MAX_ROUNDS = 32;

/** Brings all changed trees up to date in one job, so that nesting costs no frames. */
class LayoutQueue {
  running = false;

  private changed: Queued[] = [];
  private readonly arranged: Queued[] = [];

  add(box: Queued): void {
    if (box.queued) return;
    box.queued = true;
    if (this.changed.push(box) === 1) requestLayout(this);
  }

  noteArranged(box: Queued): void {
    this.arranged.push(box);
  }

  layoutNow(): void {
    if (this.running || this.changed.length === 0) return;
    this.running = true;
    for (let round = 0; round < MAX_ROUNDS && this.changed.length > 0; round++) this.runRound();
    this.running = false;
    if (this.changed.length === 0) return;
    // What is left waits for its next change.
    this.changed.splice(0).forEach((box) => (box.queued = false));
    error(
      new GlideError('The layout does not settle: something resizes a node each time that it is laid out.'),
    );
  }

  /** An error, also from a game's own listener, is logged and stops only the box that it came from. */
  private runRound(): void {
    // Reading a box may add others, which this same loop then reaches.
    const boxes = this.changed;
    for (let i = 0; i < boxes.length; i++) {
      boxes[i].queued = false;
      try {
        boxes[i].read();
      } catch (thrown) {
        error(thrown);
      }
    }
    this.changed = [];
    for (let i = 0; i < boxes.length; i++) {
      try {
        boxes[i].layoutTree();
      } catch (thrown) {
        error(thrown);
      }
    }

    // The core reports children first; nodes are written parents first.
    for (let box = this.arranged.pop(); box; box = this.arranged.pop()) {
      try {
        box.write();
      } catch (thrown) {
        error(thrown);
      }
    }
  }
}

export const layoutQueue = new LayoutQueue();

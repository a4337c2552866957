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
  private arranged: Queued[] = [];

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
    try {
      for (let round = 0; this.changed.length > 0; round++) {
        if (round === MAX_ROUNDS) {
          throw new GlideError(
            'The layout does not settle: something resizes a node each time that it is laid out.',
          );
        }
        this.runRound();
      }
    } finally {
      this.running = false;
      // After an error, what is left waits for its next change.
      if (this.changed.length > 0) this.changed.splice(0).forEach((box) => (box.queued = false));
    }
  }

  private runRound(): void {
    // Reading a box may add others, which this same loop then reaches.
    const boxes = this.changed;
    for (let i = 0; i < boxes.length; i++) {
      boxes[i].queued = false;
      boxes[i].read();
    }
    this.changed = [];
    for (let i = 0; i < boxes.length; i++) boxes[i].layoutTree();

    // The core reports children first; nodes are written parents first.
    const arranged = this.arranged;
    this.arranged = [];
    for (let i = arranged.length - 1; i >= 0; i--) arranged[i].write();
  }
}

export const layoutQueue = new LayoutQueue();

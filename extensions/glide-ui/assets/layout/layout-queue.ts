import { GlideError } from '../core/index';
import type { LayoutElement } from '../core/index';
import { requestLayout } from '../support/frame-loop';

/** What the queue needs of a node's box. */
export interface Queued {
  readonly element: LayoutElement;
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
  private changed = new Set<Queued>();
  private arranged: Queued[] = [];
  private running = false;

  add(box: Queued): void {
    this.changed.add(box);
    requestLayout(this);
  }

  noteArranged(box: Queued): void {
    this.arranged.push(box);
  }

  layoutNow(): void {
    if (this.running || this.changed.size === 0) return;
    this.running = true;
    try {
      for (let round = 0; this.changed.size > 0; round++) {
        if (round === MAX_ROUNDS) this.giveUp();
        this.runRound();
      }
    } finally {
      this.running = false;
    }
  }

  private runRound(): void {
    // Reading a box may add others, which this same loop then reaches.
    const boxes = this.changed;
    const read: Queued[] = [];
    boxes.forEach((box) => {
      boxes.delete(box);
      read.push(box);
      box.read();
    });
    read.forEach((box) => box.layoutTree());

    // The core reports children first; nodes are written parents first.
    const arranged = this.arranged;
    this.arranged = [];
    for (let i = arranged.length - 1; i >= 0; i--) arranged[i].write();
  }

  private giveUp(): never {
    this.changed = new Set();
    throw new GlideError(
      'The layout does not settle: something resizes a node each time that it is laid out.',
    );
  }
}

export const layoutQueue = new LayoutQueue();

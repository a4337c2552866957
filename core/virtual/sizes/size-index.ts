import { clamp } from '../../math';
import {
  blankSizes,
  forEachKnown,
  join,
  merge,
  Piece,
  PIECE_LENGTH,
  split,
  UNKNOWN,
  unknownRun,
} from './size-tree';
import type { Tree } from './size-tree';

/** Where a recent look-up ended. Scrolling asks about its neighbours next, which are a short walk away. */
class Finger {
  index = 0;
  start = 0;
  /** Where the next item starts. */
  end = 0;
  next: Finger = this;
}

/** One for each edge of the viewport and of its overscan. */
const FINGERS = 4;

/** Beyond this many items, the tree is quicker than a walk from a finger. */
const WALK_LIMIT = 16;

/**
 * The sizes of `count` items laid end to end, each followed by `gap`. An item counts as `estimate` until its
 * size is set. Opening is O(1); look-up, resize, insert and remove are O(log N).
 */
export class SizeIndex {
  count = 0;
  private estimate = 0;
  private gap = 0;
  private root: Tree = null;
  private piece: Piece | null = null;
  private pieceStart = 0;
  private readonly fingers = Array.from({ length: FINGERS }, () => new Finger());
  /** The one used last. */
  private finger = this.fingers[0];

  constructor() {
    this.fingers.forEach((finger, i) => (finger.next = this.fingers[(i + 1) % FINGERS]));
  }

  /** From the first item's start to the last one's end. */
  get total(): number {
    return this.root ? this.span(this.count, this.root.treeKnown, this.root.treeSum) - this.gap : 0;
  }

  setSpacing(estimate: number, gap: number): void {
    this.estimate = estimate;
    this.gap = gap;
    this.dropFingers();
  }

  /** Forgets every size. */
  reset(count: number): void {
    this.replaceTree(unknownRun(count));
    this.dropFingers();
  }

  /** The added items have unknown sizes. */
  splice(index: number, removed: number, added: number): void {
    const { head, tail } = split(this.root, index);
    this.replaceTree(join(join(head, unknownRun(added)), split(tail, removed).tail));
    this.dropFingers();
  }

  /** The size that was set, or `UNKNOWN`. */
  known(index: number): number {
    let piece = this.piece;
    if (piece === null || index < this.pieceStart || index >= this.pieceStart + piece.length) {
      piece = this.findPiece(index);
    }
    return piece.sizes === null ? UNKNOWN : piece.sizes[index - this.pieceStart];
  }

  get(index: number): number {
    const size = this.known(index);
    return size === UNKNOWN ? this.estimate : size;
  }

  set(index: number, size: number): void {
    const old = this.known(index);
    if (old === size) return;
    const growth = size - this.get(index);
    for (let i = 0; i < this.fingers.length; i++) {
      const finger = this.fingers[i];
      if (finger.index > index) finger.start += growth;
      if (finger.index >= index) finger.end += growth;
    }

    const sizes = (this.piece as Piece).sizes ?? this.carvePiece(index);
    sizes[index - this.pieceStart] = size;
    this.addAlongPath(index, old === UNKNOWN ? 1 : 0, old === UNKNOWN ? size : size - old);
  }

  forEachKnown(visit: (index: number, size: number) => void): void {
    forEachKnown(this.root, 0, visit);
  }

  /** `index` may be `count`, for the place of the next item. */
  startOf(index: number): number {
    if (this.root === null || this.root.treeKnown === 0) return index * (this.estimate + this.gap);
    let finger = this.finger;
    for (let i = 0; i < FINGERS && finger.index !== index; i++) {
      const other = this.fingers[i];
      if (Math.abs(other.index - index) < Math.abs(finger.index - index)) finger = other;
    }
    let at = finger.index;
    if (Math.abs(index - at) > WALK_LIMIT) return this.searchStart(index);
    let start = finger.start;
    while (at < index) start += this.get(at++) + this.gap;
    while (at > index) start -= this.get(--at) + this.gap;
    return start;
  }

  /** The last item that starts at or before `offset`, or else the first. There must be one. */
  indexAt(offset: number): number {
    if ((this.root as Piece).treeKnown === 0) return this.indexInRun(offset, this.count - 1);
    let nearest = this.finger;
    let shortest = Infinity;
    // A list asks about its edges in turn, so the next finger is usually the one.
    for (
      let i = 0, finger = nearest.next;
      i < FINGERS && shortest > this.estimate / 2;
      i++, finger = finger.next
    ) {
      const distance = offset < finger.start ? finger.start - offset : offset - finger.end;
      if (distance < 0) return (this.finger = finger).index;
      if (distance >= shortest) continue;
      shortest = distance;
      nearest = finger;
    }
    return this.walk(nearest, offset);
  }

  /** One step moves the finger along. A longer way is another edge's, which gets a finger of its own. */
  private walk(from: Finger, offset: number): number {
    let { index, start, end } = from;
    let steps = 0;
    for (; steps < WALK_LIMIT && offset >= end && index < this.count - 1; steps++) {
      start = end;
      end += this.get(++index) + this.gap;
    }
    for (; steps < WALK_LIMIT && offset < start && index > 0; steps++) {
      end = start;
      start -= this.get(--index) + this.gap;
    }
    if (steps === WALK_LIMIT) {
      index = this.searchIndex(offset);
      start = this.searchStart(index);
      end = start + this.get(index) + this.gap;
    }
    const finger = (this.finger = steps > 1 ? this.finger.next : from);
    finger.start = start;
    finger.end = end;
    return (finger.index = index);
  }

  private span(length: number, known: number, sum: number): number {
    return sum + (length - known) * this.estimate + length * this.gap;
  }

  private indexInRun(offset: number, last: number): number {
    const stride = this.estimate + this.gap;
    return stride > 0 ? clamp(Math.floor(offset / stride), 0, last) : offset < 0 ? 0 : last;
  }

  private replaceTree(root: Tree): void {
    this.root = root;
    this.count = root ? root.treeLength : 0;
    this.piece = null;
  }

  private dropFingers(): void {
    const end = this.count > 0 ? this.get(0) + this.gap : 0;
    this.fingers.forEach((finger) => {
      finger.index = finger.start = 0;
      finger.end = end;
    });
  }

  private findPiece(index: number): Piece {
    let piece = this.root as Piece;
    let base = 0;
    for (;;) {
      const first = base + (piece.left ? piece.left.treeLength : 0);
      if (index < first) piece = piece.left as Piece;
      else if (index >= first + piece.length) {
        base = first + piece.length;
        piece = piece.right as Piece;
      } else {
        this.pieceStart = first;
        return (this.piece = piece);
      }
    }
  }

  /** Turns the part of the current run that surrounds `index` into an array. */
  private carvePiece(index: number): number[] {
    const aligned = index - (index % PIECE_LENGTH);
    const from = Math.max(aligned, this.pieceStart);
    const length = Math.min(aligned + PIECE_LENGTH, this.pieceStart + (this.piece as Piece).length) - from;
    const sizes = blankSizes(length);
    const { head, tail } = split(this.root, from);
    this.replaceTree(merge(merge(head, new Piece(length, sizes)), split(tail, length).tail));
    this.findPiece(index);
    return sizes;
  }

  private addAlongPath(index: number, known: number, sum: number): void {
    const target = this.piece as Piece;
    let rest = index;
    for (let piece = this.root as Piece; ;) {
      piece.treeKnown += known;
      piece.treeSum += sum;
      if (piece === target) break;
      const before = piece.left ? piece.left.treeLength : 0;
      if (rest < before) piece = piece.left as Piece;
      else {
        rest -= before + piece.length;
        piece = piece.right as Piece;
      }
    }
    target.known += known;
    target.sum += sum;
  }

  private searchStart(index: number): number {
    let known = 0;
    let sum = 0;
    let rest = index;
    for (let piece = this.root; piece && rest > 0;) {
      const { left, sizes } = piece;
      if (left && rest < left.treeLength) {
        piece = left;
        continue;
      }
      if (left) {
        rest -= left.treeLength;
        known += left.treeKnown;
        sum += left.treeSum;
      }
      if (rest >= piece.length) {
        known += piece.known;
        sum += piece.sum;
      } else {
        for (let i = 0; sizes && i < rest; i++) {
          if (sizes[i] === UNKNOWN) continue;
          known++;
          sum += sizes[i];
        }
      }
      rest -= piece.length;
      piece = piece.right;
    }
    return this.span(index, known, sum);
  }

  private searchIndex(offset: number): number {
    let base = 0;
    let rest = offset;
    for (let piece = this.root as Piece; ;) {
      const { left, right, sizes } = piece;
      if (left) {
        const before = this.span(left.treeLength, left.treeKnown, left.treeSum);
        if (rest < before) {
          piece = left;
          continue;
        }
        rest -= before;
        base += left.treeLength;
      }
      const own = this.span(piece.length, piece.known, piece.sum);
      if (right && rest >= own) {
        rest -= own;
        base += piece.length;
        piece = right;
        continue;
      }
      if (!sizes) return base + this.indexInRun(rest, piece.length - 1);
      let i = 0;
      while (
        i < piece.length - 1 &&
        (rest -= (sizes[i] === UNKNOWN ? this.estimate : sizes[i]) + this.gap) >= 0
      )
        i++;
      return base + i;
    }
  }
}

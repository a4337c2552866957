// A treap of pieces in index order. A piece is either a run of any length whose sizes are all unknown, or
// a short array of sizes, so memory follows what was measured and every edit is O(log N).

export const UNKNOWN = -1;
/** Long enough to spread a piece's overhead thin, short enough to scan. */
export const PIECE_LENGTH = 128;

let seed = 1;

export class Piece {
  left: Piece | null = null;
  right: Piece | null = null;
  readonly priority = (seed = (seed * 16807) % 2147483647) >> 1;
  /** How many of this piece's sizes are known, and their sum. */
  known = 0;
  sum = 0;
  /** The same for the whole subtree. */
  treeLength = 0;
  treeKnown = 0;
  treeSum = 0;

  constructor(
    readonly length: number,
    readonly sizes: number[] | null,
  ) {
    for (let i = 0; sizes && i < length; i++) {
      if (sizes[i] === UNKNOWN) continue;
      this.known++;
      this.sum += sizes[i];
    }
    this.recount();
  }

  recount(): Piece {
    const { left, right } = this;
    this.treeLength = this.length + (left ? left.treeLength : 0) + (right ? right.treeLength : 0);
    this.treeKnown = this.known + (left ? left.treeKnown : 0) + (right ? right.treeKnown : 0);
    this.treeSum = this.sum + (left ? left.treeSum : 0) + (right ? right.treeSum : 0);
    return this;
  }
}

export type Tree = Piece | null;

export function unknownRun(length: number): Tree {
  return length > 0 ? new Piece(length, null) : null;
}

export function blankSizes(length: number): number[] {
  return new Array<number>(length).fill(UNKNOWN);
}

export function merge(left: Tree, right: Tree): Tree {
  if (!left || !right) return left ?? right;
  if (left.priority > right.priority) {
    left.right = merge(left.right, right);
    return left.recount();
  }
  right.left = merge(left, right.left);
  return right.recount();
}

function slice(piece: Piece, from: number, to: number): Piece {
  return new Piece(to - from, piece.sizes && piece.sizes.slice(from, to));
}

/** The first `length` sizes, and the rest. */
export function split(tree: Tree, length: number): { head: Tree; tail: Tree } {
  if (!tree) return { head: null, tail: null };
  const inner = length - (tree.left ? tree.left.treeLength : 0);
  if (inner <= 0) {
    const { head, tail } = split(tree.left, length);
    tree.left = null;
    return { head, tail: merge(tail, tree.recount()) };
  }
  if (inner >= tree.length) {
    const { head, tail } = split(tree.right, inner - tree.length);
    tree.right = null;
    return { head: merge(tree.recount(), head), tail };
  }
  return {
    head: merge(tree.left, slice(tree, 0, inner)),
    tail: merge(slice(tree, inner, tree.length), tree.right),
  };
}

function outermost(tree: Piece, side: 'left' | 'right'): Piece {
  const child = tree[side];
  return child ? outermost(child, side) : tree;
}

/** Merges, and fuses the two pieces at the seam where it can, so that edits do not fragment the tree. */
export function join(left: Tree, right: Tree): Tree {
  if (!left || !right) return left ?? right;
  const last = outermost(left, 'right');
  const first = outermost(right, 'left');
  const length = last.length + first.length;
  const hasSizes = last.known + first.known > 0;
  if (hasSizes && length > PIECE_LENGTH) return merge(left, right);
  const sizesOf = (piece: Piece): number[] => piece.sizes ?? blankSizes(piece.length);
  const fused = new Piece(length, hasSizes ? sizesOf(last).concat(sizesOf(first)) : null);
  const before = split(left, left.treeLength - last.length).head;
  return merge(merge(before, fused), split(right, first.length).tail);
}

export function forEachKnown(tree: Tree, base: number, visit: (index: number, size: number) => void): void {
  if (!tree || tree.treeKnown === 0) return;
  const first = base + (tree.left ? tree.left.treeLength : 0);
  forEachKnown(tree.left, base, visit);
  tree.sizes?.forEach((size, i) => size !== UNKNOWN && visit(first + i, size));
  forEachKnown(tree.right, first + tree.length, visit);
}

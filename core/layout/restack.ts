import { compareRanks, nextRank, rankAbove, ROOT_RANK } from './rank';
import type { Rank } from './rank';

/** A host's own tree, as its author built it. */
export interface LayeredTree<T> {
  /** May be empty for a node with no layer inside it, which is then ordered as one piece. */
  childrenOf(node: T): readonly T[];
  layerOf(node: T): number | null;
  orderOf(node: T): number | null;
  /** Whether the node lies above all that comes before it in its parent, whatever the layers. */
  isScrollBar?(node: T): boolean;
}

/** A node that has to be drawn from somewhere other than its own place. */
export interface Restack<T> {
  readonly node: T;
  /** The ancestor whose children it joins. */
  readonly host: T;
  /** Its ancestors below `host`, outermost first. Empty when only its order among its siblings changes. */
  readonly skipped: readonly T[];
  /** What is drawn just before it in `host`, or null if it comes first. */
  readonly after: T | null;
}

interface Entry<T> {
  readonly node: T;
  readonly parent: Entry<T> | null;
  readonly rank: Rank;
  /** The highest rank in its subtree. */
  highest: Rank;
  /** The index of its last descendant. */
  end: number;
  /** What was last placed inside it, and the index of the last child that could stay. */
  last: T | null;
  lastKept: number;
}

/** For a host that draws parents first, in child order: the moves, in turn, that give the layers' order. */
export function planRestack<T>(root: T, tree: LayeredTree<T>): Restack<T>[] {
  const entries: Entry<T>[] = [];
  let previous = ROOT_RANK;
  const visit = (node: T, parent: Entry<T> | null): Entry<T> => {
    if (parent) previous = nextRank(parent.rank, previous, tree.layerOf(node), tree.orderOf(node));
    const rank = parent && tree.isScrollBar?.(node) ? rankAbove(parent.highest, previous) : previous;
    const entry: Entry<T> = { node, parent, rank, highest: rank, end: 0, last: null, lastKept: -1 };
    if (parent) entries.push(entry);
    tree.childrenOf(node).forEach((child) => visit(child, entry));
    entry.end = previous.index;
    if (parent && compareRanks(entry.highest, parent.highest) > 0) parent.highest = entry.highest;
    return entry;
  };

  // The nodes that can still take children: the last one placed and those that hold it.
  const open = [visit(root, null)];
  const moves: Restack<T>[] = [];
  entries.sort((a, b) => compareRanks(a.rank, b.rank));
  entries.forEach((entry) => {
    const index = entry.rank.index;
    const encloses = (other: Entry<T>): boolean => other.rank.index < index && index <= other.end;
    while (!encloses(open[open.length - 1])) open.pop();
    const host = open[open.length - 1];
    const skipped: T[] = [];
    for (let above = entry.parent; above && above !== host; above = above.parent) skipped.unshift(above.node);
    if (skipped.length === 0 && index > host.lastKept) host.lastKept = index;
    else moves.push({ node: entry.node, host: host.node, skipped, after: host.last });
    host.last = entry.node;
    open.push(entry);
  });
  return moves;
}

/** A place in the draw order: by layer, then by order in the file, then by order in the tree. */
export interface Rank {
  readonly layer: number;
  readonly order: number;
  readonly index: number;
}

export const ROOT_RANK: Rank = { layer: 0, order: -1, index: -1 };

export function compareRanks(a: Rank, b: Rank): number {
  return a.layer - b.layer || a.order - b.order || a.index - b.index;
}

/** Ranks the node that a parents-first walk meets after `previous`. */
export function nextRank(parent: Rank, previous: Rank, layer: number | null, order: number | null): Rank {
  return { layer: layer ?? parent.layer, order: order ?? previous.order, index: previous.index + 1 };
}

/** The rank of a scroll bar, met at `place`: just above the highest of what it scrolls. */
export function rankAbove(highest: Rank, place: Rank): Rank {
  return { layer: highest.layer, order: highest.order, index: place.index };
}

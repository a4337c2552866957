import { GONE } from '../row';

/** A change to the data, as seen by anything that remembers an index. */
export interface Edit {
  /** Where the item that was at `index` is now, or `GONE`. */
  map(index: number): number;
  /** Whether the item at the new `index` was added. */
  added(index: number): boolean;
  /** Where a view that stood at `index` goes, when nothing that it showed can hold it in place. */
  landing(index: number): number;
  /** Present if items changed order: whether the item that was at `index` left its neighbours. */
  displaced?(index: number): boolean;
  /** The stretch outside which nothing changed, where that is known. */
  readonly span?: { index: number; removed: number; added: number };
  /** The whole source was replaced, so only keys can tell which item is which. */
  readonly replacesAll?: boolean;
}

export function spliceEdit(at: number, removed: number, added: number): Edit {
  const map = (index: number): number =>
    index < at ? index : index < at + removed ? GONE : index - removed + added;
  return {
    map,
    added: (index) => index >= at && index < at + added,
    landing: (index) => (map(index) === GONE ? at : map(index)),
  };
}

export function moveEdit(from: number, to: number): Edit {
  return {
    map: (index) => {
      if (index === from) return to;
      const closedUp = index > from ? index - 1 : index;
      return closedUp >= to ? closedUp + 1 : closedUp;
    },
    added: () => false,
    landing: (index) => index,
    displaced: (index) => index === from,
  };
}

export const REPLACE_ALL: Edit = {
  map: () => GONE,
  added: () => false,
  landing: (index) => index,
  replacesAll: true,
};

import { badValue, checkFinite, checkNonNegative, checkWhole } from '../../errors';
import type { ListFeature } from '../list-feature';
import type { Key } from '../row';
import type { VirtualList } from '../virtual-list';

/** A list's position and measurements, as plain JSON. */
export interface ListState {
  version: 1;
  /** The first visible item, and how far the viewport starts into it. */
  index: number;
  key: Key | null;
  distance: number;
  /** A `stickToEnd` list was at its end. */
  atEnd: boolean;
  /** Runs of measured sizes, each led by its first index. */
  sizes: number[][];
}

export function saveState<View extends object>(list: VirtualList<View>): ListState {
  const { geometry, settings } = list;
  const { aim, anchor } = list.pipeline;
  // An inactive list has yet to make the jump that it was asked for.
  const target = list.count > 0 ? aim.jumpTarget : null;
  const position = target ?? anchor.position;
  const index = position === null ? 0 : geometry.indexOf(position);
  const sizes: number[][] = [];
  if (settings.measure) {
    geometry.sizes.forEachKnown((at, size) => {
      const run = sizes[sizes.length - 1];
      if (run && run[0] + run.length - 1 === at) run.push(size);
      else sizes.push([at, size]);
    });
  }
  return {
    version: 1,
    index,
    // From the row, since a screen that is closing may have dropped its data.
    key: list.rowAt(index)?.key ?? null,
    distance: target === null ? anchor.distance : (aim.distance ?? 0),
    atEnd: settings.stickToEnd && target === null && anchor.atEnd,
    sizes,
  };
}

/** Finds the item by its key where there is one. On an empty list it waits for the data. */
export function restoreState<View extends object>(list: VirtualList<View>, state: ListState): void {
  checkState(state);
  if (list.count > 0) return applyState(list, state);
  const waiter: ListFeature<View> = {
    name: 'A restored state',
    edited: () => {
      if (list.count === 0) return;
      list.drop(waiter);
      applyState(list, state);
    },
  };
  list.use(waiter);
}

function checkState(state: ListState): void {
  if (state?.version !== 1) throw badValue("A list state's version", '1', state?.version);
  checkWhole("A list state's index", state.index);
  checkFinite("A list state's distance", state.distance);
  if (!Array.isArray(state.sizes) || !state.sizes.every(Array.isArray))
    throw badValue("A list state's sizes", 'an array of arrays', state.sizes);
  state.sizes.forEach((run) =>
    run.forEach((value, i) =>
      (i === 0 ? checkWhole : checkNonNegative)("An entry of a list state's sizes", value),
    ),
  );
}

function findItem<View extends object>(list: VirtualList<View>, { index, key }: ListState): number {
  const fallback = Math.min(index, list.count - 1);
  if (key === null || !list.source?.keyOf || list.keyAt(fallback) === key) return fallback;
  for (let candidate = 0; candidate < list.count; candidate++)
    if (list.keyAt(candidate) === key) return candidate;
  return fallback;
}

function applyState<View extends object>(list: VirtualList<View>, state: ListState): void {
  const { geometry, count, settings } = list;
  const index = findItem(list, state);
  // Sizes go where their item's neighbours have gone. One that lands wrongly is measured again when it shows.
  const moved = index - state.index;
  state.sizes.forEach((run) => {
    for (let i = 1; i < run.length && settings.measure; i++) {
      const at = run[0] + i - 1 + moved;
      if (at >= 0 && at < count && !list.rowAt(at)) geometry.setSize(at, run[i]);
    }
  });
  if (state.atEnd && !settings.loop) list.offset = Infinity;
  else list.scrollToPosition(index, {}, state.distance);
}

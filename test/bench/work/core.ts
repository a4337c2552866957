import { holdAll, mapValues, type Contest, type Probe } from '../contest';
import { bareList, CORE_LISTS, type CoreList } from './core-lists';
import { counted, Items, ROW_HEIGHT, toAndFro, VIEWPORT } from './data';

const COUNTS = [1e3, 1e5, 1e6];
const MILLION = 1e6;
const TURN_TIME = 40;

/** A contest on a list that stands in its middle. `prepare` returns the step. */
function midway(
  count: number,
  prepare: (list: CoreList, items: Items, offset: number) => () => void,
): Contest {
  const entrants = mapValues(CORE_LISTS, (open) => () => {
    const items = new Items(count);
    const list = open(items);
    const offset = (count * ROW_HEIGHT) / 2;
    list.scrollTo(offset);
    if (Math.abs(list.firstVisible() / count - 0.5) > 0.02) throw new Error('A list did not scroll.');
    return { step: prepare(list, items, offset) };
  });
  return { entrants, turnTime: TURN_TIME };
}

const CONTESTS: Record<string, (count: number) => Contest> = {
  Open: (count) => ({
    entrants: mapValues(CORE_LISTS, (open) => () => ({ step: () => open(new Items(count)) })),
    turnTime: TURN_TIME,
  }),

  'Resize a row': (count) =>
    midway(count, (list, items) => {
      const index = list.firstVisible() + 2;
      return () => {
        items.resize(index);
        list.resized(index);
      };
    }),

  'Prepend 20 rows': (count) =>
    midway(count, (list, items) => () => {
      items.prepend();
      list.prepended();
    }),

  'Scroll 40 px': (count) =>
    midway(count, (list, _, offset) => {
      const next = toAndFro(40, offset * 0.9);
      return () => list.scrollTo((offset += next()));
    }),
};

export function timings(probe: Probe) {
  const contests = Object.entries(CONTESTS).flatMap(([name, contest]) =>
    COUNTS.map((count) => [`${name}, ${counted(count)} rows`, contest(count)]),
  );
  return holdAll(Object.fromEntries(contests), probe);
}

function bytesKeptBy(make: () => unknown, copies: number): number {
  const used = () => {
    // The second collection frees the buffers of typed arrays that the first found dead.
    gc!();
    gc!();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  };
  make();
  const before = used();
  const kept = Array.from({ length: copies }, make);
  return (used() - before) / kept.length;
}

/** In bytes, for a million rows. */
export function memory() {
  const scrolled = (measure: boolean, stride: number) => () => {
    const list = bareList({ measure });
    list.setSource({ count: MILLION, bind() {} });
    for (list.layout(); list.visibleRange.last < MILLION - 1; list.layout()) list.offset += stride;
    return list;
  };
  return {
    uniform: bytesKeptBy(scrolled(false, 1e5), 50),
    measured: bytesKeptBy(scrolled(true, VIEWPORT.height - 1), 1),
    tanStack: bytesKeptBy(() => CORE_LISTS.TanStack(new Items(MILLION)), 1),
  };
}

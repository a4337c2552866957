import type { ListSettings, VirtualList } from '../../../core/index';
import { mapValues, type Contest } from '../contest';
import { counted, ROW_HEIGHT, toAndFro, variedSize } from './data';

/** The calls that VirtualList and GlideList share. */
type List = Pick<
  VirtualList<any>,
  'setSource' | 'setItems' | 'insert' | 'scrollToIndex' | 'count' | 'visibleRange'
>;

export interface Feature {
  settings?: Partial<ListSettings>;
  sizes?: boolean;
  sticky?: boolean;
  animated?: boolean;
  keyed?: boolean;
}

/** A list without data, in the core or in the engine. */
export interface Host {
  list: List;
  bind(row: any, id: number): void;
  frame(): void;
  /** Returns what scrolls by a distance, before the next frame. */
  startScrolling(): (distance: number) => void;
  end?(): void;
}

const FEATURES: Record<string, Feature> = {
  'Fixed rows': {},
  'Sizes from a callback': { sizes: true },
  'Measured rows': { settings: { measure: true } },
  'Grid, 3 lanes': { settings: { lanes: 3 } },
  'Masonry, 3 lanes': { settings: { lanes: 3, masonry: true }, sizes: true },
  'Sticky sections': { sticky: true },
  Chat: { settings: { measure: true, stickToEnd: true } },
  Loop: { settings: { loop: true } },
  'Animated edits': { animated: true },
  'Keyed `setItems`': { keyed: true },
};
const COUNTS = [100, 1e6];
const SECTION_LENGTH = 20;

/** Makes the data ahead of the timing. `show` gives it to a list, and `add` adds one item. */
function dataFor(feature: Feature, count: number) {
  if (feature.keyed) {
    const longer = Array.from({ length: count + 1 }, (_, id) => ({ id }));
    const arrays = [longer.slice(1), longer];
    let turn = 0;
    const show = ({ list, bind }: Host) =>
      list.setItems(arrays[turn++ % 2], (row, item) => bind(row, item.id), { key: (item) => item.id });
    return { show, add: show };
  }
  const headers = feature.sticky
    ? Array.from({ length: count / SECTION_LENGTH }, (_, at) => at * SECTION_LENGTH)
    : undefined;
  const sizeOf = feature.sizes ? variedSize : undefined;
  return {
    show: ({ list, bind }: Host) => list.setSource({ count, bind, sizeOf, headers }),
    add({ list }: Host) {
      // Headers name items by index, so only the end of such a list can grow with the data left alone.
      const atEnd = feature.settings?.stickToEnd || feature.sticky;
      list.insert(atEnd ? list.count : list.visibleRange.first + 2);
    },
  };
}

/** Draws frames until the list shows the item, or any item. */
function waitFor({ list, frame }: Host, index?: number): void {
  for (;;) {
    frame();
    const { first, last } = list.visibleRange;
    if (index === undefined ? first <= last : first <= index && index <= last) return;
  }
}

/** By feature and operation. With an `openTime` of 0, a turn opens one list. */
export function featureContests(
  makeHost: (feature: Feature) => Host,
  openTime: number,
  turnTime: number,
): Record<string, Contest> {
  const contests: Record<string, Contest> = {};
  for (const [name, feature] of Object.entries(FEATURES)) {
    const sizes = Object.fromEntries(COUNTS.map((count) => [counted(count), count]));
    const open = (data: ReturnType<typeof dataFor>, index?: number) => {
      const host = makeHost(feature);
      data.show(host);
      if (index !== undefined) host.list.scrollToIndex(index);
      waitFor(host, index);
      return host;
    };
    const opening = (share?: number): Contest => ({
      turnTime: openTime,
      entrants: mapValues(sizes, (count) => () => {
        const data = dataFor(feature, count);
        let host: Host;
        return { step: () => (host = open(data, share && count * share)), end: () => host.end?.() };
      }),
    });
    const running = (
      prepare: (host: Host, data: ReturnType<typeof dataFor>, count: number) => () => void,
    ): Contest => ({
      turnTime,
      entrants: mapValues(sizes, (count) => () => {
        const data = dataFor(feature, count);
        const host = open(data);
        const act = prepare(host, data, count);
        const step = () => {
          act();
          host.frame();
        };
        return { step, end: host.end };
      }),
    });

    contests[`${name}|Open`] = opening();
    contests[`${name}|Open in the middle`] = opening(0.5);
    contests[`${name}|Scroll 40 px`] = running((host, _, count) => {
      const scroll = host.startScrolling();
      const next = toAndFro(feature.settings?.stickToEnd ? -40 : 40, (count * ROW_HEIGHT) / 5);
      return () => scroll(next());
    });
    contests[`${name}|Add an item`] = running((host, data) => () => data.add(host));
  }
  return contests;
}

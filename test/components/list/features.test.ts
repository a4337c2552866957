import {
  GlideDirection,
  GlideLoadMore,
  GlidePager,
  GlidePinnedRow,
  GlidePullToRefresh,
  GlideReorder,
  GlideSelection,
  GlideSticky,
} from 'db://glide-ui/index';
import { describe, expect, it } from 'vitest';
import { stage } from '../../harness/stage';
import {
  dragAndRest,
  drawnRows,
  expectCovered,
  fling,
  listen,
  makeList,
  paintedRow,
  range,
  rectAt,
  scrollViewAt,
  showText,
  tickUntilRest,
  topOf,
  uiNode,
  VIEWPORT,
  MIDDLE,
  indexes,
  jump,
  showItems,
} from './fixtures';

const { HORIZONTAL } = GlideDirection;

describe('GlideSticky', () => {
  const sections = { headers: [0, 10, 20], footers: [9, 19] };

  it('holds a header on top until the section’s footer pushes it off', async () => {
    const { list, node } = makeList({ source: sections, features: [[GlideSticky]] });
    await dragAndRest({ x: 200, y: 450 }, 0, -250);
    expect([topOf(list, 0), topOf(list, 9)].map(Math.round)).toEqual([0, 500]);
    expect(
      drawnRows(list)
        .slice(-2)
        .map((row) => row.name)
        .sort(),
    ).toEqual(['0', '9']);
    const taps = listen(node, 'row-tap');
    await stage.tap(200, 70);
    expect(indexes(taps)).toEqual([0]);
    jump(list, 830);
    expect([topOf(list, 0), topOf(list, 9), topOf(list, 10)]).toEqual([-30, 70, 170]);
    jump(list, 550);
    expect([topOf(list, 10), topOf(list, 19)]).toEqual([450, 550]);
  });

  it('has the next header push the last one off, sideways too', () => {
    const { list } = makeList({
      direction: HORIZONTAL,
      reversed: true,
      source: { headers: [0, 10] },
      features: [[GlideSticky]],
    });
    jump(list, 970);
    expect([rectAt(list, 0).x, rectAt(list, 10).x]).toEqual([370, 270]);
  });

  it('scrolls a row to just below its header', () => {
    const { list } = makeList({
      measured: (item) => (item % 10 ? 120 : 40),
      source: { headers: range(100).map((n) => n * 10) },
      features: [[GlideSticky]],
    });
    list.scrollToIndex(505);
    stage.tick();
    expect([topOf(list, 500), topOf(list, 505)]).toEqual([0, 40]);
  });

  it('works in a grid with pull to refresh', async () => {
    const { list, node, features } = makeList({
      count: 0,
      lanes: 3,
      gap: 5,
      features: [[GlideSticky], [GlidePullToRefresh]],
    });
    const isHeader = (item) => item % 8 === 0;
    const show = (items) =>
      list.setItems(items, (row, item) => showText(row, item, isHeader(item) ? '#222222' : undefined), {
        key: (item) => item,
        create: paintedRow,
        role: (item) => (isHeader(item) ? 'header' : null),
        size: (item) => (isHeader(item) ? 40 : 100),
      });
    show(range(200, 16));
    stage.tick();
    node.on('refresh', () => show(range(216)));
    await dragAndRest(MIDDLE, 0, 200);
    features[1].finish();
    tickUntilRest(list.scrollView);
    expect([list.count, topOf(list, 0)]).toEqual([216, 0]);
    await dragAndRest({ x: 200, y: 550 }, 0, -450);
    expect([Math.round(topOf(list, 8)), rectAt(list, 8).w, Math.round(topOf(list, 9))]).toEqual([
      0, 400, -45,
    ]);
    await stage.screenshot('sectioned-grid');
  });
});

describe('GlidePinnedRow', () => {
  it('docks beside a sticky header, and scrolling stops clear of both', () => {
    const features = [[GlidePinnedRow, { index: 3 }], [GlideSticky]];
    const { list } = makeList({ source: { headers: [0, 20] }, features });
    list.scrollToIndex(30);
    stage.tick();
    expect([20, 3, 30].map((index) => topOf(list, index))).toEqual([0, 100, 200]);
  });

  it('cannot be lifted while it is docked', async () => {
    const moves = [];
    const features = [[GlidePinnedRow, { index: 30 }], [GlideReorder]];
    makeList({ source: { move: (from, to) => moves.push([from, to]) }, features });
    await stage.down(200, 530);
    stage.tick(40);
    expect(moves).toEqual([]);
  });

  it('docks at the edge that its place lies beyond, and follows its item', async () => {
    const { list, node, feature } = makeList({ count: 1e6, features: [[GlidePinnedRow, { index: 8 }]] });
    const docks = listen(node, 'dock-change');
    expect([topOf(list, 8), feature.dock]).toEqual([500, 'end']);
    await dragAndRest({ x: 200, y: 450 }, 0, -400);
    expect(topOf(list, 8)).toBeCloseTo(400);
    list.insert(0, 2);
    jump(list, 5e7);
    expect([feature.index, topOf(list, 10), drawnRows(list).at(-1).name]).toEqual([10, 0, '8']);
    expect(docks).toEqual([[null], ['start']]);
  });
});

describe('GlideSelection', () => {
  it('selects one by tap, and rebinds only the rows that changed', async () => {
    const { binds, node, feature } = makeList({ features: [[GlideSelection]] });
    const changes = listen(node, 'selection-change');
    await stage.tap(200, 150);
    stage.tick(3);
    binds.length = 0;
    await stage.tap(200, 350);
    stage.tick();
    expect([feature.indexes, binds.sort(), changes.length]).toEqual([[3], [1, 3], 2]);
  });

  it('keeps many by key, and drops those that are removed', async () => {
    const { list, feature } = makeList({ count: 0, features: [[GlideSelection, { multiple: true }]] });
    showItems(list, ['a', 'b', 'c', 'd']);
    stage.tick();
    for (const y of [50, 150, 350, 50]) await stage.tap(200, y);
    expect(feature.keys).toEqual(['b', 'd']);
    showItems(list, ['d', 'x', 'b']);
    expect(feature.indexes).toEqual([0, 2]);
    list.setSource({ count: 3, bind() {}, keyOf: (index) => 'xbz'[index], create: () => uiNode() });
    expect([feature.keys, feature.isSelected(1)]).toEqual([['b'], true]);
  });

  it('follows edits without keys, also while inactive', () => {
    const { list, node, feature } = makeList({ features: [[GlideSelection]] });
    feature.select(500);
    node.active = false;
    list.insert(0, 3);
    list.move(503, 7);
    expect(feature.indexes).toEqual([7]);
  });
});

describe('saved state', () => {
  const measured = (item) => 60 + (item % 5) * 33;

  it('brings back the position and the measurements, even before the data', async () => {
    const first = makeList({ measured });
    await fling(4000);
    tickUntilRest(first.list.scrollView);
    const state = JSON.parse(JSON.stringify(first.list.saveState()));
    const { list } = makeList({ count: 0, measured });
    list.restoreState(state);
    list.insert(0, 1000);
    stage.tick();
    expect([list.offset, topOf(list, state.index)]).toEqual([
      first.list.offset,
      topOf(first.list, state.index),
    ]);
    expect(() => list.restoreState({ ...state, version: 2 })).toThrow(/version must be 1/);
  });

  it('can be taken while the screen is destroyed', () => {
    const { list, node } = makeList();
    jump(list, 1030);
    node.destroy();
    stage.tick();
    expect(list.saveState()).toMatchObject({ index: 10, distance: 30 });
  });

  it('takes in what an inactive list has been told', () => {
    const { list, node } = makeList();
    jump(list, 1030);
    node.active = false;
    list.insert(0, 2);
    expect(list.saveState()).toMatchObject({ index: 12, distance: 30 });
    list.scrollToIndex(50);
    expect(list.saveState()).toMatchObject({ index: 50, distance: 0 });
  });

  it('gives way to a later scroll, also when it has waited for the data', () => {
    const { list } = makeList({ count: 0 });
    list.restoreState(makeList({ offset: 1000 }).list.saveState());
    showItems(list, range(99));
    list.scrollToIndex(50);
    stage.tick();
    expect(list.visibleRange.first).toBe(50);
  });

  it('finds its item by key', () => {
    const { list } = makeList({ count: 0 });
    showItems(list, range(100));
    jump(list, 4030);
    const state = list.saveState();
    showItems(list, range(200, -70));
    jump(list, 0);
    list.restoreState(state);
    stage.tick();
    expect([list.nodeAt(110).name, topOf(list, 110)]).toEqual(['40', -30]);
  });
});

describe('a feature that cannot work says why', () => {
  it.each([GlidePager, GlidePullToRefresh, GlideLoadMore, GlideReorder])(
    'on a stock ScrollView: %#',
    (type) => {
      const { list } = makeList({ node: scrollViewAt(VIEWPORT).node, features: [[type]] });
      expect(stage.takeErrors()).toEqual([expect.stringMatching(/needs a GlideScrollView/)]);
      expectCovered(list);
    },
  );

  it('and starts to work once the setting is off', () => {
    const { list } = makeList({ loop: true, source: { headers: [0] }, features: [[GlideSticky]] });
    expect(stage.takeErrors().length).toBe(1);
    list.loop = false;
    jump(list, 1000);
    expect(topOf(list, 0)).toBe(0);
  });

  it('beside a setting, in either order', () => {
    makeList({ loop: true, features: [[GlideSticky]] });
    expect(stage.takeErrors()).toEqual([
      expect.stringMatching(/Sticky sections cannot be combined with loop/),
    ]);
    const { list, feature } = makeList({ features: [[GlidePager]] });
    expect(() => (list.masonry = true)).toThrow(/Snapping cannot be combined with masonry/);
    feature.enabled = false;
    expect(() => (list.masonry = true)).not.toThrow();
  });
});

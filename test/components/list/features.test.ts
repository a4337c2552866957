import { UIOpacity } from 'cc';
import {
  GlideDirection,
  GlideExposure,
  GlideLoadMore,
  GlidePageIndicator,
  GlidePager,
  GlidePinnedRow,
  GlidePullToRefresh,
  GlideReorder,
  GlideRowAnimator,
  GlideSelection,
  GlideSnapUnit,
  GlideSticky,
  GlideAlign,
} from 'db://glide-ui/index';
import { describe, expect, it } from 'vitest';
import { stage } from '../../harness/stage';
import {
  countClicks,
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
} from './fixtures';

const MIDDLE = { x: 200, y: 300 };
const { HORIZONTAL } = GlideDirection;
const indexes = (events) => events.map(([, index]) => index);
const jump = (list, offset) => ((list.offset = offset), stage.tick());

/** Shows `items` by key, each row named after its item. */
const showItems = (list, items, options = {}) =>
  list.setItems(items, (row, item) => (row.name = String(item)), {
    key: (item) => item,
    create: () => uiNode(),
    ...options,
  });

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

describe('GlidePager', () => {
  const pages = (settings = {}, pager = {}) =>
    makeList({
      count: 5,
      direction: HORIZONTAL,
      features: [[GlidePager, { fillViewport: true, ...pager }]],
      ...settings,
    });
  const swipe = async (list, dx) => {
    await stage.drag(MIDDLE, { x: 200 + dx, y: 300 }, { frames: 2 });
    tickUntilRest(list.scrollView);
  };

  it('turns one page for a swipe, and to the nearest after a slow drag', async () => {
    const { list, node, feature } = pages();
    const changes = listen(node, 'page-change');
    await swipe(list, -190);
    expect(list.offset).toBe(400);
    for (const [dx, offset] of [
      [-190, 400],
      [-210, 800],
    ]) {
      await dragAndRest({ x: 390, y: 300 }, dx, 0);
      tickUntilRest(list.scrollView);
      expect(list.offset).toBe(offset);
    }
    await swipe(list, 30);
    expect([feature.page, changes.map(([page]) => page)]).toEqual([1, [1, 2, 1]]);
  });

  it('lets a fling run on and rest on a measured row', async () => {
    const { list } = makeList({
      measured: (item) => 70 + (item % 3) * 30,
      features: [[GlidePager, { unit: GlideSnapUnit.ROW, align: GlideAlign.START }]],
    });
    await fling(2500);
    tickUntilRest(list.scrollView);
    expect(list.visibleRange.first).toBeGreaterThan(12);
    expect(topOf(list, list.visibleRange.first)).toBe(0);
  });

  it('pages a grid by as many lines as fit', async () => {
    const { list, feature } = pages({ count: 30, lanes: 3 }, { fillViewport: false });
    await swipe(list, -60);
    expect([feature.pageCount, feature.page, rectAt(list, 12).x]).toEqual([3, 1, 0]);
    await swipe(list, -60);
    expect([feature.page, list.offset]).toEqual([2, 600]);
  });

  it('loops in reverse, and advances by itself unless it is held', async () => {
    const { list, feature } = pages({ count: 3, loop: true, reversed: true }, { autoAdvance: 1 });
    await swipe(list, -60);
    expect([feature.page, rectAt(list, 2).x]).toEqual([2, 0]);
    stage.tick(90);
    expect([feature.page, rectAt(list, 0).x]).toEqual([0, 0]);
    await stage.down(200, 300);
    stage.tick(200);
    expect(feature.page).toBe(0);
  });

  it('opens on a page that was set first, keeps it through a resize, and takes the wheel', async () => {
    const { list, node, feature } = pages({}, { page: 3 });
    expect(list.offset).toBe(1200);
    node.getComponent('cc.UITransform').width = 250;
    stage.tick();
    expect([list.offset, rectAt(list, 3).w]).toEqual([750, 250]);
    await stage.wheel(200, 300, 100);
    tickUntilRest(list.scrollView);
    expect(feature.page).toBe(4);
    expect(() => feature.scrollToPage(5)).toThrow(/page 5 is out of range/);
  });

  it('has an indicator with a bounded number of dots', () => {
    const { list, feature } = pages({
      count: 3,
      source: { create: paintedRow, bind: (row, index) => showText(row, index) },
    });
    const node = stage.box({ x: 0, y: 560, w: 400, h: 20 });
    const indicator = Object.assign(node.addComponent(GlidePageIndicator), {
      pager: feature,
      spriteFrame: stage.whiteFrame(),
    });
    const dots = () => (
      stage.tick(),
      node.children
        .filter((dot) => dot.active)
        .map((dot) => +dot.getComponent('cc.Sprite').color.equals(indicator.currentColor))
        .join('')
    );
    expect(dots()).toBe('100');
    list.insert(3, 1e6);
    feature.page = 500;
    expect(dots()).toBe('000010000');
  });
});

describe('pulling and loading', () => {
  it('goes through its states, and carries the indicator', async () => {
    const { list, node, feature } = makeList({ count: 2, features: [[GlidePullToRefresh]] });
    const indicator = (feature.indicator = uiNode('Header', 400, 20, node));
    const states = [];
    node.on('refresh-state', (state) => states.at(-1) === state || states.push(state));
    await dragAndRest(MIDDLE, 0, 240);
    tickUntilRest(list.scrollView);
    expect(stage.rectOf(indicator)).toEqual({ x: 0, y: 30, w: 400, h: 20 });
    feature.finish();
    tickUntilRest(list.scrollView);
    expect([states, indicator.active]).toEqual([['pulling', 'ready', 'loading', 'idle'], false]);
  });

  it('loads more at the end until there is no more', async () => {
    const { list, node, feature } = makeList({ count: 8, features: [[GlideLoadMore]] });
    const loads = listen(node, 'load-more');
    const flingToEnd = async () => (await fling(3000), tickUntilRest(list.scrollView));
    await flingToEnd();
    await flingToEnd();
    expect([loads.length, feature.state, topOf(list, 7)]).toEqual([1, 'loading', 420]);
    list.insert(8, 4);
    feature.finish();
    stage.tick(30);
    expect(topOf(list, 8)).toBe(520);
    await flingToEnd();
    feature.finish({ hasMore: false });
    await flingToEnd();
    expect([loads.length, feature.state, topOf(list, 11)]).toEqual([2, 'exhausted', 500]);
  });

  it('keeps loading while the content is too short to scroll', () => {
    const { list, node, feature } = makeList({ count: 0, features: [[GlideLoadMore]] });
    node.on('load-more', () => (list.insert(list.count, 2), feature.finish()));
    list.insert(0, 2);
    stage.tick(10);
    expect(list.count).toBe(8);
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

describe('GlideRowAnimator', () => {
  const animated = (settings = {}) => {
    const made = makeList({ features: [[GlideRowAnimator, { duration: 0.5 }]], ...settings });
    stage.tick(40);
    return made;
  };
  const opacityOf = (row) => row.getComponent(UIOpacity).opacity;
  const expectBetween = (value, low, high) => expect([value > low, value < high]).toEqual([true, true]);

  it('fades a new row in while the rest make way', () => {
    const { list } = animated();
    list.insert(2, 3);
    stage.tick();
    expect([topOf(list, 5), topOf(list, 8), opacityOf(list.nodeAt(2))]).toEqual([200, 500, 0]);
    stage.tick(10);
    expectBetween(topOf(list, 5), 200, 500);
    expectBetween(opacityOf(list.nodeAt(2)), 0, 255);
    stage.tick(25);
    expectCovered(list);
    expect([opacityOf(list.nodeAt(2)), list.nodeAt(8)]).toEqual([255, null]);
  });

  it('fades a removed row out, and takes no click on it', async () => {
    const { list } = animated({ count: 3 });
    const row = list.nodeAt(2);
    const clicks = countClicks(row);
    list.remove(2);
    stage.tick(10);
    expectBetween(opacityOf(row), 0, 255);
    await stage.tap(200, 250);
    stage.tick(25);
    expect([clicks.length, list.diagnose().liveRows]).toEqual([0, 2]);
  });

  it('slides a moved cell across a grid', () => {
    const { list } = animated({ lanes: 4 });
    list.move(0, 7);
    stage.tick(10);
    expectBetween(rectAt(list, 7).x, 0, 300);
    expectBetween(topOf(list, 7), 0, 100);
  });

  it('expands a row, with its neighbours in touch', () => {
    const sizes = {};
    const { list } = animated({ source: { sizeOf: (index) => sizes[index] ?? 100 } });
    sizes[1] = 300;
    list.refresh(1);
    stage.tick(10);
    expectBetween(rectAt(list, 1).h, 100, 300);
    expectCovered(list);
  });

  it('animates nothing for a scroll, a jump or a change out of sight', async () => {
    const { list } = animated({ measured: (item) => 60 + (item % 4) * 40 });
    list.scrollToIndex(500);
    stage.tick();
    list.insert(0, 10);
    await fling(-3000);
    range(20).forEach(() => (stage.tick(), expectCovered(list)));
  });
});

describe('GlideExposure', () => {
  it('tells of each entrance once, in order, and of exposure by share and time', async () => {
    const node = stage.box(VIEWPORT);
    const [entered, exposed, concealed] = ['row-enter', 'row-expose', 'row-conceal'].map((type) =>
      listen(node, type),
    );
    makeList({ node, features: [[GlideExposure, { minTime: 0.5 }]] });
    expect([indexes(entered), exposed]).toEqual([range(6), []]);
    stage.tick(31);
    await dragAndRest(MIDDLE, 0, -40);
    stage.tick(31);
    expect([indexes(entered), indexes(exposed).sort(), concealed]).toEqual([range(7), range(6), []]);
    await dragAndRest(MIDDLE, 0, -20);
    stage.tick(31);
    expect([indexes(exposed).slice(6), indexes(concealed)]).toEqual([[6], [0]]);
  });
});

describe('GlideReorder', () => {
  function reorderable(settings = {}, options = {}) {
    const made = makeList({ count: 0, features: [[GlideReorder]], ...settings });
    const items = range(50);
    showItems(made.list, items, options);
    stage.tick();
    return { ...made, items, drops: listen(made.node, 'row-drop') };
  }
  async function carry(from, to, frames = 30) {
    await stage.down(from.x, from.y);
    stage.tick(35);
    for (const step of range(frames, 1)) {
      await stage.move(
        from.x + ((to.x - from.x) * step) / frames,
        from.y + ((to.y - from.y) * step) / frames,
      );
      stage.tick();
    }
  }

  it('moves a row through the data, under the finger and on top', async () => {
    const { list, items, drops } = reorderable();
    await carry({ x: 200, y: 150 }, { x: 200, y: 430 });
    const { y, h } = rectAt(list, 4);
    expect([Math.round(y + h / 2), drawnRows(list).at(-1).name, list.offset]).toEqual([430, '1', 0]);
    await stage.up();
    stage.tick();
    expect([items.slice(0, 6), drops]).toEqual([[0, 2, 3, 4, 1, 5], [[1, 4]]]);
    expectCovered(list);
  });

  it('scrolls at the edge', async () => {
    const { list, items, drops } = reorderable();
    await carry({ x: 200, y: 150 }, { x: 200, y: 599 });
    stage.tick(400);
    await stage.up();
    expect([items.at(-1), drops, list.offset]).toEqual([1, [[1, 49]], 4400]);
  });

  it('works in a grid, and does not flutter between rows of unlike sizes', async () => {
    const grid = reorderable({ lanes: 4 });
    await carry({ x: 50, y: 150 }, { x: 250, y: 250 });
    await stage.up();
    expect(grid.drops).toEqual([[4, 10]]);
    grid.node.destroy();

    const { items } = reorderable({}, { size: (item) => (item === 2 ? 300 : 80) });
    await carry({ x: 200, y: 120 }, { x: 200, y: 250 });
    expect(range(6).map(() => (stage.tick(), items.indexOf(1)))).toEqual([1, 1, 1, 1, 1, 1]);
  });

  it('leaves a quick drag to scrolling, and says when the source cannot move', async () => {
    const { list } = makeList({ features: [[GlideReorder]] });
    await dragAndRest(MIDDLE, 0, -100);
    await carry(MIDDLE, MIDDLE, 1);
    expect([Math.round(list.offset), stage.takeErrors()]).toEqual([
      100,
      [expect.stringMatching(/needs a source with move/)],
    ]);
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

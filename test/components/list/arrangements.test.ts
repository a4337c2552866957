import { GlideAlign, GlideDirection, GlidePager } from 'db://glide-ui/index';
import { describe, expect, it } from 'vitest';
import { CoverFlow } from '../../../assets/arrangements/cover-flow';
import { stage } from '../../harness/stage';
import {
  dragAndRest,
  drawnRows,
  expectCovered,
  fling,
  listen,
  makeList,
  MIDDLE,
  paintedRow,
  range,
  rectAt,
  showText,
  tickUntilRest,
  topOf,
  uiNode,
} from './fixtures';

const painted = { create: paintedRow, bind: (row, index) => showText(row, index) };

describe('a grid', () => {
  it('has a set number of lanes, in either direction', async () => {
    const { list } = makeList({ count: 1e6, lanes: 3, gap: 5, source: painted });
    await dragAndRest(MIDDLE, 0, -50);
    expect(rectAt(list, 5)).toEqual({ x: 270, y: 55, w: 130, h: 100 });
    await stage.screenshot('grid');
    list.direction = GlideDirection.HORIZONTAL;
    list.scrollToIndex(999999, { align: 'end' });
    stage.tick();
    expect(rectAt(list, 999999)).toEqual({ x: 300, y: 0, w: 100, h: 197 });
    expect(list.offset).toBe(333334 * 105 - 5 - 400);
  });

  it('has as many lanes as fit, and keeps its place when they change', () => {
    const { list } = makeList({ lanes: 0, laneSize: 120, gap: 10 });
    list.scrollToIndex(300);
    stage.tick();
    expect(rectAt(list, 302)).toEqual({ x: 270, y: 0, w: 120, h: 100 });
    list.laneSize = 90;
    stage.tick();
    expect(rectAt(list, 303)).toEqual({ x: 305, y: 0, w: 90, h: 100 });
  });

  it('mixes templates and full-width items', () => {
    const source = {
      fullWidth: [2],
      kindOf: (index) => (index === 2 ? 'banner' : 'cell'),
      create: (kind) => uiNode(kind),
      bind() {},
    };
    const { list } = makeList({ lanes: 4, source });
    expect([list.nodeAt(2).name, rectAt(list, 2)]).toEqual(['banner', { x: 0, y: 100, w: 400, h: 100 }]);
    expect([list.nodeAt(4).name, rectAt(list, 4)]).toEqual(['cell', { x: 100, y: 200, w: 100, h: 100 }]);
  });

  it('centres a short list, along and across', () => {
    const rewards = makeList({
      count: 3,
      gap: 10,
      direction: GlideDirection.HORIZONTAL,
      contentAlign: GlideAlign.CENTER,
    }).list;
    expect(rectAt(rewards, 0).x).toBe(40);
    const grid = makeList({ count: 2, lanes: 4, contentAlign: GlideAlign.CENTER }).list;
    expect(rectAt(grid, 0)).toEqual({ x: 100, y: 250, w: 100, h: 100 });
  });
});

describe('masonry', () => {
  const sizeOf = (index) => 60 + ((index * 37) % 120);

  it('can be flung', async () => {
    const { list } = makeList({ lanes: 3, gap: 5, masonry: true, source: { ...painted, sizeOf } });
    await fling(3000);
    tickUntilRest(list.scrollView);
    const rects = drawnRows(list).map((row) => stage.rectOf(row));
    [0, 135, 270].forEach((x) => {
      const lane = rects.filter((rect) => rect.x === x).sort((a, b) => a.y - b.y);
      lane.slice(1).forEach((rect, i) => expect(rect.y).toBeCloseTo(lane[i].y + lane[i].h + 5));
      expect([lane[0].y <= 5, lane.at(-1).y + lane.at(-1).h >= 595]).toEqual([true, true]);
    });
    await stage.screenshot('masonry');
  });

  it.each([
    ['scrollToIndex', (list) => list.scrollToIndex(49999, { align: 'end' })],
    ['scrollToBottom', (list) => list.scrollView.scrollToBottom()],
  ])('spreads a far %s over frames, and stays drawn meanwhile', (_, jump) => {
    const { list } = makeList({ count: 50000, lanes: 3, masonry: true, source: { sizeOf } });
    jump(list);
    stage.tick(2);
    expect(topOf(list, 0)).toBe(0);
    stage.tick(14);
    expect(list.visibleRange.last).toBe(49999);
  });
});

describe('an arrangement of one’s own', () => {
  it('scales and orders its rows, and snaps', async () => {
    const { list, node, feature } = makeList({
      rect: { x: 0, y: 0, w: 800, h: 300 },
      count: 30,
      itemSize: 200,
      direction: GlideDirection.HORIZONTAL,
      arrangement: new CoverFlow(),
      source: painted,
      features: [[GlidePager]],
    });
    await dragAndRest({ x: 700, y: 150 }, -370, 0);
    tickUntilRest(list.scrollView);
    expect([feature.page, rectAt(list, 3)]).toEqual([3, { x: 300, y: 0, w: 200, h: 300 }]);
    expect(rectAt(list, 2).h).toBeCloseTo(rectAt(list, 4).h);
    expect(rectAt(list, 2).h).toBeLessThan(280);
    expect(drawnRows(list).at(-1)).toBe(list.nodeAt(3));
    const taps = listen(node, 'row-tap');
    await stage.tap(490, 150);
    await stage.tap(520, 150);
    expect(taps.map(([, index]) => index)).toEqual([3, 4]);
    await stage.screenshot('cover-flow');
  });
});

describe('a chat', () => {
  const chat = (count) =>
    makeList({
      count,
      stickToEnd: true,
      contentAlign: GlideAlign.END,
      measured: (item) => 50 + (Math.abs(item) % 3) * 40,
      source: { kindOf: (index) => index % 2 },
    });
  const bottomOf = (list, index) => topOf(list, index) + rectAt(list, index).h;

  it('starts at the end, and follows new messages only from there', async () => {
    const { list, binds } = chat(1e6);
    expect([bottomOf(list, 999999), binds.length <= 9]).toEqual([600, true]);
    list.insert(list.count, 3);
    stage.tick();
    expect(bottomOf(list, 1000002)).toBe(600);
    await dragAndRest(MIDDLE, 0, 40);
    list.insert(list.count, 1);
    stage.tick();
    expect(bottomOf(list, 1000002)).toBeCloseTo(640, 3);
  });

  it('sits at the bottom while short, and grows upwards', () => {
    const { list } = chat(1);
    range(12, 1).forEach((last) => {
      list.insert(last);
      stage.tick();
      expect(bottomOf(list, last)).toBe(600);
    });
    expectCovered(list);
  });

  it('keeps its place when history arrives in mid-fling', async () => {
    const trace = async (history) => {
      const { list, node, data } = chat(60);
      await fling(-1500);
      stage.tick(5);
      data.unshift(...range(history, -history));
      list.insert(0, history);
      tickUntilRest(list.scrollView);
      const { first } = list.visibleRange;
      const rest = [list.nodeAt(first).name, Math.round(topOf(list, first))];
      node.destroy();
      stage.tick();
      return rest;
    };
    expect(await trace(30)).toEqual(await trace(0));
  });
});

describe('a loop', () => {
  it('runs on both ways with no copies of the data', async () => {
    const { list, binds } = makeList({ count: 4, loop: true });
    await dragAndRest(MIDDLE, 0, 250);
    expect([Math.round(list.offset), list.visibleRange]).toEqual([150, { first: 1, last: 7 }]);
    await fling(6000);
    tickUntilRest(list.scrollView);
    expectCovered(list);
    expect(new Set(binds)).toEqual(new Set([0, 1, 2, 3]));
  });

  it('takes the short way to an index', () => {
    const { list } = makeList({ loop: true });
    list.scrollToIndex(998, { animated: true });
    stage.tick(5);
    expect(list.offset).toBeGreaterThan(99800);
    stage.tick(30);
    expect(topOf(list, 998)).toBe(0);
  });
});

it.each([
  [{ loop: true }, 'stickToEnd', /loop cannot be combined with stickToEnd/],
  [{ masonry: true }, 'loop', /loop cannot be combined with masonry/],
  [{ arrangement: new CoverFlow() }, 'masonry', /arrangement cannot be combined with masonry/],
])('settings that make no sense together are named: %#', (settings, name, message) => {
  const { list } = makeList(settings);
  expect(() => (list[name] = true)).toThrow(message);
  expect(list[name]).toBe(false);
});

import {
  GlideDirection,
  GlideLoadMore,
  GlidePageIndicator,
  GlidePager,
  GlidePullToRefresh,
  GlideSnapUnit,
  GlideAlign,
} from 'db://glide-ui/index';
import { describe, expect, it } from 'vitest';
import { stage } from '../../harness/stage';
import {
  dragAndRest,
  fling,
  listen,
  makeList,
  paintedRow,
  rectAt,
  showText,
  tickUntilRest,
  topOf,
  uiNode,
  MIDDLE,
} from './fixtures';

const { HORIZONTAL } = GlideDirection;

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

  it('finishes a turn that hiding its node interrupted', () => {
    const { list, node, feature } = pages();
    feature.scrollToPage(1, { animated: true });
    stage.tick(4);
    node.active = false;
    stage.tick(4);
    node.active = true;
    stage.tick(30);
    expect(list.offset).toBe(400);
  });

  it('rests on a page after a flick that ends in overscroll', async () => {
    const { list } = makeList({ count: 9, features: [[GlidePager, { fillViewport: true }]] });
    stage.tick();
    await stage.drag({ x: 200, y: 20 }, { x: 200, y: 580 }, { release: false });
    stage.tick(10);
    for (let y = 510; y > 50; y -= 70) {
      await stage.move(200, y);
      stage.tick();
    }
    await stage.up();
    stage.tick(300);
    expect(list.offset % 600).toBe(0);
  });

  it('says once that fillViewport, set late, cannot go with measure, and still shows rows', () => {
    const { list } = makeList({ measured: () => 200, features: [[GlidePager, { fillViewport: true }]] });
    stage.tick(3);
    expect(stage.takeErrors()).toEqual([expect.stringMatching(/fillViewport.*measure/)]);
    expect(list.visibleRange).toEqual({ first: 0, last: 2 });
  });

  it('keeps its page when a setting changes', () => {
    const { list, feature: pager } = makeList({ itemSize: 400, features: [[GlidePager]] });
    pager.page = 5;
    stage.tick();
    list.itemSize = 500;
    list.gap = 20;
    stage.tick();
    expect([pager.page, topOf(list, 5)]).toEqual([5, 50]);
  });

  it('gives the list its item size back when it stops filling the viewport', () => {
    const { list, feature: pager } = makeList({ features: [[GlidePager, { fillViewport: true }]] });
    pager.fillViewport = false;
    stage.tick();
    expect(rectAt(list, 0).h).toBe(100);
  });

  it('rests every page of a padded grid where the first one opens', async () => {
    const { list } = makeList({
      lanes: 3,
      paddingStart: 20,
      itemSize: 180,
      gap: 10,
      features: [[GlidePager]],
    });
    for (const [dy, first] of [
      [-290, 9],
      [290, 0],
    ]) {
      await dragAndRest({ x: 200, y: 300 }, 0, dy);
      stage.tick(30);
      expect(topOf(list, first)).toBe(20);
    }
  });

  it.each([
    ['an insert', {}, (list) => (list.insert(0, 2), (list.gap = 10)), 6, 6],
    ['more lanes', { itemSize: 300 }, (list) => (list.lanes = 2), 2, 8],
    ['the end of a loop', { loop: true, count: 5 }, (list) => (list.loop = false), 4, 4],
  ])('keeps its item on screen through %s', (_, settings, change, page, index) => {
    const { list, feature: pager } = makeList({ itemSize: 600, ...settings, features: [[GlidePager]] });
    pager.page = 4;
    stage.tick();
    change(list);
    stage.tick();
    expect([pager.page, topOf(list, index)]).toEqual([page, 0]);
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

  it('loads on when items that leave it short come a frame before finish', () => {
    const { list, node, feature: more } = makeList({ count: 1, draw: false, features: [[GlideLoadMore]] });
    const loads = listen(node, GlideLoadMore.EventType.LOAD);
    stage.tick();
    list.insert(1);
    stage.tick();
    more.finish();
    stage.tick();
    expect(loads.length).toBe(2);
    more.finish();
    stage.tick(5);
    expect(loads.length).toBe(2);
  });

  it('makes room for a refresh that code starts, even before the first frame', () => {
    const { list, feature: refresh } = makeList({ draw: false, features: [[GlidePullToRefresh]] });
    refresh.trigger();
    stage.tick(30);
    expect(topOf(list, 0)).toBe(80);
    refresh.finish();
    stage.tick(120);
    refresh.trigger();
    stage.tick(2);
    refresh.finish();
    stage.tick(120);
    expect(topOf(list, 0)).toBe(0);
  });

  it('loads when it is added to a list that is at its end', () => {
    const { node } = makeList({ count: 3 });
    const loads = listen(node, GlideLoadMore.EventType.LOAD);
    node.addComponent(GlideLoadMore);
    stage.tick(3);
    expect(loads.length).toBe(1);
  });

  it('keeps loading while the content is too short to scroll', () => {
    const { list, node, feature } = makeList({ count: 0, features: [[GlideLoadMore]] });
    node.on('load-more', () => (list.insert(list.count, 2), feature.finish()));
    list.insert(0, 2);
    stage.tick(10);
    expect(list.count).toBe(8);
  });
});

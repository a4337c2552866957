import { Director, director, Game, game, instantiate, Node, UITransform } from 'cc';
import { GlideList, GlideLoadMore, GlidePager, GlideSelection, GlideSticky } from 'db://glide-ui/index';
import { ticker } from 'db://glide-ui/support/frame-loop';
import { describe, expect, it, vi } from 'vitest';
import { stage } from '../../harness/stage';
import {
  dragAndRest,
  drawnRows,
  expectCovered,
  fling,
  isDrawn,
  makeList,
  range,
  rectAt,
  scrollViewAt,
  topOf,
  uiNode,
  VIEWPORT,
} from './fixtures';

const numbers = (count = 1000) => ({
  count,
  create: () => uiNode(),
  bind: (row, index) => (row.name = String(index)),
});

describe('calls at any time', () => {
  it('before onLoad, in any order', () => {
    const node = stage.box(VIEWPORT);
    node.active = false;
    const list = node.addComponent(GlideList);
    list.scrollToIndex(500, { align: 'end' });
    list.setSource(numbers());
    list.insert(0, 10);
    list.itemSize = 50;
    stage.tick();
    node.active = true;
    stage.tick();
    expect(rectAt(list, 510)).toEqual({ x: 0, y: 550, w: 400, h: 50 });
  });

  it('an offset before the data, and an index that the data turns out to lack', () => {
    const list = stage.box(VIEWPORT).addComponent(GlideList);
    list.offset = 1234;
    stage.tick(2);
    list.setSource(numbers());
    stage.tick();
    expect(list.offset).toBe(1234);
    const other = stage.box(VIEWPORT).addComponent(GlideList);
    other.scrollToIndex(50);
    other.setSource(numbers(10));
    expect(stage.takeErrors()).toEqual([expect.stringMatching(/index 50 is out of range/)]);
  });

  it('emptied and filled again in one frame', () => {
    const { list } = makeList({ offset: 2000 });
    list.remove(0, 1000);
    list.insert(0, 500);
    stage.tick();
    expect(list.offset).toBe(0);
  });

  it('while inactive', () => {
    const { list, node, binds } = makeList();
    node.active = false;
    binds.length = 0;
    list.remove(0, 500);
    list.offset = 2000;
    stage.tick(3);
    expect(binds).toEqual([]);
    node.active = true;
    stage.tick();
    expect([topOf(list, 20), list.count]).toEqual([0, 500]);
  });

  it('after every update of the frame', () => {
    const { list } = makeList();
    director.once(Director.EVENT_AFTER_UPDATE, () => list.scrollToIndex(300));
    stage.tick();
    expect(topOf(list, 300)).toBe(0);
  });

  it.each([
    ['remove', (list) => list.remove(0, 995), 5],
    ['insert', (list) => list.insert(0, 3), 1003],
    ['scrollToIndex', (list) => list.scrollToIndex(700), 1000],
    ['refresh', (list) => list.refresh(), 1000],
    ['setSource', (list) => list.setSource(numbers(20)), 20],
    ['a setting', (list) => (list.itemSize = 60), 1000],
  ])('%s from inside bind', (_, act, count) => {
    const list = stage.box(VIEWPORT).addComponent(GlideList);
    let acted = false;
    list.setSource({
      ...numbers(),
      bind: (_row, index) => index === 2 && !acted && ((acted = true), act(list)),
    });
    stage.tick();
    expect(list.count).toBe(count);
    expectCovered(list, { y: 0, h: 500 });
  });

  it('an edit from inside an event shows in the same frame', () => {
    const { list, node } = makeList({ count: 10 });
    node.once('end-reached', () => list.remove(9));
    list.offset = 400;
    stage.tick();
    expect(topOf(list, 8)).toBe(500);
  });

  it('a bind that never stops refreshing does not hang the frame', () => {
    const list = stage.box(VIEWPORT).addComponent(GlideList);
    list.setSource({ ...numbers(), bind: (_, index) => list.refresh(index) });
    stage.tick();
    expectCovered(list);
  });

  it('a bind that keeps refreshing every row is reported', () => {
    const list = stage.box(VIEWPORT).addComponent(GlideList);
    list.setSource({ ...numbers(), bind: () => list.refresh() });
    stage.tick(2);
    expect(stage.takeErrors()).toEqual([expect.stringMatching(/changes the list every time it runs/)]);
  });

  it('destroying the list from inside bind, and calling it afterwards', () => {
    const node = stage.box(VIEWPORT);
    const list = node.addComponent(GlideList);
    const [selection, loader] = [node.addComponent(GlideSelection), node.addComponent(GlideLoadMore)];
    const unbind = vi.fn();
    const bind = vi.fn((_, index) => index === 2 && node.destroy());
    list.setSource({ ...numbers(), bind, unbind });
    stage.tick(2);
    expect(unbind).toHaveBeenCalledTimes(bind.mock.calls.length);
    list.setItems([1, 2], bind);
    list.insert(500, 2);
    list.remove(5);
    list.move(1, 9);
    list.refresh(7);
    list.scrollToIndex(40);
    list.offset = list.itemSize = 5;
    selection.select(3);
    loader.finish();
    stage.tick();
    expect([list.nodeAt(0), list.count, list.visibleRange]).toEqual([null, 0, { first: 0, last: -1 }]);
  });
});

describe('faults in the user’s code', () => {
  it('a bind that throws is reported once with its index, and everything else goes on', () => {
    const bind = (row, index) => {
      if (index === 3) throw new Error('no avatar');
    };
    const { list } = makeList({ source: { bind } });
    const other = makeList({ rect: { ...VIEWPORT, x: 400 } }).list;
    [5000, 0, 5000, 0].forEach((offset) => ((list.offset = other.offset = offset), stage.tick(2)));
    expect(stage.takeErrors()).toEqual([expect.stringMatching(/bind threw for index 3: no avatar/)]);
    expect([drawnRows(list).length, isDrawn(list.nodeAt(3)), drawnRows(other).length]).toEqual([5, false, 6]);
  });

  it('a listener that throws is logged, and the list goes on', () => {
    const { list, node } = makeList();
    node.once('range-change', () => {
      throw new Error('listener');
    });
    list.offset = 5000;
    stage.tick();
    expect([stage.takeErrors().length, topOf(list, 50)]).toEqual([1, 0]);
  });

  it('an avatar that arrives after its row was recycled is dropped', () => {
    const arrivals = new Map();
    const shown = [];
    const list = stage.box(VIEWPORT).addComponent(GlideList);
    list.setSource({
      ...numbers(),
      bind: (row, index) =>
        arrivals.set(
          index,
          list.whileBound(row, () => shown.push(index)),
        ),
    });
    stage.tick();
    list.offset = 450;
    stage.tick();
    [0, 1, 4, 9].forEach((index) => arrivals.get(index)());
    expect(shown).toEqual([4, 9]);
  });
});

describe('coming and going', () => {
  it('survives a scene change in mid-fling', async () => {
    const roots = ticker.rootCount;
    makeList();
    await fling(3000);
    stage.tick(3);
    await stage.changeScene();
    stage.tick(5);
    expect(ticker.rootCount).toBe(roots);
  });

  it('leaves nothing behind after 500 screens', () => {
    const roots = ticker.rootCount;
    const [on, off] = [vi.spyOn(game, 'on'), vi.spyOn(game, 'off')];
    const made = range(500).flatMap((screen) => {
      const host = screen % 2 ? scrollViewAt(VIEWPORT).node : stage.box(VIEWPORT);
      const { node, made: rows } = makeList({
        node: host,
        itemSize: 300,
        features: [[GlideSticky], [GlideSelection]],
      });
      node.destroy();
      return rows;
    });
    stage.tick();
    const hides = (spy) => spy.mock.calls.filter(([type]) => type === Game.EVENT_HIDE).length;
    expect([made.some((row) => row.isValid), ticker.rootCount, hides(on) - hides(off)]).toEqual([
      false,
      roots,
      0,
    ]);
    [on, off].forEach((spy) => spy.mockRestore());
  });

  it.each([true, false])('unbinds rows while they are still whole, with the screen active: %s', (active) => {
    const screen = stage.box(VIEWPORT);
    const widths = [];
    const unbind = (row) => widths.push(row.getComponent(UITransform).width);
    makeList({ node: stage.box(VIEWPORT, screen), source: { unbind } });
    screen.active = active;
    screen.destroy();
    stage.tick();
    expect(widths).toEqual(range(6).map(() => 400));
  });

  it('can be scrolled by code while its scroll view is disabled', async () => {
    const { list } = makeList();
    list.scrollView.enabled = false;
    await dragAndRest({ x: 200, y: 300 }, 0, -100);
    expect(list.offset).toBe(0);
    list.scrollToIndex(9, { animated: true });
    stage.tick(30);
    expect(topOf(list, 9)).toBe(0);
  });

  it('takes its rows with it when only the component is destroyed', () => {
    const { node, content } = scrollViewAt(VIEWPORT);
    makeList({ node, features: [[GlideSelection]] }).list.destroy();
    stage.tick(2);
    expect(content.children).toEqual([]);
  });

  it.each([
    ['a bare node', () => stage.box(VIEWPORT)],
    ['a ScrollView', () => scrollViewAt(VIEWPORT).node],
  ])('a copy of a live list on %s starts clean', (_, host) => {
    const { node } = makeList({ node: host(), gap: 10 });
    const copy = instantiate(node);
    copy.parent = stage.root;
    const list = copy.getComponent(GlideList);
    list.setSource(numbers(2));
    stage.tick();
    expect([copy.children.length, list.scrollView.content.children.length, topOf(list, 1)]).toEqual([
      1, 2, 110,
    ]);
  });

  it.each(['removeFromParent', 'destroy'])('makes its rows anew after a %s of each', (clear) => {
    const { list } = makeList();
    list.scrollView.content.children.slice().forEach((row) => row[clear]());
    stage.tick();
    expectCovered(list);
  });

  it('hides template nodes that are set after it has loaded', () => {
    const { list, node } = makeList({ draw: false });
    list.templateNodes = [uiNode('Template', 10, 10, node)];
    stage.tick();
    expect(list.templateNodes[0].active).toBe(false);
  });

  it('keeps its place while disabled', () => {
    const { list } = makeList({ count: 1e6 });
    list.offset = 5e7 + 30;
    stage.tick();
    list.enabled = false;
    stage.tick(3);
    list.enabled = true;
    stage.tick();
    expect(topOf(list, 500000)).toBe(-30);
  });

  it('does no work while idle', () => {
    const { list, binds, made } = makeList({ measured: () => 80, features: [[GlidePager]] });
    stage.tick(5);
    const moved = vi.fn();
    made.concat(list.scrollView.content).forEach((node) => node.on(Node.EventType.TRANSFORM_CHANGED, moved));
    const run = vi.spyOn(list.core.pipeline, 'run');
    binds.length = 0;
    stage.tick(60);
    expect([binds.length, moved.mock.calls.length, run.mock.calls.length]).toEqual([0, 0, 0]);
  });
});

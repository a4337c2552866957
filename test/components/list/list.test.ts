import { Label, Layout, Mask, Node, Prefab, RichText, ScrollView, UITransform, Widget } from 'cc';
import { GlideDirection, GlideScrollView } from 'db://glide-ui/index';
import { describe, expect, it, vi } from 'vitest';
import { stage } from '../../harness/stage';
import {
  countClicks,
  dragAndRest,
  drawnRows,
  expectCovered,
  fling,
  isDrawn,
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

const HOSTS = {
  'a bare node': () => stage.box(VIEWPORT),
  'a GlideScrollView': () => scrollViewAt(VIEWPORT, GlideScrollView).node,
  'a stock ScrollView': () => scrollViewAt(VIEWPORT, ScrollView).node,
};

describe.each(Object.entries(HOSTS))('GlideList on %s', (name, host) => {
  it('drags and flings a million rows on a screenful of nodes', async () => {
    const source = { create: vi.fn(paintedRow), bind: (row, index) => showText(row, index) };
    const { list } = makeList({ node: host(), count: 1e6, source });
    expect(list.visibleRange).toEqual({ first: 0, last: 5 });
    expect(rectAt(list, 1)).toEqual({ x: 0, y: 100, w: 400, h: 100 });

    list.scrollToIndex(777777);
    stage.tick();
    await stage.drag({ x: 200, y: 500 }, { x: 200, y: 250 }, { release: false });
    expect(list.offset).toBeCloseTo(77777950, 2);
    expect(topOf(list, 777780)).toBeCloseTo(50, 2);
    await stage.up();
    for (let frame = 0; frame < 40; frame++) {
      stage.tick();
      expectCovered(list);
    }
    // The stock view's own speed comes from the wall clock.
    if (!name.includes('stock')) expect(list.offset).toBeGreaterThan(77778400);
    expect(source.create.mock.calls.length).toBeLessThanOrEqual(10);
    await stage.screenshot('million-rows');
  });

  it.each([
    ['start', 0],
    ['center', 210],
    ['end', 420],
    ['nearest', 420],
  ])('aligns an unmeasured row to the %s, at once or animated', (align, top) => {
    const { list } = makeList({ node: host(), measured: (item) => (item % 2 ? 180 : 60) });
    list.scrollToIndex(301, { align });
    stage.tick();
    expect(topOf(list, 301)).toBe(top);
    list.scrollToIndex(701, { align, animated: true });
    stage.tick(5);
    expect(list.visibleRange.first).toBeGreaterThan(305);
    expect(list.visibleRange.last).toBeLessThan(701);
    stage.tick(30);
    expect(topOf(list, 701)).toBe(top);
  });

  it('keeps the stock scrollTo calls working, straight after the data is set', () => {
    const { list } = makeList({ node: host(), count: 50, measured: () => 150 });
    list.scrollView.scrollToBottom();
    stage.tick();
    expect(rectAt(list, 49)).toMatchObject({ y: 450, h: 150 });
    list.scrollView.scrollToTop(0.2);
    stage.tick(20);
    expect(list.scrollView.getScrollOffset().y).toBeCloseTo(list.offset);
    if (!name.includes('stock')) expect(list.offset).toBe(0);
  });

  it('holds the view still through edits elsewhere, also in mid-fling', async () => {
    const { list, data, binds } = makeList({ node: host() });
    list.offset = 5030;
    stage.tick(3);
    const row = list.nodeAt(50);
    binds.length = 0;
    data.splice(3, 0, 'a', 'b');
    list.insert(3, 2);
    data.splice(10, 7);
    list.remove(10, 7);
    data.splice(900, 0, ...data.splice(0, 1));
    list.move(0, 900);
    stage.tick();
    expect([list.nodeAt(44), stage.rectOf(row).y, list.count, binds]).toEqual([row, -30, 995, []]);

    list.scrollView.scrollToOffset(list.scrollView.getScrollOffset().set(0, 4490), 0.5, false);
    stage.tick(15);
    list.insert(0, 100);
    stage.tick(20);
    expect(stage.rectOf(row).y).toBeCloseTo(-90, 2);
  });

  it('follows the size of its viewport', () => {
    const { list, node } = makeList({ node: host() });
    const viewWidget = name.includes('bare') ? null : list.scrollView.view.addComponent(Widget);
    if (viewWidget)
      Object.assign(viewWidget, {
        isAlignLeft: true,
        isAlignRight: true,
        isAlignTop: true,
        isAlignBottom: true,
      });
    list.offset = 250;
    stage.tick();
    node.getComponent(UITransform).setContentSize(300, 200);
    stage.tick();
    expect(list.visibleRange).toEqual({ first: 2, last: 4 });
    expect(rectAt(list, 2)).toEqual({ x: 50, y: 150, w: 300, h: 100 });
  });

  it('reports taps and long presses on rows, but not drags', async () => {
    const { list, node } = makeList({ node: host() });
    const [taps, longPresses] = [listen(node, 'row-tap'), listen(node, 'row-long-press')];
    await stage.tap(200, 250);
    await stage.down(200, 450);
    stage.tick(40);
    await stage.up();
    expect([taps, longPresses]).toEqual([[[list.nodeAt(2), 2]], [[list.nodeAt(4), 4]]]);
    await dragAndRest({ x: 200, y: 300 }, 0, -50);
    expect([taps.length, longPresses.length]).toEqual([1, 1]);
  });

  it.each([
    ['vertical', false, { x: 0, y: 60, w: 400, h: 100 }, [0, -70]],
    ['vertical', true, { x: 0, y: 440, w: 400, h: 100 }, [0, 70]],
    ['horizontal', false, { x: 60, y: 0, w: 100, h: 600 }, [-70, 0]],
    ['horizontal', true, { x: 240, y: 0, w: 100, h: 600 }, [70, 0]],
  ])('runs %s, reversed %s, with gap and padding', async (way, reversed, second, [dx, dy]) => {
    const direction = GlideDirection[way.toUpperCase()];
    const { list, node } = makeList({ node: host(), direction, reversed, gap: 10, paddingStart: 20 });
    list.scrollView.inertia = false;
    await dragAndRest({ x: 200, y: 300 }, dx, dy);
    expect(list.offset).toBeCloseTo(70, 2);
    Object.entries(second).forEach(([key, value]) => expect(rectAt(list, 1)[key]).toBeCloseTo(value, 2));
    const taps = listen(node, 'row-tap');
    await stage.tap(second.x + 50, second.y + 50);
    expect(taps.map(([, index]) => index)).toEqual([1]);
  });
});

describe('a bare node', () => {
  it('gets a scroll view, a Mask and content', () => {
    const { node } = makeList();
    const scrollView = node.getComponent(ScrollView);
    expect(scrollView).toBeInstanceOf(GlideScrollView);
    expect(scrollView.view.getComponent(Mask)).toBeTruthy();
    expect(scrollView.getMaxScrollOffset().y).toBe(99400);
  });

  it.runIf(stage.isReal)('clips its rows', () => {
    const source = { create: paintedRow, bind: (row) => showText(row, '', '#ff0000') };
    makeList({ rect: { x: 100, y: 100, w: 200, h: 250 }, source });
    const { at } = stage.pixels();
    expect(at(110, 340)).toEqual([255, 0, 0, 255]);
    expect(at(110, 360)).toEqual(at(700, 700));
  });
});

describe('templates', () => {
  const listWith = (templates, source = {}, settings = {}) =>
    makeList({ templates, source: { create: undefined, ...source }, ...settings });

  it.each([
    [0, 0],
    [1, 1],
    [0.2, 0.9],
  ])('may be anchored at %f, %f', (x, y) => {
    const template = uiNode();
    template.getComponent(UITransform).setAnchorPoint(x, y);
    expect(rectAt(listWith([template]).list, 2)).toEqual({ x: 0, y: 200, w: 400, h: 100 });
  });

  it('may be scaled', () => {
    const template = uiNode();
    template.setScale(2, 0.5, 1);
    expect(rectAt(listWith([template]).list, 2)).toEqual({ x: 0, y: 200, w: 400, h: 100 });
  });

  it('are prefabs or nodes, chosen by index or name, each with a pool', async () => {
    const prefab = new Prefab();
    prefab.data = uiNode('Ad');
    uiNode('AdMark', 1, 1, prefab.data);
    const node = stage.box(VIEWPORT);
    const inScene = uiNode('Plain', 100, 100, node);
    const kindOf = (index) => (index % 5 === 0 ? 'Ad' : 1);
    const { list } = listWith([prefab, inScene], { kindOf }, { node });
    await fling(3000);
    tickUntilRest(list.scrollView);
    const { first, last } = list.visibleRange;
    range(last - first + 1, first).forEach((index) =>
      expect(list.nodeAt(index).children.length).toBe(index % 5 === 0 ? 1 : 0),
    );
    expect(list.scrollView.content.children.length).toBeLessThanOrEqual(11);
    expect(inScene.active).toBe(false);
  });

  it('have their Widgets aligned in the first frame, without disturbing those above the list', () => {
    const panel = stage.box(VIEWPORT);
    Object.assign(panel.addComponent(Widget), { isAlignLeft: true, left: 0 });
    stage.tick();
    panel.setPosition(panel.position.x + 100, panel.position.y, 0);
    const template = uiNode();
    Object.assign(template.addComponent(Widget), {
      isAlignLeft: true,
      isAlignRight: true,
      left: 10,
      right: 30,
    });
    const badge = uiNode('Badge', 20, 20, template);
    Object.assign(badge.addComponent(Widget), {
      isAlignRight: true,
      right: 5,
      isAlignTop: true,
      isAbsoluteTop: false,
      top: 0.1,
    });
    const { list } = listWith([template], {}, { node: stage.box({ ...VIEWPORT, x: 100 }, panel) });
    expect(rectAt(list, 1)).toEqual({ x: 110, y: 100, w: 360, h: 100 });
    expect(stage.rectOf(list.nodeAt(1).children[0])).toEqual({ x: 445, y: 110, w: 20, h: 20 });
  });

  it.each([Label, RichText])('with text that wraps are measured in the first frame', (type) => {
    const template = uiNode();
    Object.assign(template.addComponent(Layout), {
      type: Layout.Type.VERTICAL,
      resizeMode: Layout.ResizeMode.CONTAINER,
      paddingTop: 8,
    });
    const text = uiNode('Text', 200, 30, template).addComponent(type);
    Object.assign(
      text,
      { fontSize: 20, lineHeight: 24 },
      type === Label ? { overflow: Label.Overflow.RESIZE_HEIGHT } : { maxWidth: 200 },
    );
    text.node.getComponent(UITransform).width = 200;
    const bind = (row, index) =>
      (row.getComponentInChildren(type).string = 'some words '.repeat(1 + (index % 4) * 2));
    const { list } = listWith([template], { bind }, { measure: true });
    const firstFrame = range(4).map((index) => rectAt(list, index));
    expectCovered(list);
    expect(firstFrame[3].h).toBeGreaterThan(firstFrame[0].h + 40);
    stage.tick(5);
    expect(range(4).map((index) => rectAt(list, index))).toEqual(firstFrame);
  });

  it('may hold Buttons, which click instead of the row', async () => {
    const clicks = [];
    const create = () => {
      const row = uiNode();
      const button = uiNode('Buy', 80, 60, row);
      countClicks(button);
      button.on('click', () => clicks.push(list.indexOf(button)));
      return row;
    };
    const { list, node } = makeList({ source: { create } });
    const taps = listen(node, 'row-tap');
    await stage.tap(200, 350);
    await dragAndRest({ x: 200, y: 350 }, 0, -100);
    await stage.tap(20, 350);
    expect([clicks, taps.map(([, index]) => index)]).toEqual([[3], [4]]);
  });
});

describe('recycling', () => {
  it('reuses the rows that leave, with no activation or re-parenting', async () => {
    const { list, made } = makeList();
    list.offset = 1050;
    stage.tick(5);
    const changes = vi.fn();
    made.forEach((row) =>
      [Node.EventType.PARENT_CHANGED, Node.EventType.ACTIVE_IN_HIERARCHY_CHANGED].forEach((type) =>
        row.on(type, changes),
      ),
    );
    await fling(3000);
    tickUntilRest(list.scrollView);
    expect(made.length).toBeLessThanOrEqual(10);
    expect(changes).not.toHaveBeenCalled();
  });

  it('draws only visible rows, and parks spare ones out of reach', async () => {
    const { list, made } = makeList();
    stage.tick(3);
    expect([made.length, drawnRows(list).length, isDrawn(list.nodeAt(6))]).toEqual([8, 6, false]);
    const clicks = made.map(countClicks);
    list.remove(1, 999);
    stage.tick();
    for (const y of [50, 150, 350, 550]) await stage.tap(200, y);
    expect([drawnRows(list).length, clicks.flat().length]).toEqual([1, 1]);
    expect(list.diagnose()).toMatchObject({ liveRows: 1, pooledRows: 7 });
  });

  it('prewarms one row a frame', () => {
    const { list, made } = makeList({ count: 0 });
    list.prewarm(3);
    expect(range(5).map(() => (stage.tick(), made.length))).toEqual([1, 2, 3, 3, 3]);
  });

  it('follows a measured row that changes size later', () => {
    const { list } = makeList({ measured: () => 100 });
    list.nodeAt(1).getComponent(UITransform).height = 250;
    stage.tick();
    expect([topOf(list, 1), topOf(list, 2)]).toEqual([100, 350]);
  });

  it('rebinds only the items that changed, by key', () => {
    const { list } = makeList({ count: 0 });
    const bound = [];
    const show = (items) => {
      list.setItems(items, (row, item) => bound.push((row.name = item.text)), {
        key: (item) => item.id,
        create: () => uiNode(),
      });
      stage.tick(3);
    };
    const items = range(100).map((id) => ({ id, text: `a${id}` }));
    show(items);
    list.offset = 2030;
    stage.tick(3);
    bound.length = 0;
    show([
      { id: 'new', text: 'new' },
      ...items.map((item) => (item.id === 22 ? { id: 22, text: 'changed' } : item)),
    ]);
    expect(bound).toEqual(['changed']);
    expect([list.nodeAt(21).name, topOf(list, 21)]).toEqual(['a20', -30]);
  });

  it('announces range changes, and the start once the player is back', () => {
    const node = stage.box(VIEWPORT);
    const [ranges, starts] = [listen(node, 'range-change'), listen(node, 'start-reached')];
    const { list } = makeList({ node });
    [10, 20, 0].forEach((offset) => ((list.offset = offset), stage.tick(2)));
    expect([ranges, starts]).toEqual([
      [
        [0, 5],
        [0, 6],
        [0, 5],
      ],
      [[]],
    ]);
  });
});

import { PageView, ScrollBar, ScrollView, Sprite, UITransform, Vec2, ViewGroup } from 'cc';
import { GlideDirection, GlideScrollBar, GlideScrollView } from 'db://glide-ui/index';
import { describe, expect, it } from 'vitest';
import { stage } from '../../harness/stage';
import {
  countClicks,
  dragAndRest,
  fling,
  makeList,
  paint,
  range,
  scrollViewAt,
  tickUntilRest,
  uiNode,
  VIEWPORT,
} from '../list/fixtures';

const MIDDLE = { x: 200, y: 300 };
const TALL = { w: 400, h: 3000 };

function make(contentSize = TALL, settings = {}, type = GlideScrollView) {
  const view = Object.assign(scrollViewAt(VIEWPORT, type, contentSize), settings);
  stage.tick();
  return view;
}

const offsetOf = (view) => {
  const { x, y } = view.getScrollOffset();
  return [Math.round(-x) + 0, Math.round(y) + 0];
};

/** The stock events in order, with repeats folded. */
function eventsOf(view) {
  const events = [];
  Object.values(ScrollView.EventType)
    .filter(Boolean)
    .forEach((type) => view.node.on(type, () => events.at(-1) === type || events.push(type)));
  return events;
}

describe('GlideScrollView on ordinary content', () => {
  it('follows a finger both ways, and flings', async () => {
    const view = make({ w: 2000, h: 3000 });
    await dragAndRest(MIDDLE, -60, -150);
    expect(offsetOf(view)).toEqual([60, 150]);
    expect(stage.rectOf(view.content)).toMatchObject({ x: -60, y: -150 });
    await fling(1500);
    expect(view.isAutoScrolling()).toBe(true);
    tickUntilRest(view);
    expect(offsetOf(view)[1]).toBeGreaterThan(1100);
  });

  it.each([
    ['scrollToBottom', [], [0, 2400]],
    ['scrollToRight', [], [1600, 0]],
    ['scrollToOffset', [new Vec2(30, 700)], [30, 700]],
    ['scrollToPercentVertical', [0.25], [0, 1800]],
  ])('does %s as the stock view does, at once or over time', (method, args, end) => {
    const [sudden, timed] = range(2).map(() => make({ w: 2000, h: 3000 }));
    sudden[method](...args);
    expect(offsetOf(sudden)).toEqual(end);
    timed[method](...args, 0.5, false);
    stage.tick(15);
    offsetOf(timed).forEach((offset, axis) =>
      expect(Math.abs(offset - end[axis] / 2)).toBeLessThanOrEqual(end[axis] / 50),
    );
    stage.tick(16);
    expect([offsetOf(timed), timed.isAutoScrolling()]).toEqual([end, false]);
  });

  it.each([
    ['top', TALL, 0, 100],
    ['left', { w: 3000, h: 600 }, 100, 0],
  ])('emits the stock events for a pull past the %s', async (edge, size, dx, dy) => {
    const firsts = [];
    for (const type of [ScrollView, GlideScrollView]) {
      const view = make(size, {}, type);
      const events = eventsOf(view);
      await dragAndRest(MIDDLE, dx, dy);
      stage.tick(240);
      firsts.push(Array.from(new Set(events)));
      view.node.destroy();
    }
    // The stock view's bounce does not always come to an end.
    expect(firsts[1].slice(0, firsts[0].length)).toEqual(firsts[0]);
    expect(firsts[1]).toEqual(
      expect.arrayContaining(['scroll-began', `scroll-to-${edge}`, `bounce-${edge}`, 'scroll-ended']),
    );
  });

  it('stops on stopAutoScroll, and ends once', async () => {
    const view = make();
    const events = eventsOf(view);
    await fling(1500);
    stage.tick(5);
    view.stopAutoScroll();
    const offset = offsetOf(view);
    stage.tick(20);
    expect([offsetOf(view), events.filter((type) => type === 'scroll-ended').length]).toEqual([offset, 1]);
  });

  it('keeps the meaning of inertia, brake, elastic and bounceDuration', async () => {
    const view = make({ w: 400, h: 30000 });
    const flingWith = async (settings) => {
      Object.assign(view, settings).scrollToTop();
      await fling(1000);
      tickUntilRest(view);
      return offsetOf(view)[1] - 200;
    };
    expect(await flingWith({ brake: 0.3 })).toBeGreaterThan(2 * (await flingWith({ brake: 0.75 })));
    expect([await flingWith({ brake: 1 }), await flingWith({ brake: 0.5, inertia: false })]).toEqual([0, 0]);

    Object.assign(view, { bounceDuration: 0.25 }).scrollToTop();
    await dragAndRest(MIDDLE, 0, 200);
    stage.tick(7);
    expect(view.isAutoScrolling()).toBe(true);
    stage.tick(9);
    expect(view.isAutoScrolling()).toBe(false);
    view.elastic = false;
    await stage.drag(MIDDLE, { x: 200, y: 500 }, { release: false });
    expect(offsetOf(view)).toEqual([0, 0]);
  });

  it.each([
    [true, 0],
    [false, 1],
  ])('with cancelInnerEvents %s, a drag from a button clicks %i times', async (cancelInnerEvents, count) => {
    const view = make(TALL, { cancelInnerEvents });
    const clicks = countClicks(stage.box({ x: 0, y: 200, w: 400, h: 200 }, view.content));
    await dragAndRest(MIDDLE, 0, -50);
    expect([clicks.length, offsetOf(view)[1]]).toEqual([count, 50]);
  });

  it('scrolls 30 for a notch of the wheel', async () => {
    const view = make();
    await stage.wheel(200, 300, 200);
    stage.tick(10);
    expect(offsetOf(view)).toEqual([0, 60]);
  });

  it('takes up a move or a resize of the content, and keeps overscroll through one', async () => {
    const view = make();
    view.content.setPosition(-200, 800, 0);
    stage.tick();
    await dragAndRest(MIDDLE, 0, -10);
    expect(offsetOf(view)).toEqual([0, 510]);
    view.content.getComponent(UITransform).height = 700;
    expect(offsetOf(view)).toEqual([0, 100]);
    await stage.drag(MIDDLE, { x: 200, y: 580 }, { release: false });
    view.content.getComponent(UITransform).height = 5000;
    stage.tick();
    expect(offsetOf(view)).toEqual([0, -90]);
  });

  it('leaves a touch on a plain ViewGroup alone', async () => {
    const view = make();
    const slider = stage.box({ x: 0, y: 200, w: 400, h: 200 }, view.content);
    slider.addComponent(ViewGroup);
    countClicks(slider);
    await dragAndRest(MIDDLE, 0, -50);
    expect(offsetOf(view)).toEqual([0, 0]);
  });

  it('lets go when the pressed node is deactivated', async () => {
    const view = make();
    const button = stage.box({ x: 0, y: 200, w: 400, h: 200 }, view.content);
    countClicks(button);
    await stage.drag(MIDDLE, { x: 200, y: 400 }, { release: false });
    button.active = false;
    stage.tick(90);
    expect(offsetOf(view)).toEqual([0, 0]);
  });
});

describe('cc.ScrollBar', () => {
  function addBar(view) {
    const bar = stage.box({ x: 390, y: 0, w: 10, h: 600 }, view.node).addComponent(ScrollBar);
    bar.direction = ScrollBar.Direction.VERTICAL;
    bar.handle = paint(uiNode('Handle', 10, 30, bar.node), '#ffffff').getComponent(Sprite);
    view.verticalScrollBar = bar;
    return () => stage.rectOf(bar.handle.node);
  }

  it('follows ordinary content', async () => {
    const view = make();
    const handle = addBar(view);
    await dragAndRest({ x: 200, y: 550 }, 0, -500);
    expect(handle()).toMatchObject({ y: 100, h: 120 });
  });

  it.each([GlideScrollView, ScrollView])('keeps a handle that can be seen on a million rows', (type) => {
    const view = scrollViewAt(VIEWPORT, type);
    const handle = addBar(view);
    const { list } = makeList({ node: view.node, count: 1e6 });
    [0, 0.5, 1].forEach((share) => {
      list.offset = share * (1e8 - 600);
      stage.tick();
      expect(handle().h).toBe(20);
      expect(handle().y).toBeCloseTo(share * 580, 1);
    });
  });
});

describe('GlideScrollBar', () => {
  const thumbOf = (node) => node.children.at(-1).children[0];

  it('is dragged to the true end of a measured list, and brightens meanwhile', async () => {
    const { list, node } = makeList({ measured: () => 150, features: [[GlideScrollBar]] });
    expect(stage.rectOf(thumbOf(node))).toEqual({ x: 396, y: 0, w: 4, h: 20 });
    await stage.drag({ x: 398, y: 10 }, { x: 398, y: 700 }, { release: false });
    expect([stage.rectOf(list.nodeAt(999)).y, stage.rectOf(thumbOf(node)).y]).toEqual([450, 580]);
    expect(thumbOf(node).getComponent(Sprite).color.a).toBe(205);
    await stage.up();
    list.remove(2, 998);
    stage.tick();
    expect(thumbOf(node).activeInHierarchy).toBe(false);
  });

  it('follows ordinary content, and goes with its component', async () => {
    const { node } = make();
    const bar = node.addComponent(GlideScrollBar);
    await dragAndRest({ x: 200, y: 550 }, 0, -500);
    expect(stage.rectOf(thumbOf(node))).toMatchObject({ y: 100, h: 120 });
    bar.destroy();
    stage.tick(2);
    expect(node.children.map(({ name }) => name)).toEqual(['view']);
  });

  it('says so on a stock ScrollView', () => {
    make(TALL, {}, ScrollView).addComponent(GlideScrollBar);
    stage.tick(3);
    expect(stage.takeErrors()).toEqual([expect.stringMatching(/needs a GlideScrollView/)]);
  });
});

describe('nesting', () => {
  const INNER = { x: 0, y: 200, w: 400, h: 300 };
  const PAIRS = [
    ['Glide', 'Glide', GlideScrollView, GlideScrollView],
    ['stock', 'Glide', ScrollView, GlideScrollView],
    ['Glide', 'stock', GlideScrollView, ScrollView],
  ];
  function nest(outerType, innerType, innerSize) {
    const outer = make(TALL, { inertia: false }, outerType);
    const inner = Object.assign(scrollViewAt(INNER, innerType, innerSize, outer.content), { inertia: false });
    stage.tick();
    return [outer, inner];
  }

  it.each(PAIRS)('%s around %s: locks to the axis of the drag', async (_, __, outerType, innerType) => {
    const views = nest(outerType, innerType, { w: 2000, h: 300 });
    await dragAndRest(MIDDLE, -80, -3);
    await dragAndRest(MIDDLE, -3, -60);
    expect(views.map(offsetOf)).toEqual([
      [0, 60],
      [80, 0],
    ]);
  });

  it.each(PAIRS)('%s around %s: hands over at the edge in one drag', async (_, __, outerType, innerType) => {
    const views = nest(outerType, innerType, { w: 400, h: 400 });
    await dragAndRest({ x: 200, y: 450 }, 0, -250);
    expect(views.map(offsetOf)).toEqual([
      [0, 150],
      [0, 100],
    ]);
  });

  it('passes the wheel outwards at the edge', async () => {
    const views = nest(GlideScrollView, GlideScrollView, { w: 400, h: 330 });
    for (let notch = 0; notch < 2; notch++) {
      await stage.wheel(200, 300, 100);
      stage.tick(10);
    }
    expect(views.map(offsetOf)).toEqual([
      [0, 30],
      [0, 30],
    ]);
  });

  function pageViewAt(rect, parent) {
    const pager = scrollViewAt(rect, PageView, { w: rect.w * 3, h: rect.h }, parent);
    range(3).forEach((page) =>
      pager.addPage(stage.box({ ...rect, x: rect.x + page * rect.w }, pager.content)),
    );
    stage.tick();
    return pager;
  }

  it('turns a PageView around a list only with a sideways drag', async () => {
    const pager = pageViewAt(VIEWPORT);
    const { list } = makeList({ node: stage.box(VIEWPORT, pager.getPages()[0]) });
    await stage.drag({ x: 390, y: 500 }, { x: 100, y: 100 }, { release: false });
    stage.tick(8);
    await stage.up();
    stage.tick(60);
    expect([pager.getCurrentPageIndex(), Math.round(list.offset)]).toEqual([0, 400]);
    await dragAndRest({ x: 390, y: 300 }, -300, -20);
    stage.tick(60);
    expect([pager.getCurrentPageIndex(), Math.round(list.offset)]).toEqual([1, 400]);
  });

  it('turns a PageView inside a list by one page', async () => {
    const { list } = makeList({ itemSize: 300 });
    const pager = pageViewAt({ x: 0, y: 0, w: 400, h: 300 }, list.nodeAt(0));
    await dragAndRest({ x: 390, y: 200 }, -300, -20);
    stage.tick(60);
    await dragAndRest({ x: 200, y: 200 }, -10, -100);
    stage.tick(60);
    expect([pager.getCurrentPageIndex(), offsetOf(pager)[0], Math.round(list.offset)]).toEqual([1, 400, 100]);
  });

  it('gives a list in a recycled row its own position back', async () => {
    const inners = new Map();
    const create = () => {
      const row = uiNode();
      inners.set(
        row,
        makeList({ node: uiNode('Inner', 400, 100, row), direction: GlideDirection.HORIZONTAL, draw: false })
          .list,
      );
      return row;
    };
    const { list } = makeList({ source: { create } });
    const offsets = (first) =>
      range(6, first).map((index) => Math.round(inners.get(list.nodeAt(index)).offset));
    await dragAndRest({ x: 300, y: 250 }, -230, 0);
    list.offset = 5000;
    stage.tick();
    expect(offsets(50)).toEqual([0, 0, 0, 0, 0, 0]);
    list.insert(0, 1);
    list.offset = 0;
    stage.tick();
    expect(offsets(0)).toEqual([0, 0, 0, 230, 0, 0]);
    expect(stage.rectOf(inners.get(list.nodeAt(3)).nodeAt(2))).toMatchObject({ x: -30, y: 300 });
  });
});

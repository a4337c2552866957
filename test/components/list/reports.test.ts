// Faults that users of other lists have reported, each named after its public report.
import { tween, UIOpacity, Widget } from 'cc';
import { GlideDirection, GlidePager, GlidePullToRefresh, GlideSticky } from 'db://glide-ui/index';
import { expect, it } from 'vitest';
import { stage } from '../../harness/stage';
import {
  countClicks,
  dragAndRest,
  expectCovered,
  fling,
  isDrawn,
  jump,
  listen,
  makeList,
  MIDDLE,
  range,
  rectAt,
  setMainSize,
  tickUntilRest,
  topOf,
  uiNode,
} from './fixtures';

const { HORIZONTAL } = GlideDirection;

it('gh-kL/cocoscreator-list#30: a jump among unmeasured rows is exact, and so is the drag after it', async () => {
  const { list } = makeList({ measured: (item) => (item % 2 ? 180 : 60) });
  list.scrollToIndex(500);
  stage.tick();
  expect(topOf(list, 500)).toBe(0);
  expectCovered(list);
  await dragAndRest(MIDDLE, 0, 10);
  expect(topOf(list, 500)).toBeCloseTo(10, 3);
  expectCovered(list);
});

it('gh-kL/cocoscreator-list#8: stretched rows stay stretched when recycled', () => {
  const template = uiNode('Row', 100, 400);
  Object.assign(template.addComponent(Widget), { isAlignTop: true, isAlignBottom: true, top: 0, bottom: 0 });
  const { list } = makeList({
    rect: { x: 0, y: 0, w: 600, h: 700 },
    direction: HORIZONTAL,
    templates: [template],
    source: { create: undefined },
  });
  range(50, 1).forEach((step) => ((list.offset = step * 100), stage.tick()));
  range(6).forEach((i) => expect(rectAt(list, 50 + i)).toEqual({ x: i * 100, y: 0, w: 100, h: 700 }));
});

it('gh-kL/cocoscreator-list#4: a pull fires past its threshold only, once, and holds', async () => {
  const { list, node, feature } = makeList({ features: [[GlidePullToRefresh, { threshold: 80 }]] });
  const loads = listen(node, 'refresh');
  await dragAndRest(MIDDLE, 0, 2 * 79);
  tickUntilRest(list.scrollView);
  expect([loads.length, topOf(list, 0)]).toEqual([0, 0]);
  await dragAndRest(MIDDLE, 0, 2 * 81);
  stage.tick(120);
  expect([loads.length, topOf(list, 0)]).toEqual([1, 80]);
  feature.finish();
  tickUntilRest(list.scrollView);
  expect([loads.length, topOf(list, 0)]).toEqual([1, 0]);
});

it('gh-kL/cocoscreator-list#28: a right-to-left pager turns to its page and ends once', () => {
  const { list, node, feature } = makeList({
    rect: { x: 0, y: 0, w: 600, h: 400 },
    count: 5,
    itemSize: 600,
    direction: HORIZONTAL,
    reversed: true,
    features: [[GlidePager]],
  });
  const [ends, pages] = [listen(node, 'scroll-ended'), listen(node, 'page-change')];
  feature.scrollToPage(2, { animated: true });
  stage.tick(150);
  expect([list.offset, rectAt(list, 2).x, ends.length, pages]).toEqual([1200, 0, 1, [[2, 5]]]);
});

it('fairygui/FairyGUI-unity#7: a line of a grid is as long as its largest cell', () => {
  const { list } = makeList({
    lanes: 3,
    gap: 10,
    source: { sizeOf: (index) => [80, 140, 100][index] ?? 100 },
  });
  expect(topOf(list, 3)).toBe(150);
});

it('cocos/cocos-engine#4191: nested lists lock to the axis of the drag', async () => {
  const outer = makeList().list;
  const inner = makeList({ node: uiNode('Inner', 400, 100, outer.nodeAt(3)), direction: HORIZONTAL }).list;
  await dragAndRest({ x: 200, y: 350 }, -80, -3);
  expect([outer.offset, inner.offset]).toEqual([0, 80]);
  await dragAndRest({ x: 200, y: 350 }, -3, -80);
  expect([outer.offset, inner.offset]).toEqual([80, 80]);
});

it('cocos/cocos-engine#17903: the tap slop can be set', async () => {
  const { list } = makeList();
  list.scrollView.tapSlop = 16;
  const clicks = countClicks(list.nodeAt(3));
  await dragAndRest({ x: 200, y: 350 }, 0, -13);
  expect([clicks.length, list.offset]).toEqual([1, 0]);
  await dragAndRest({ x: 200, y: 350 }, 0, -20);
  expect([clicks.length, list.offset]).toEqual([1, 20]);
});

it.each([0.2, 0.8])(
  'cocos/cocos-engine#1722: a fling starts at the finger’s speed, with brake %f',
  async (brake) => {
    const { list } = makeList();
    list.scrollView.brake = brake;
    await fling(2000);
    expect(list.core.motion.velocity).toBeCloseTo(2000, 1);
  },
);

it('Insality/druid#319: flings and bounces end alike at every frame rate', async () => {
  const { list } = makeList();
  const ends = [];
  for (const fps of [15, 30, 60, 120]) {
    list.offset = 0;
    stage.tick();
    await fling(3000, fps);
    tickUntilRest(list.scrollView, fps);
    ends.push(list.offset);

    list.offset = 0;
    stage.tick();
    await dragAndRest(MIDDLE, 0, 200);
    tickUntilRest(list.scrollView, fps);
    expect(list.offset).toBe(0);
  }
  expect(ends).toEqual(ends.map(() => ends[0]));
  expect(ends[0]).toBeGreaterThan(1500);
});

it('cocos/cocos-engine#18623: a row recycled in mid-fade is opaque in its next use', () => {
  const { list } = makeList();
  const fader = list.nodeAt(0).getComponent(UIOpacity);
  tween(fader).to(1, { opacity: 0 }).start();
  stage.tick(30);
  expect(fader.opacity).toBeLessThan(200);
  list.offset = 5000;
  stage.tick(10);
  range(6, 50).forEach((index) => expect(list.nodeAt(index).getComponent(UIOpacity).opacity).toBe(255));
});

it('TanStack/virtual#537: a growing last row is followed from the end only', () => {
  const { list } = makeList({ stickToEnd: true, measured: () => 100 });
  setMainSize(list, list.nodeAt(999), 260);
  stage.tick(3);
  expect(rectAt(list, 999)).toMatchObject({ y: 340, h: 260 });
  list.offset -= 300;
  stage.tick(3);
  const top = topOf(list, 996);
  setMainSize(list, list.nodeAt(999), 400);
  stage.tick();
  expect(topOf(list, 996)).toBe(top);
});

it('TanStack/virtual#1257: end padding does not count in aligning a row', () => {
  const { list } = makeList({ count: 100, itemSize: 35, paddingEnd: 800 });
  list.scrollToIndex(99, { align: 'end' });
  stage.tick();
  expect(list.offset).toBe(2900);
});

it('TanStack/virtual#936: a tall masonry item shows for its whole length', () => {
  const { list } = makeList({
    lanes: 3,
    masonry: true,
    source: { sizeOf: (index) => (index === 0 ? 2000 : 100) },
  });
  list.offset = 1500;
  stage.tick();
  expect([isDrawn(list.nodeAt(0)), topOf(list, 0), list.nodeAt(5)]).toEqual([true, -1500, null]);
});

it.each(['at rest', 'in mid-drag'])('inokawa/virtua#162: a prepend moves nothing, %s', async (when) => {
  const { list, data } = makeList({ measured: (item) => (item < 0 ? 150 : 100) });
  await stage.drag(MIDDLE, { x: 200, y: 270 }, { release: false });
  stage.tick(8);
  if (when === 'at rest') await stage.up();
  data.unshift(...range(20, -20));
  list.insert(0, 20);
  range(20).forEach(() => (stage.tick(), expect(topOf(list, 20)).toBeCloseTo(-30, 3)));
  if (when === 'at rest') return;
  await stage.move(200, 590);
  stage.tick();
  expect([topOf(list, 20), topOf(list, 18)].map(Math.round)).toEqual([290, -10]);
});

it('Shopify/flash-list#1795, #1789: the end is reached once, and again after an append', () => {
  const { list, node } = makeList({ count: 20, edgeThreshold: 200 });
  const reachedAt = [];
  node.on('end-reached', () => reachedAt.push(list.offset));
  const scrollTo = (end) => {
    while (list.offset < end) jump(list, list.offset + 50);
    stage.tick(30);
  };
  scrollTo(1400);
  list.insert(20, 20);
  scrollTo(3400);
  expect(reachedAt).toEqual([1200, 3200]);
});

it('Shopify/flash-list#814: deleting the first section pins the second’s header', () => {
  const headers = [0, 5, 10];
  const { list, data, feature } = makeList({ source: { headers }, features: [[GlideSticky]] });
  list.offset = 50;
  stage.tick();
  data.splice(0, 5);
  headers.splice(0, 3, 0, 5);
  list.remove(0, 5);
  stage.tick();
  expect([list.nodeAt(feature.currentHeader).name, topOf(list, 0)]).toEqual(['5', 0]);
});

it('does not fling after the finger has rested', async () => {
  const { list } = makeList();
  await stage.drag({ x: 200, y: 500 }, { x: 200, y: 100 }, { release: false });
  stage.tick(18);
  await stage.up();
  stage.tick(10);
  expect(list.offset).toBeCloseTo(400, 3);
});

it('ignores a second finger', async () => {
  const { list } = makeList();
  await stage.down(100, 500, 0);
  await stage.down(300, 500, 1);
  await stage.move(100, 400, 0);
  await stage.move(300, 300, 1);
  await stage.up(1);
  await stage.move(100, 350, 0);
  stage.tick();
  expect(list.offset).toBe(150);
});

it('does not click with the tap that stops a fling', async () => {
  const { list, node, made } = makeList();
  await fling(2000);
  stage.tick(10);
  const [clicks, taps] = [made.map(countClicks), listen(node, 'row-tap')];
  await stage.tap(200, 300);
  const offset = list.offset;
  stage.tick(10);
  expect([clicks.flat().length, taps.length, list.offset]).toEqual([0, 0, offset]);
  await stage.tap(200, 300);
  expect([clicks.flat().length, taps.length]).toEqual([1, 1]);
});

it('goes on dragging after the pressed row is recycled', async () => {
  const { list } = makeList({ overscan: 0 });
  const pressed = list.nodeAt(0);
  const clicks = countClicks(pressed);
  await stage.down(200, 90);
  list.offset = 3000;
  stage.tick();
  expect(pressed.name).not.toBe('0');
  await stage.move(200, 590);
  stage.tick(10);
  await stage.up();
  expect([list.offset, clicks.length]).toEqual([2500, 0]);
});

it('neither sticks nor jumps when the game is hidden in mid-drag', async () => {
  const { list } = makeList();
  await stage.drag({ x: 200, y: 500 }, { x: 200, y: 300 }, { release: false });
  stage.hide();
  stage.show();
  stage.tick(1, 60);
  await stage.move(200, 100);
  stage.tick(10);
  expect(list.offset).toBeCloseTo(200, 3);
  await stage.down(200, 500, 1);
  await stage.move(200, 450, 1);
  stage.tick();
  expect(list.offset).toBeCloseTo(250, 3);
});

it.each([
  ['a fling', () => fling(2000)],
  ['a bounce', () => dragAndRest(MIDDLE, 0, 250)],
])('goes on with %s when the content changes size', async (_, start) => {
  const { list } = makeList();
  const trace = async (change) => {
    list.offset = 0;
    stage.tick();
    await start();
    return range(30).map(
      (frame) => (frame % 5 === 2 && change(), stage.tick(), Math.round(list.offset * 100)),
    );
  };
  expect(await trace(() => list.insert(500, 10))).toEqual(await trace(() => {}));
});

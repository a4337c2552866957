import {
  BlockInputEvents,
  Button,
  EditBox,
  Label,
  Layout,
  ScrollBar,
  ScrollView,
  Slider,
  Sprite,
  Toggle,
  tween,
  UIOpacity,
  UITransform,
  Widget,
} from 'cc';
import {
  GlideDirection,
  GlideList,
  GlideReorder,
  GlideRowAnimator,
  GlideScrollView,
  GlideStack,
  GlideSticky,
} from 'db://glide-ui/index';
import { describe, expect, it } from 'vitest';
import { stage } from '../../harness/stage';
import {
  countClicks,
  dragAndRest,
  expectCovered,
  indexes,
  jump,
  listen,
  makeList,
  paint,
  rectAt,
  scrollViewAt,
  uiNode,
  VIEWPORT,
} from './fixtures';

const { ROW_TAP } = GlideList.EventType;
const opacityAt = (list, index) => list.nodeAt(index).getComponent(UIOpacity).opacity;

function rowWith(addParts) {
  return () => {
    const row = uiNode();
    addParts(row);
    return row;
  };
}

describe('a row’s own looks', () => {
  it('keeps a fade that its bind began out of sight', () => {
    const bind = (row) => {
      const fader = row.getComponent(UIOpacity);
      fader.opacity = 0;
      tween(fader).to(0.1, { opacity: 200 }).start();
    };
    const { list } = makeList({ source: { bind } });
    stage.tick(20);
    jump(list, 100);
    expect(opacityAt(list, 6)).toBe(200);
  });

  it('keeps the scale and opacity that its bind gave it through an animation', () => {
    const bind = (row) => {
      row.setScale(0.5, 0.5, 1);
      row.getComponent(UIOpacity).opacity = 100;
    };
    const { list } = makeList({ source: { bind }, features: [[GlideRowAnimator]] });
    list.insert(2);
    stage.tick(3);
    expect(list.nodeAt(2).scale.x).toBeLessThan(0.5);
    stage.tick(30);
    expect([list.nodeAt(2).scale.x, opacityAt(list, 2)]).toEqual([0.5, 100]);
  });

  it('ends at full size when its bind and the animator both pop it in', () => {
    const bind = (row) => row.setScale(0, 0, 1);
    const { list } = makeList({ source: { bind }, features: [[GlideRowAnimator]] });
    list.insert(2);
    stage.tick(3);
    list.nodeAt(2).setScale(1, 1, 1);
    stage.tick(30);
    expect(list.nodeAt(2).scale.x).toBe(1);
  });

  it('is upright again after being recycled in mid-turn', () => {
    const { list, made } = makeList();
    list.nodeAt(1).angle = 30;
    jump(list, 5000);
    expect(made.filter((row) => row.angle !== 0).length).toBe(0);
  });

  it.runIf(stage.isReal)('keeps its size when a Sprite on its root gets a picture', () => {
    const create = rowWith((row) => row.addComponent(Sprite));
    const bind = (row) => (row.getComponent(Sprite).spriteFrame = stage.whiteFrame());
    const { list } = makeList({ source: { create, bind } });
    expect(rectAt(list, 1)).toEqual({ x: 0, y: 100, w: 400, h: 100 });
  });

  it.each([
    [true, 30],
    [false, 100],
  ])('fills its lane when it is a GlideStack, with measure %s', (measure, h) => {
    const create = rowWith((row) => (uiNode('Part', 50, 30, row), row.addComponent(GlideStack)));
    const { list } = makeList({ measure, source: { create } });
    expect(rectAt(list, 1)).toEqual({ x: 0, y: h, w: 400, h });
    jump(list, 5000);
    expectCovered(list);
  });

  it('has its template’s size when measure is turned on late', () => {
    const { list } = makeList({ source: { create: () => uiNode('Row', 70, 60) } });
    list.measure = true;
    stage.tick();
    expect(rectAt(list, 1)).toEqual({ x: 0, y: 60, w: 400, h: 60 });
    list.direction = GlideDirection.HORIZONTAL;
    stage.tick();
    expect(rectAt(list, 1)).toEqual({ x: 70, y: 0, w: 70, h: 600 });
  });

  it.runIf(stage.isReal)('is back to size after a zooming Button is dragged to a new place', async () => {
    const create = rowWith((row) => (row.addComponent(Button).transition = Button.Transition.SCALE));
    const { list } = makeList({ source: { create, move() {} }, features: [[GlideReorder]] });
    await stage.down(200, 150);
    stage.tick(40);
    await stage.move(200, 250);
    stage.tick(20);
    await stage.up();
    stage.tick(20);
    expect(rectAt(list, 2)).toEqual({ x: 0, y: 200, w: 400, h: 100 });
  });
});

describe('controls in rows', () => {
  it.each([
    ['sideways', 1000, 150, 0],
    ['in a list too short to scroll', 3, 0, 40],
  ])('a Button does not click after a swipe %s', async (_, count, dx, dy) => {
    const { list } = makeList({ count });
    const clicks = countClicks(list.nodeAt(1));
    await dragAndRest({ x: 100, y: 120 }, dx, dy);
    expect(clicks.length).toBe(0);
  });

  it.each([GlideScrollView, ScrollView])('a Button under a sticky header is out of reach', async (type) => {
    const { node } = scrollViewAt(VIEWPORT, type);
    const { list } = makeList({ node, source: { headers: [0] }, features: [[GlideSticky]] });
    jump(list, 250);
    const clicks = countClicks(uiNode('Buy', 100, 100, list.nodeAt(3)));
    const taps = listen(node, ROW_TAP);
    await stage.tap(200, 75);
    expect([clicks.length, indexes(taps)]).toEqual([0, [0]]);
    await stage.tap(200, 125);
    expect([clicks.length, indexes(taps)]).toEqual([1, [0]]);
  });

  it.each([
    ['a bare node', () => stage.box(VIEWPORT)],
    ['a stock ScrollView', () => scrollViewAt(VIEWPORT).node],
  ])('a Button does not click after a long press that was heard, on %s', async (_, host) => {
    const { list, node } = makeList({ node: host() });
    const clicks = countClicks(list.nodeAt(1));
    const presses = listen(node, GlideList.EventType.ROW_LONG_PRESS);
    await stage.down(200, 150);
    stage.tick(40);
    await stage.up();
    expect([presses.length, clicks.length]).toEqual([1, 0]);
  });

  it('a panel over the rows takes its own taps', async () => {
    const { node } = makeList();
    uiNode('Panel', 100, 100, node).addComponent(BlockInputEvents);
    const taps = listen(node, ROW_TAP);
    await stage.tap(200, 300);
    expect(taps.length).toBe(0);
  });

  it('a list in a row of a stock ScrollView hears the lift after that row is recycled', async () => {
    const create = rowWith((row) =>
      makeList({ node: uiNode('Inner', 400, 100, row), direction: 1, draw: false }),
    );
    const { list } = makeList({ node: scrollViewAt(VIEWPORT).node, source: { create } });
    const { gesture } = list.nodeAt(1).getComponentInChildren(GlideScrollView).touches;
    await stage.down(200, 150);
    expect(gesture.active).toBe(true);
    jump(list, 5000);
    await stage.up();
    expect(gesture.active).toBe(false);
  });

  it.runIf(stage.isReal)('a Slider keeps its drag, and leaves the wheel to the list', async () => {
    const create = rowWith((row) => {
      const track = uiNode('Track', 200, 40, row);
      track.addComponent(Slider).handle = uiNode('Handle', 30, 30, track).addComponent(Sprite);
    });
    const { list, node } = makeList({ source: { create } });
    const taps = listen(node, ROW_TAP);
    await dragAndRest({ x: 180, y: 150 }, 100, -20);
    expect(list.nodeAt(1).getComponentInChildren(Slider).progress).toBeCloseTo(0.9);
    await stage.tap(200, 150);
    await stage.wheel(200, 150, 100);
    stage.tick(20);
    expect([list.offset, taps]).toEqual([30, []]);
  });

  it.runIf(stage.isReal).each([Toggle, EditBox])('a control takes its tap, but not a drag', async (type) => {
    const create = rowWith((row) => uiNode('Control', 200, 40, row).addComponent(type));
    const { list, node } = makeList({ source: { create } });
    const taps = listen(node, ROW_TAP);
    await dragAndRest({ x: 200, y: 350 }, 0, -100);
    await stage.tap(200, 150);
    expect([list.offset, taps]).toEqual([100, []]);
  });

  it.runIf(stage.isReal)('an EditBox stops editing when its row goes to another item', async () => {
    const create = rowWith((row) => uiNode('Name', 200, 40, row).addComponent(EditBox));
    const { list } = makeList({ source: { create } });
    const box = list.nodeAt(1).getComponentInChildren(EditBox);
    const endedAt = [];
    box.node.on('editing-did-ended', () => endedAt.push(list.indexOf(box.node)));
    await stage.tap(200, 150);
    expect(box.isFocused()).toBe(true);
    jump(list, 5000);
    expect([box.isFocused(), endedAt]).toEqual([false, [1]]);
  });
});

describe('measured text is right in the first frame, and after a resize', () => {
  const wrapping = (node) =>
    Object.assign(node.addComponent(Label), {
      overflow: Label.Overflow.RESIZE_HEIGHT,
      fontSize: 20,
      lineHeight: 24,
    });
  const stretch = (node, target = null) =>
    Object.assign(node.addComponent(Widget), {
      target,
      isAlignLeft: true,
      isAlignRight: true,
      left: 10,
      right: 10,
    });
  const column = (node) =>
    Object.assign(node.addComponent(Layout), {
      type: Layout.Type.VERTICAL,
      resizeMode: Layout.ResizeMode.CONTAINER,
    });

  it.each([
    ['as the root', 0, (row) => wrapping(row)],
    [
      'in nested Layouts',
      40,
      (row) => {
        const inner = uiNode('Inner', 100, 10, row);
        const text = uiNode('Text', 100, 10, inner);
        [row, inner].forEach(column);
        [inner, text].forEach((node) => stretch(node));
        wrapping(text);
      },
    ],
    [
      'tied to the row from two levels down',
      20,
      (row) => {
        const inner = uiNode('Inner', 100, 10, row);
        const text = uiNode('Text', 100, 10, inner);
        inner.setPosition(30, 0, 0);
        [row, inner].forEach(column);
        stretch(text, row);
        wrapping(text);
      },
    ],
  ])('%s', (_, margins, addParts) => {
    const labelOf = (row) => row.getComponentsInChildren(Label)[0];
    const bind = (row, index) => (labelOf(row).string = 'some words '.repeat(3 + (index % 9)));
    const { list, node } = makeList({ measure: true, source: { create: rowWith(addParts), bind } });
    for (const w of [400, 250]) {
      node.getComponent(UITransform).width = w;
      stage.tick(w === 400 ? 0 : 1);
      const first = [rectAt(list, 2), stage.rectOf(labelOf(list.nodeAt(2)).node)];
      expect(first[1]).toMatchObject({ x: (400 - w + margins) / 2, w: w - margins });
      expect(first[0].h).toBeCloseTo(first[1].h, 0);
      expectCovered(list);
      stage.tick(5);
      expect([rectAt(list, 2), stage.rectOf(labelOf(list.nodeAt(2)).node)]).toEqual(first);
    }
  });
});

describe.each([ScrollView, GlideScrollView])('the editor’s own ScrollView', (type) => {
  it('shows its bar above the rows, and no placeholder', () => {
    const scrollView = scrollViewAt(VIEWPORT, type, { w: 380, h: 900 });
    const { node, content } = scrollView;
    const placeholder = uiNode('item', 130, 25, content);
    const track = uiNode('scrollBar', 12, 600, node);
    track.setSiblingIndex(0);
    const bar = track.addComponent(ScrollBar);
    bar.direction = ScrollBar.Direction.VERTICAL;
    bar.handle = paint(uiNode('bar', 10, 100, track), '#ffffff').getComponent(Sprite);
    scrollView.verticalScrollBar = bar;
    makeList({ node });
    expect(node.children.map((child) => child.name)).toEqual(['view', 'scrollBar']);
    expect(placeholder.active).toBe(false);
  });

  it.each([ScrollView, GlideScrollView])('shows its bar only while the rows overflow', (type) => {
    const scrollView = scrollViewAt(VIEWPORT, type);
    const bar = uiNode('scrollBar', 12, 600, scrollView.node).addComponent(ScrollBar);
    bar.direction = ScrollBar.Direction.VERTICAL;
    bar.handle = paint(uiNode('bar', 10, 100, bar.node), '#ffffff').getComponent(Sprite);
    scrollView.verticalScrollBar = bar;
    const { list } = makeList({ node: scrollView.node, count: 3 });
    const alpha = () => (stage.tick(), bar.handle.color.a);
    expect([alpha(), (list.insert(3, 20), alpha()), (list.remove(3, 20), alpha())]).toEqual([0, 255, 0]);
  });
});

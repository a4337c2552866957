import { Camera, director, game, ResolutionPolicy, ScrollView, view, Widget } from 'cc';
import { GlideList, GlideScrollBar, GlideScrollView } from 'db://glide-ui/index';
import { afterEach, describe, expect, it } from 'vitest';
import { stage } from '../../harness/stage';
import { dragAndRest, indexes, listen, makeList, scrollViewAt, VIEWPORT, countClicks } from './fixtures';

const { RANGE_CHANGE, ROW_TAP } = GlideList.EventType;

describe.runIf(stage.isReal)('while the director is paused', () => {
  afterEach(() => director.resume());

  it('calls take effect', () => {
    const { list } = makeList();
    director.pause();
    list.scrollToIndex(50);
    stage.tick();
    expect(list.visibleRange.first).toBe(50);
  });

  it('a drag follows the finger, and does not fling afterwards', async () => {
    const { list } = makeList();
    director.pause();
    await stage.drag({ x: 200, y: 500 }, { x: 200, y: 200 }, { frames: 60 });
    expect(list.visibleRange.first).toBe(3);
    director.resume();
    stage.tick(30);
    expect(list.offset).toBe(300);
  });
});

it('a list follows another’s event in the same frame, whichever comes first', () => {
  const tabs = makeList().list;
  const { list, node } = makeList({ rect: { ...VIEWPORT, x: 400 } });
  node.on(RANGE_CHANGE, (first) => tabs.scrollToIndex(first));
  list.scrollToIndex(40);
  stage.tick();
  expect(tabs.visibleRange.first).toBe(40);
});

describe.runIf(stage.isReal)('pointers', () => {
  afterEach(() => view.setDesignResolutionSize(800, 800, ResolutionPolicy.FIXED_HEIGHT));

  it.each([GlideScrollView, ScrollView])('are right under a camera that has moved', async (type) => {
    const { list, node } = makeList({ node: scrollViewAt(VIEWPORT, type).node });
    const taps = listen(node, ROW_TAP);
    stage.root.getComponentInChildren(Camera).node.setPosition(0, -200, 1000);
    stage.tick();
    await stage.tap(200, 150);
    expect(indexes(taps)).toEqual([3]);
    await stage.drag({ x: 200, y: 300 }, { x: 200, y: 200 }, { release: false });
    expect(list.offset).toBeCloseTo(100);
  });

  it('drag a scroll bar under a camera that has moved', async () => {
    const { list, node } = makeList({ count: 30 });
    node.addComponent(GlideScrollBar);
    stage.root.getComponentInChildren(Camera).node.setPosition(0, 100, 1000);
    stage.tick();
    await stage.drag({ x: 397, y: 160 }, { x: 397, y: 220 });
    expect(list.offset).toBeCloseTo(300);
  });

  it.each([
    ['FIXED_HEIGHT', 1600, 0],
    ['SHOW_ALL', 1200, 100],
  ])('are right at another design resolution, under %s', async (policy, width, left) => {
    view.setDesignResolutionSize(width, 1600, ResolutionPolicy[policy]);
    await stage.changeScene();
    const fill = (node) =>
      Object.assign(node.addComponent(Widget), {
        isAlignLeft: true,
        isAlignRight: true,
        isAlignTop: true,
        isAlignBottom: true,
        left: 0,
        right: 0,
        top: 0,
        bottom: 0,
      });
    fill(stage.root);
    const node = stage.box(VIEWPORT);
    fill(node);
    const { list } = makeList({ node });
    stage.tick();
    expect(list.visibleRange).toEqual({ first: 0, last: 15 });
    const taps = listen(node, ROW_TAP);
    await stage.tap(left + 5, 125);
    await dragAndRest({ x: 400, y: 500 }, 0, -100);
    expect(indexes(taps)).toEqual([2]);
    expect(list.offset).toBeCloseTo(200);
  });

  it('a mouse hovers, clicks, drags and lets go outside the list', () => {
    const mouse = (type, clientX, clientY) => {
      game.canvas.dispatchEvent(
        new MouseEvent(`mouse${type}`, {
          clientX,
          clientY,
          bubbles: true,
          cancelable: true,
          buttons: type === 'up' ? 0 : 1,
        }),
      );
      stage.tick();
    };
    const { list, node } = makeList();
    const taps = listen(node, ROW_TAP);
    const clicks = countClicks(list.nodeAt(2));
    ['move', 'down', 'up', 'down'].forEach((type) => mouse(type, 200, 250));
    mouse('move', 200, 200);
    mouse('move', 600, 100);
    stage.tick(10);
    mouse('up', 600, 100);
    mouse('move', 200, 300);
    expect([list.offset, indexes(taps), clicks.length]).toEqual([150, [2], 1]);
  });
});

import { UITransform } from 'cc';
import { describe, expect, it, vi } from 'vitest';
import { stage } from '../../harness/stage';
import {
  dragAndRest,
  drawnRows,
  fling,
  makeList,
  range,
  rectAt,
  scrollViewAt,
  tickUntilRest,
  topOf,
  uiNode,
  VIEWPORT,
} from './fixtures';

describe('extremes', () => {
  it('no rows, then one, then none', async () => {
    const { list } = makeList({ count: 0 });
    await dragAndRest({ x: 200, y: 300 }, 0, -100);
    expect(list.visibleRange.last).toBeLessThan(list.visibleRange.first);
    list.insert(0);
    stage.tick();
    expect([list.visibleRange, topOf(list, 0)]).toEqual([{ first: 0, last: 0 }, 0]);
    list.remove(0);
    stage.tick();
    expect(drawnRows(list)).toEqual([]);
  });

  it.each([
    ['a callback', (size) => ({ source: { sizeOf: size } })],
    ['measuring', (size) => ({ measured: size })],
  ])('rows of size 0, from %s', (_, sizing) => {
    const { list, made } = makeList(sizing((index) => (index % 50 === 0 ? 100 : 0)));
    stage.tick(3);
    expect(range(6).map((n) => topOf(list, n * 50))).toEqual(range(6).map((n) => n * 100));
    expect(made.length).toBeLessThan(30);
  });

  it('a million rows of size 0', () => {
    expect(makeList({ count: 1e6, itemSize: 0 }).made).toEqual([]);
  });

  it('a row taller than the viewport', () => {
    const { list } = makeList({ measured: (item) => (item === 20 ? 5000 : 100) });
    list.scrollToIndex(20, { align: 'center' });
    stage.tick();
    list.scrollToIndex(20, { align: 'nearest' });
    stage.tick();
    expect([list.visibleRange, topOf(list, 20)]).toEqual([{ first: 20, last: 20 }, -2200]);
  });

  it('a viewport of size 0 that grows later', () => {
    const { list, node, made } = makeList({ rect: { x: 200, y: 300, w: 0, h: 0 } });
    list.scrollToIndex(30, { align: 'end' });
    stage.tick();
    expect(made).toEqual([]);
    node.getComponent(UITransform).setContentSize(400, 600);
    stage.tick();
    expect(rectAt(list, 30)).toEqual({ x: 0, y: 500, w: 400, h: 100 });
  });

  it('a scaled and rotated parent', async () => {
    const parent = stage.box({ x: 0, y: 0, w: 800, h: 800 });
    const { list, node } = makeList({ node: uiNode('List', 400, 600, parent) });
    parent.setScale(0.5, 0.5, 1);
    parent.angle = 90;
    stage.tick();
    await dragAndRest({ x: 400, y: 400 }, -100, 0);
    expect(list.offset).toBeCloseTo(200, 2);
    const tapped = vi.fn();
    node.on('row-tap', (_, index) => tapped(index));
    await stage.tap(275, 400);
    expect(tapped.mock.calls).toEqual([[2]]);
  });

  it.each([
    ['its own scroll view', () => stage.box(VIEWPORT)],
    ['a stock one', () => scrollViewAt(VIEWPORT).node],
  ])('ten million rows are exact in 32-bit floats, on %s', (_, host) => {
    const { list } = makeList({ node: host(), count: 1e7, itemSize: 97 });
    list.offset = 9999990 * 97 + 13.25;
    stage.tick();
    const { content } = list.scrollView;
    range(5).forEach((i) => {
      const y = Math.fround(
        Math.fround(content.position.y) + Math.fround(list.nodeAt(9999990 + i).position.y),
      );
      expect(y).toBe(300 + 13.25 - 97 * i - 48.5);
    });
    expect(list.scrollView.getScrollOffset().y).toBeCloseTo(list.offset, 3);
  });

  it('a fling that crosses a move of the origin stays smooth', async () => {
    const { list } = makeList();
    list.offset = 32000;
    stage.tick();
    await fling(2500);
    range(40).forEach(() => {
      stage.tick();
      const { first } = list.visibleRange;
      expect(topOf(list, first)).toBeCloseTo(first * 100 - list.offset, 3);
    });
    tickUntilRest(list.scrollView);
  });
});

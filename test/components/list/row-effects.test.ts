import { UIOpacity } from 'cc';
import { GlideExposure, GlideReorder, GlideRowAnimator } from 'db://glide-ui/index';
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
  range,
  rectAt,
  topOf,
  VIEWPORT,
  MIDDLE,
  indexes,
  showItems,
} from './fixtures';

describe('GlideRowAnimator', () => {
  const animated = (settings = {}) => {
    const made = makeList({ features: [[GlideRowAnimator, { duration: 0.5 }]], ...settings });
    stage.tick(40);
    return made;
  };
  it('lets a removed row go, also when the list jumps in the same frame', () => {
    const { list } = animated();
    list.remove(2);
    list.scrollToIndex(0);
    stage.tick(40);
    expect(drawnRows(list)).toHaveLength(6);
  });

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

  it('conceals the rows of a screen that closes, and exposes them when it opens again', () => {
    const screen = stage.box(VIEWPORT);
    const { node } = makeList({ node: stage.box(VIEWPORT, screen), features: [[GlideExposure]] });
    const [exposed, concealed] = ['row-expose', 'row-conceal'].map((type) => listen(node, type));
    screen.active = false;
    stage.tick();
    expect([exposed, indexes(concealed).sort()]).toEqual([[], range(6)]);
    screen.active = true;
    stage.tick();
    expect(indexes(exposed).sort()).toEqual(range(6));
  });

  it('stays off if it was disabled while its screen was closed', () => {
    const screen = stage.box(VIEWPORT);
    const { node, feature } = makeList({ node: stage.box(VIEWPORT, screen), features: [[GlideExposure]] });
    screen.active = false;
    feature.enabled = false;
    const exposed = listen(node, 'row-expose');
    screen.active = true;
    stage.tick();
    expect(exposed).toEqual([]);
    feature.enabled = true;
    stage.tick();
    expect(exposed).toHaveLength(6);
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

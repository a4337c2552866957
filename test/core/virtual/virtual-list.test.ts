import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { listRig } from './list-rig';

const range = (count, from = 0) => Array.from({ length: count }, (_, i) => from + i);

function open(count, settings = {}, source = {}, viewport = undefined) {
  const rig = listRig(settings, viewport);
  rig.list.setSource({ count, bind() {}, ...source });
  rig.tick();
  return rig;
}

const at = (rig, offset) => ((rig.list.offset = offset), rig.tick(10), rig.list);
const liveIndexes = (list) => list.rows.map((row) => row.index).sort((a, b) => a - b);
const topOf = ({ list, rectOf }, index) => rectOf(list.rowAt(index).view).y;

describe('ranges', () => {
  it.each([
    [0, 0, 7],
    [960, 9, 8],
    [4277, 43, 7],
    [9999, 43, 7],
  ])(
    '50 rows of 96 in 523, with one row of overscan, at %i start at %i and number %i',
    (offset, first, count) => {
      const list = at(
        open(50, { itemSize: 96, overscan: 1, overscanUnit: 'rows' }, {}, { height: 523 }),
        offset,
      );
      expect([list.motion.max, list.offset]).toEqual([4277, Math.min(offset, 4277)]);
      expect(list.overscanRange).toEqual({ first, last: first + count - 1 });
      expect(liveIndexes(list)).toEqual(range(count, first));
    },
  );

  it.each([
    [0, 100, 111],
    [0.5, 94, 117],
  ])('1,000 rows of 50 at 5000, with %f viewports of overscan, are %i to %i', (overscan, first, last) => {
    const list = at(open(1000, { itemSize: 50, overscan }), 5000);
    expect([list.visibleRange, list.overscanRange]).toEqual([
      { first: 100, last: 111 },
      { first, last },
    ]);
  });

  it('is empty for an empty list', () => {
    const { list } = open(0);
    expect([list.visibleRange, list.overscanRange]).toEqual(range(2).map(() => ({ first: 0, last: -1 })));
  });
});

describe('costs', () => {
  const sizeOf = (index) => 40 + ((index * 31) % 90);
  const KINDS = {
    list: {},
    grid: { lanes: 4 },
    masonry: { lanes: 4, masonry: true },
    loop: { loop: true },
    chat: { stickToEnd: true },
  };

  it.each(Object.entries(KINDS))(
    'opening a %s asks as little of ten million rows as of a thousand',
    (_, settings) => {
      const calls = [1000, 1e7].map((count) => {
        const source = { sizeOf: vi.fn((index) => sizeOf(index % 1000)), bind: vi.fn() };
        open(count, settings, source);
        return [source.sizeOf.mock.calls.length, source.bind.mock.calls.length];
      });
      expect(calls[1]).toEqual(calls[0]);
    },
  );

  it.each([1, 3])('a uniform list of %i lanes stores no size, whatever happens to it', (lanes) => {
    const rig = open(1e6, { lanes, gap: 3 });
    [5e6, Infinity, 777].forEach((offset) => (at(rig, offset).insert(5, 2), rig.tick()));
    const { sizes, arrangement } = rig.list.geometry;
    const stored = vi.fn();
    [sizes, arrangement.shares].forEach((index) => index?.forEachKnown(stored));
    expect(stored).not.toHaveBeenCalled();
    expect(rig.list.geometry.length).toBe(Math.ceil(1000006 / lanes) * 103 - 3);
  });

  it('stops creating at about one and a half times the visible rows', () => {
    const rig = open(1e5, { itemSize: 30 });
    range(600).forEach((frame) => ((rig.list.offset += frame % 100 < 50 ? 7 : 130), rig.tick()));
    expect(rig.calls.create).toBeLessThanOrEqual(20 * 1.5 + 1);
  });

  it('places only the rows that come or go in a scroll', () => {
    const rig = open(1e5);
    at(rig, 1010);
    rig.calls.place = 0;
    at(rig, 1020);
    expect(rig.calls.place).toBe(0);
    at(rig, 1120);
    expect(rig.calls.place).toBe(3);
  });

  it('binds no overscan in a frame that had to bind a visible row', () => {
    const bind = vi.fn();
    const rig = open(1e5, {}, { bind });
    at(rig, 50);
    range(5).forEach(() => ((rig.list.offset += 300), rig.tick()));
    bind.mockClear();
    rig.list.offset += 300;
    rig.tick();
    expect(bind).toHaveBeenCalledTimes(3);
  });

  it('binds about a viewport of rows that are far larger than their estimate', () => {
    const rig = open(1000, { measure: true, itemSize: 5 }, { bind: (view) => (view.size = 300) });
    expect([rig.list.visibleRange, rig.calls.create]).toEqual([{ first: 0, last: 1 }, 2]);
  });

  it('takes in a frame’s measurements as one batch', () => {
    const rig = open(1000, { measure: true }, { bind: (view) => (view.size = 100) });
    rig.tick(5);
    const setRange = vi.spyOn(rig.list.motion, 'setRange');
    range(3).forEach((index) => rig.setSize(rig.list.rowAt(index).view, 120));
    rig.tick();
    expect([setRange.mock.calls.length, topOf(rig, 3)]).toEqual([1, 360]);
  });
});

describe('masonry', () => {
  it('puts each item where the plain method does', () => {
    const sizes = fc.array(fc.integer({ min: 1, max: 900 }), { minLength: 40, maxLength: 300 });
    const check = (heights, lanes, offset, removed) => {
      const rig = open(
        heights.length,
        { lanes, masonry: true, gap: 4 },
        { sizeOf: (index) => heights[index] },
      );
      at(rig, offset).remove(removed, 3);
      heights.splice(removed, 3);
      rig.tick();
      const from = rig.list.offset;
      const next = new Array(lanes).fill(-from);
      const expected = heights.flatMap((height, index) => {
        const top = Math.min(...next);
        next[next.indexOf(top)] += height + 4;
        return top + height > 0 && top < 600 ? [[index, top + 0]] : [];
      });
      const shown = rig.list.rows.filter((row) => row.shown).sort((a, b) => a.index - b.index);
      expect(shown.map((row) => [row.index, topOf(rig, row.index)])).toEqual(expected);
    };
    fc.assert(fc.property(sizes, fc.integer({ min: 2, max: 5 }), fc.nat(20000), fc.nat(30), check), {
      seed: 2,
      numRuns: 200,
    });
  });
});

describe('keyed setItems', () => {
  function keyed(bind = (view, item) => (view.item = item)) {
    const rig = listRig();
    const show = (items) => (rig.list.setItems(items, bind, { key: (item) => item }), rig.tick(5));
    show(range(100));
    const first = () => [
      rig.list.rowAt(rig.list.visibleRange.first).key,
      topOf(rig, rig.list.visibleRange.first),
    ];
    return { ...rig, show, first };
  }

  it.each([
    ['a filter', (items) => items.filter((item) => item % 2 === 0), [50, -30]],
    ['a prepend', (items) => [...range(9, -9), ...items], [50, -30]],
    ['the top row falling to the end', (items) => [...items.filter((item) => item !== 50), 50], [49, -30]],
    ['a row rising past the view', (items) => [90, ...items.filter((item) => item !== 90)], [50, -30]],
    ['a reversal', (items) => items.reverse(), [49, -30]],
    ['all new items', () => range(100, 500), [550, -30]],
    ['the removal of all that showed', (items) => items.filter((item) => item < 40 || item > 60), [61, -30]],
  ])('holds the view through %s', (_, change, expected) => {
    const rig = keyed();
    at(rig, 5030);
    rig.show(change(range(100)));
    expect(rig.first()).toEqual(expected);
  });

  it('shows a new leader to a player who is at the top', () => {
    const rig = keyed();
    rig.show([70, ...range(100).filter((item) => item !== 70)]);
    expect(rig.first()).toEqual([70, 0]);
  });

  it('binds a row again for a new index only if bind takes the index', () => {
    const binds = [[], []];
    [keyed((_, item) => binds[0].push(item)), keyed((_, item, _index) => binds[1].push(item))].forEach(
      (rig, i) => {
        binds[i].length = 0;
        rig.show([1, 0, ...range(98, 2)]);
      },
    );
    expect(binds).toEqual([[], [1, 0]]);
  });

  it('finds a duplicate of a key at an unchanged end, and stays as it was', () => {
    const rig = keyed();
    expect(() => rig.show([...range(100), 7])).toThrow(/Items 7 and 100 have the duplicate key 7/);
    rig.show(range(99));
    rig.show([99, ...range(99)]);
    expect([rig.list.count, rig.first()]).toEqual([100, [0, 0]]);
  });

  it('lays out only the new items of a masonry that grows', () => {
    const rig = listRig({ lanes: 2, masonry: true });
    const size = vi.fn((item) => 50 + (item % 7) * 20);
    const show = (count) => (
      rig.list.setItems(range(count), () => {}, { key: (item) => item, size }),
      rig.tick()
    );
    show(20000);
    at(rig, Infinity);
    size.mockClear();
    show(20020);
    expect(size.mock.calls.length).toBeLessThan(100);
  });

  it('gives a kept masonry row its real place once it is laid out, even if the length stays', () => {
    const rig = listRig({ lanes: 2, masonry: true });
    rig.list.setSource({ count: 1000, bind() {} });
    rig.list.use({ name: 'Keeper', keep: (keep) => keep(40) });
    rig.tick();
    for (let offset = 100; offset <= 1800; offset += 100) at(rig, offset);
    expect(rig.list.rowAt(40)).toMatchObject({ start: 2000, shown: true });
  });

  it('notices an array that was edited in place', () => {
    const rig = listRig();
    const items = range(20);
    const show = () => (
      rig.list.setItems(items, (view, item) => (view.item = item), { key: (item) => item }),
      rig.tick()
    );
    show();
    items.splice(1, 2, 99);
    show();
    expect(range(3).map((index) => rig.list.rowAt(index).view.item)).toEqual([0, 99, 3]);
  });

  it('pairs each bind with one unbind of the same item', () => {
    const rig = listRig();
    const held = new Map();
    const bind = (view, item) => (expect(held.has(view)).toBe(false), held.set(view, item));
    const unbind = (view, item) => (expect(held.get(view)).toBe(item), held.delete(view));
    for (const items of [range(50), range(50, 3), []]) {
      rig.list.setItems(items, bind, { key: (item) => item, unbind });
      at(rig, 900).refresh();
      rig.tick();
    }
    expect([held.size, rig.errors]).toEqual([0, []]);
  });
});

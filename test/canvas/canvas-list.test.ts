import { describe, expect, it, vi } from 'vitest';
import { CanvasList, type CanvasListOptions } from '../../canvas/index';
import { DragReorder, Pager, PinnedRow } from '../../core/index';
import { rig } from './rig';

function listRig(options: Partial<CanvasListOptions<string>> = {}, count = 1000000) {
  const parts = rig();
  const paintRow = (context: CanvasRenderingContext2D, item: string) => context.fillText(item, 0, 0);
  const rows = parts.stage.root.add(new CanvasList<string>({ paintRow, ...options }));
  const itemAt = vi.fn((index: number) => `#${index}`);
  rows.setSource({ count, itemAt });
  parts.tick();
  return {
    ...parts,
    rows,
    list: rows.list,
    itemAt,
    names: () =>
      parts
        .texts()
        .map(([name]) => name)
        .sort(),
  };
}

it('paints the visible rows of a million, and asks for little more', () => {
  const { list, texts, tick, itemAt } = listRig();
  list.offset = 50000050;
  expect(texts().sort()).toEqual([0, 1, 2, 3, 4].map((i) => [`#${500000 + i}`, 0, i * 100 - 50]));
  tick(5);
  expect(itemAt.mock.calls.length).toBeLessThan(15);
  expect(tick(30)).toBe(0);
});

it('follows a drag, flings, and stops painting at rest', () => {
  const { list, drag, tick, stage } = listRig();
  drag([100, 300], [100, 100], false);
  expect(list.offset).toBe(200);
  stage.pointer.release(1);
  expect(tick(10)).toBe(10);
  tick(300);
  expect(list.offset).toBeGreaterThan(600);
  expect(tick(10)).toBe(0);
});

it('takes the wheel, a drag of its bar, and taps', () => {
  const { rows, list, stage, drag, tap, tick } = listRig({}, 100);
  const tapped = vi.fn();
  rows.presses.tapped.on(tapped);
  stage.pointer.wheel(10, 10, 2);
  tick(20);
  tap(10, 50);
  expect([list.offset, tapped.mock.calls]).toEqual([60, [[{ item: '#1' }, 1]]]);
  drag([298, 10], [298, 500]);
  expect(list.offset).toBe(9600);
});

it('repaints for each change of data, down to none', () => {
  const { rows, list, tick, names } = listRig();
  const items = ['a', 'b'];
  const changes = [
    () => rows.setItems(items),
    () => ((items[0] = 'c'), list.refresh(0)),
    () => (items.pop(), list.remove(1)),
    () => rows.setItems([]),
  ];
  expect(changes.map((change) => (change(), [tick(), ...names()]))).toEqual([
    [1, 'a', 'b'],
    [1, 'b', 'c'],
    [1, 'c'],
    [1],
  ]);
});

it('calls the methods of a source on the source itself', () => {
  class Source {
    #size = 150;
    count = 9;
    itemAt = String;
    sizeOf() {
      return this.#size;
    }
  }
  const { rows, names } = listRig();
  rows.setSource(new Source());
  expect(names()).toEqual(['0', '1', '2']);
});

it('measures rows, and again when its width changes', () => {
  const { rows, size, canvas, texts } = listRig({
    measureRow: (item, width) => (item.length * 3000) / width,
  });
  rows.setItems(['aaa', 'b', 'cc']);
  const tops = () =>
    texts()
      .sort()
      .map(([, , y]) => y);
  expect(tops()).toEqual([0, 30, 40]);
  size.width = canvas.width = 150;
  expect(tops()).toEqual([0, 60, 80]);
});

it('turns sideways, and steps its features', () => {
  const { list, drag, tick } = listRig({}, 5);
  list.configure({ direction: 'horizontal', itemSize: 300 });
  const pager = list.use(new Pager(list));
  tick();
  drag([250, 50], [150, 50]);
  tick(40);
  expect([pager.page, list.offset]).toEqual([1, 300]);
  pager.autoAdvance = 1;
  tick(100);
  expect(pager.page).toBe(2);
});

it('paints a pinned row last, and reorders by a long press', () => {
  const { rows, list, texts, stage, tick } = listRig();
  const items = 'abcdefgh'.split('');
  rows.setItems(items);
  list.use(new PinnedRow(list)).index = 7;
  list.use(new DragReorder(list));
  expect(texts().pop()).toEqual(['h', 0, 300]);
  stage.pointer.press(1, 50, 50);
  tick(40);
  stage.pointer.move(1, 50, 150);
  tick(5);
  stage.pointer.release(1);
  expect(items.join('')).toBe('bacdefgh');
});

it('keeps its place while the canvas has no size', () => {
  const { list, size, tick } = listRig({}, 10);
  list.offset = 500;
  tick();
  size.height = 0;
  expect(tick(3)).toBe(0);
  size.height = 400;
  tick();
  expect(list.offset).toBe(500);
});

it('reports a painter that throws once, and paints the other rows', () => {
  const error = vi.spyOn(console, 'error').mockImplementation(() => {});
  const { names } = listRig({
    paintRow: (context, item) => context.fillText(item === '#1' ? JSON.parse('{') : item, 0, 0),
  });
  expect(names()).toEqual(['#0', '#2', '#3']);
  expect(error.mock.calls.map(String)).toEqual([expect.stringContaining('paintRow threw for index 1')]);
  error.mockRestore();
});

it('names a missing callback', () => {
  expect(() => new CanvasList({} as any)).toThrow('paintRow must be a function');
  expect(() => listRig().rows.setSource({ count: 1 } as any)).toThrow('itemAt must be a function');
});

describe('when the game is hidden', () => {
  it('ends a drag with no fling', () => {
    const { list, host, stage, drag, tick } = listRig();
    drag([100, 300], [100, 100], false);
    host.interrupt();
    stage.pointer.move(1, 100, 0);
    stage.pointer.release(1);
    tick(30);
    expect(list.offset).toBe(200);
  });

  it('takes a long gap between frames as the sign, and does not jump', () => {
    const { list, stage, drag, tick } = listRig();
    drag([100, 300], [100, 100]);
    tick(2);
    const before = list.offset;
    tick(1, 60000);
    expect(Math.abs(list.offset - before)).toBeLessThan(12);
    stage.pointer.press(2, 100, 100);
    tick(1, 60000);
    expect(stage.pointer.gesture.active).toBe(false);
  });
});

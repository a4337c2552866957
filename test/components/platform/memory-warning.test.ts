import { Node, UITransform } from 'cc';
import { GlideList } from 'db://glide-ui/index';
import { watchMemoryWarning } from 'db://glide-ui/platform/memory-warning';
import { expect, it, vi } from 'vitest';
import { stage } from '../../harness/stage';
import { fakeWx } from './fake-wx';

it('subscribes to wx once, and calls each listener until it leaves', () => {
  const wx = fakeWx();
  const listeners = [vi.fn(), vi.fn()];
  const stops = listeners.map((listener) => watchMemoryWarning(listener));
  expect(wx.warnings).toHaveLength(1);
  wx.warnings[0]();
  stops[0]();
  wx.warnings[0]();
  stops[1]();
  expect(listeners.map((listener) => listener.mock.calls.length)).toEqual([1, 2]);
});

it('does nothing without wx, or with a base library that has no warnings', () => {
  expect(() => watchMemoryWarning(vi.fn())()).not.toThrow();
  fakeWx({ onMemoryWarning: undefined });
  expect(() => watchMemoryWarning(vi.fn())()).not.toThrow();
});

it.each([true, false])('destroys the spare rows of a list whose node has active = %s', (active) => {
  const wx = fakeWx();
  const made: Node[] = [];
  const alive = () => made.filter((node) => node.isValid);
  const create = () => {
    made.push(new Node('Row'));
    return made[made.length - 1].addComponent(UITransform).node;
  };
  const list = stage.box({ x: 0, y: 0, w: 300, h: 800 }).addComponent(GlideList);
  list.itemSize = 40;
  list.setSource({ count: 100, create, bind() {} });
  stage.tick(3);
  list.remove(3, 97);
  stage.tick(2);
  const shown = [0, 1, 2].map((index) => list.nodeAt(index));
  expect(alive().length).toBeGreaterThanOrEqual(20);

  list.node.active = active;
  wx.warnings[0]();
  stage.tick();
  expect(alive()).toHaveLength(3);
  expect(shown.every((node) => node!.isValid)).toBe(true);

  list.node.active = true;
  list.insert(3, 97);
  stage.tick();
  expect(list.visibleRange).toEqual({ first: 0, last: 19 });
});

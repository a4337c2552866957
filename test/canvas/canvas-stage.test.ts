import { expect, it, vi } from 'vitest';
import { CanvasElement } from '../../canvas/index';
import { LayoutElement, type StylePatch } from '../../core/index';
import { rig } from './rig';

const text = (words: string, style: StylePatch) =>
  new CanvasElement({ w: 100, h: 50, ...style }, (context) => context.fillText(words, 0, 0));

it('paints by layer, each painter from its own corner', () => {
  const { stage, texts } = rig();
  stage.root.add(text('top', { layer: 2, offsetX: 5 }));
  stage.root.add(text('low', { anchorX: 'right', anchorY: 'bottom' }));
  stage.root.add(text('hidden', { visible: false }));
  expect(texts()).toEqual([
    ['low', 200, 350],
    ['top', 5, 0],
  ]);
});

it('paints only when something has changed', () => {
  const { stage, tick, canvas, size } = rig();
  const element = stage.root.add(text('a', {}));
  expect(tick(10)).toBe(1);
  const changes = [
    () => element.set({ offsetX: 3 }),
    () => element.set({ background: '#ff0000' }),
    () => element.repaint(),
    () => (canvas.width = 600),
    () => (size.height = 200),
  ];
  expect(changes.map((change) => (change(), tick(10)))).toEqual([1, 1, 1, 1, 1]);
});

it.each([1, 1.5, 2.75, 3])('puts edges on whole pixels at a ratio of %s', (ratio) => {
  const { stage, drawn } = rig(ratio);
  stage.root.add(text('a', { offsetX: 7, offsetY: 11, w: 33, background: '#ff0000' }));
  const [{ props, transform }] = drawn('fillRect');
  expect(transform[0]).toBe(ratio);
  [props.x, props.y, props.width].forEach((value) =>
    expect(value * ratio).toBeCloseTo(Math.round(value * ratio)),
  );
  expect(props.x * ratio).toBeCloseTo(Math.round(7 * ratio));
});

it('clips a scrolling stack, skips what is cut off, and draws its bar', () => {
  const { stage, drawn, texts, tick } = rig();
  const stack = stage.root.add(
    new LayoutElement({ type: 'stack', overflow: 'scroll', w: 100, h: 100, offsetY: 20 }),
  );
  ['a', 'b', 'c', 'd'].forEach((words) => stack.add(text(words, {})));
  expect(drawn('rect')[0].props).toEqual({ x: 0, y: 20, width: 100, height: 100 });
  expect(drawn('fillStyle').pop().props.value).toMatch(/^rgba\(128, 128, 128/);
  stage.pointer.wheel(10, 30, 3);
  tick(30);
  expect(texts()).toEqual([
    ['b', 0, 10],
    ['c', 0, 60],
    ['d', 0, 110],
  ]);
});

it('fades a popup in over a dimmed stage, and then rests', () => {
  const { stage, drawn, texts, tick } = rig();
  tick();
  const popup = stage.popup(text('hello', {}));
  tick(2);
  expect(drawn('globalAlpha').pop().props.value).toBeLessThan(1);
  tick(20);
  expect(drawn('fillRect')[0].props).toMatchObject({ width: 300, height: 400 });
  expect([texts(), tick(10)]).toEqual([[['hello', 100, 175]], 0]);
  popup.close();
  tick(20);
  expect(texts()).toEqual([]);
});

it('restores the context when a painter throws, and does not throw again each frame', () => {
  const { stage, context, tick } = rig();
  stage.root.add(new CanvasElement({ w: 9, h: 9 }, () => JSON.parse('{')));
  expect(tick).toThrow(SyntaxError);
  expect(context.restore).toHaveBeenCalledTimes(vi.mocked(context.save).mock.calls.length);
  expect(tick(3)).toBe(0);
});

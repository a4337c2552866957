import { describe, expect, it } from 'vitest';
import { Motion, Scroller } from '../../../core/scroll/index';
import { element, text } from '../layout/helpers';
import { button, runningStage } from './helpers';

function scrollingStage(rows = 10, style = {}) {
  const running = runningStage();
  const log = [];
  const children = Array.from({ length: rows }, (_, i) =>
    button(log, `row${i}`, { w: 100, h: 40, layer: i }),
  );
  const stack = element({ type: 'stack', w: 100, h: 100, overflow: 'scroll', ...style }, ...children);
  running.stage.root.add(stack);
  running.stage.layout();
  const bar = () => running.stage.draw()[0].items.find((item) => item.bar);
  return { ...running, log, stack, bar, motion: stack.scrolling.scroller.y };
}

describe('scrolling a stack', () => {
  it('follows a drag without a tap, and hits what is then under the pointer', () => {
    const { stage, stack, log, tap, steps } = scrollingStage();
    stage.pointer.press(0, 50, 90);
    stage.pointer.move(0, 50, 5);
    steps(60);
    stage.pointer.release(0);
    tap(50, 0);
    tap(50, 110);
    expect([stack.children[2].y, stack.children[2].rect.y, log]).toEqual([80, -5, ['row2']]);
  });

  it('moves 20 a notch, closing 0.3 of the gap each step', () => {
    const { stage, motion, steps } = scrollingStage();
    expect([stage.pointer.wheel(5, 5, -1), stage.pointer.wheel(5, 5, 1)]).toEqual([false, true]);
    steps(2);
    expect(motion.offset).toBeCloseTo(6);
    steps(30);
    expect(motion.offset).toBe(20);
  });

  it('offers the wheel to the hit element, then its ancestors', () => {
    const { stage, stack, motion, steps } = scrollingStage();
    const offered = [];
    stack.children[0].listener = { wheel: (notches) => (offered.push(notches), notches === 1) };
    stage.pointer.wheel(5, 5, 1);
    stage.pointer.wheel(5, 5, 2);
    steps(40);
    expect([offered, motion.offset]).toEqual([[1, 2], 40]);
  });

  it('starts the wheel at the container on blank space', () => {
    const { stage, motion, steps } = scrollingStage(10, { w: 200, hittable: false });
    stage.pointer.wheel(150, 5, 1);
    steps(40);
    expect(motion.offset).toBe(20);
  });
});

describe('the scroll bar', () => {
  it('is 4 wide, proportional, at least 16 long, and absent when all fits', () => {
    expect([10, 100].map((rows) => text(scrollingStage(rows).bar().rect))).toEqual([
      '96,0,4,25',
      '96,0,4,16',
    ]);
    expect(scrollingStage(2).bar()).toBeUndefined();
  });

  it('lies above the content, brightens and drags', () => {
    const { stage, bar, motion, log } = scrollingStage();
    expect(stage.draw()[0].items.at(-1)).toBe(bar());
    stage.pointer.move(0, 98, 10);
    expect(bar().fill).toMatch('rgba(168, 168, 168, 0.80');
    stage.pointer.press(0, 98, 10);
    stage.pointer.move(0, 20, 35);
    stage.pointer.release(0);
    stage.pointer.leave();
    expect([motion.offset, text(bar().rect), log]).toEqual([100, '96,25,4,25', []]);
    expect(bar().fill).toMatch('rgba(128, 128, 128');
  });
});

it('routes to a list that brings its own scroller', () => {
  const { stage, steps } = runningStage();
  const motion = new Motion();
  const list = stage.root.add(element({ offsetY: 50, w: 100, h: 100 }));
  const taps = [];
  list.listener = { tap: (x, y) => taps.push([x, y]) };
  list.embed(new Scroller(null, motion));
  list.onArranged = () => motion.setRange(0, 9000 - list.h);
  stage.pointer.press(0, 5, 60);
  stage.pointer.release(0);
  stage.pointer.wheel(5, 60, 1);
  steps(16);
  const [, own, bar] = stage.draw()[0].items;
  expect([motion.offset, taps, text(own.clip), bar.rect.h]).toEqual([30, [[5, 10]], '0,50,100,100', 20]);
});

it('tells of hovering', () => {
  const { stage } = runningStage();
  const log = [];
  stage.root.add(element({ w: 10, h: 10 })).listener = { hover: (inside) => log.push(inside) };
  [5, 6, 50].forEach((x) => stage.pointer.move(0, x, 5));
  expect(log).toEqual([true, false]);
});

it('needs a redraw only when something looks different', () => {
  const { stage, stack, motion, steps } = scrollingStage();
  const changes = [
    () => stack.set({ background: '#102030' }),
    () => stack.children[0].set({ h: 9 }),
    () => motion.jumpTo(5),
    () => stage.resize(200, 200),
    () => stage.popup(element({ w: 5, h: 5 })),
    () => stage.overlays.closeTop(),
  ];
  for (const change of changes) {
    stage.draw();
    steps(3);
    expect(stage.needsRedraw).toBe(false);
    change();
    steps(30);
    expect(stage.needsRedraw).toBe(true);
  }
});

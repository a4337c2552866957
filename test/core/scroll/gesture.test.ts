import { describe, expect, it, vi } from 'vitest';
import { Gesture, Motion, Scroller } from '../../../core/index';

function scroller(axes, max = 1000) {
  const motion = (axis) => {
    if (!axes.includes(axis)) return null;
    const made = new Motion();
    made.setRange(0, max);
    return made;
  };
  return new Scroller(motion('x'), motion('y'));
}

describe('Gesture', () => {
  it.each([15, 30, 60, 120, 144])('measures a steady finger exactly at %i fps', (fps) => {
    const [gesture, target] = [new Gesture(), scroller('y', 1e6)];
    gesture.press(0, 0, 0, [target]);
    for (let frame = 1; frame <= fps / 3; frame++) {
      gesture.move(0, 0, (-2000 * (frame - 0.5)) / fps);
      gesture.move(0, 0, (-2000 * frame) / fps);
      gesture.frame(1 / fps);
    }
    gesture.release(0);
    expect(target.y.velocity).toBeCloseTo(2000);
  });

  it('flings a flick that fits between two frames', () => {
    const [gesture, target] = [new Gesture(), scroller('y')];
    gesture.press(0, 0, 0, [target]);
    gesture.move(0, 0, -30);
    gesture.release(0);
    expect(target.y.velocity).toBeCloseTo(1800);
  });

  it('drags both ways at once where both scroll', () => {
    const [gesture, target] = [new Gesture(), scroller('xy')];
    gesture.press(0, 0, 0, [target]);
    gesture.move(0, -20, -50);
    expect([target.x.offset, target.y.offset]).toEqual([20, 50]);
  });

  it('hands what is left of a move outwards, and stretches the outermost', () => {
    const [gesture, inner, outer] = [new Gesture(), scroller('y', 100), scroller('y', 200)];
    gesture.press(0, 0, 0, [inner, outer]);
    gesture.move(0, 0, -130);
    expect([inner.y.offset, outer.y.offset]).toEqual([100, 30]);
    gesture.move(0, 0, -340);
    expect([inner.y.offset, outer.y.offset]).toEqual([100, 220]);
    gesture.move(0, 0, -290);
    expect([inner.y.offset, outer.y.offset]).toEqual([90, 200]);
  });

  it('stretches the one that pulls to refresh', () => {
    const [gesture, inner, outer] = [new Gesture(), scroller('y'), scroller('y')];
    inner.y.pulls = true;
    gesture.press(0, 0, 0, [inner, outer]);
    gesture.move(0, 0, 100);
    expect([inner.y.offset, outer.y.offset]).toEqual([-50, 0]);
  });

  it('refuses a second finger on anything that the first holds', () => {
    const outer = scroller('y');
    expect(new Gesture().press(0, 0, 0, [scroller('x'), outer])).toBe(true);
    expect(new Gesture().press(1, 0, 0, [scroller('x'), outer])).toBe(false);
  });

  it('recovers from a release that was lost', () => {
    const [gesture, target] = [new Gesture(), scroller('y')];
    gesture.press(0, 0, 0, [target]);
    expect(gesture.press(0, 0, 500, [target])).toBe(true);
    gesture.move(0, 0, 480);
    expect(target.y.offset).toBe(20);
  });

  it.each([
    [true, 0],
    [false, 1],
  ])('with a long press that is used: %s, taps %i times', (used, taps) => {
    const listener = { tap: vi.fn(), longPress: vi.fn(() => used) };
    const gesture = new Gesture();
    gesture.press(0, 5, 6, [], listener);
    for (let i = 0; i < 90; i++) gesture.frame(1 / 60);
    gesture.release(0);
    expect(listener.longPress.mock.calls).toEqual([[5, 6]]);
    expect(listener.tap).toHaveBeenCalledTimes(taps);
  });
});

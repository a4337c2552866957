import { describe, expect, it } from 'vitest';
import {
  brighten,
  LIST_THUMB_MIN,
  Motion,
  ScrollBar,
  STACK_THUMB_MIN,
  STACK_WHEEL,
  Ticker,
} from '../../../core/index';

const RATES = [15, 30, 60, 120, 144];

function setUp({ max = 100000, fps = 60, feel = {} } = {}) {
  const motion = new Motion();
  Object.assign(motion.feel, feel);
  motion.setRange(0, max);
  const ticker = new Ticker();
  ticker.add(motion);
  let frameId = 0;
  const frame = () => (ticker.advance(frameId++, 1 / fps), motion.offset);
  frame();
  const secondsToRest = () => {
    let frames = 0;
    while (motion.phase !== 'idle' && frames++ < 100 * fps) frame();
    return frames / fps;
  };
  return { motion, frame, secondsToRest };
}

describe('a fling', () => {
  it.each([100000, 300])('of 2,000 px/s rests within 2 s, with %i px of room', (max) => {
    const { motion, secondsToRest } = setUp({ max, feel: { friction: 0.02, minSpeed: 10, bounce: 12 } });
    motion.fling(2000);
    expect(secondsToRest()).toBeLessThan(2);
    expect(motion.offset).toBeCloseTo(Math.min(max, 517), -1);
  });

  it('keeps the friction’s share of its speed after a second', () => {
    const { motion, frame } = setUp({ feel: { friction: 0.25 } });
    motion.fling(2000);
    for (let i = 0; i < 60; i++) frame();
    expect(motion.velocity).toBeCloseTo(500);
  });

  it('ends on the same whole pixel at every frame rate', () => {
    const ends = RATES.map((fps) => {
      const { motion, secondsToRest } = setUp({ fps });
      motion.fling(2000);
      secondsToRest();
      return motion.offset;
    });
    expect(new Set(ends).size).toBe(1);
    expect(Number.isInteger(ends[0])).toBe(true);
  });

  it.each([90, 144])('is drawn evenly at %i fps', (fps) => {
    const { motion, frame } = setUp({ fps });
    motion.fling(2000);
    const offsets = Array.from({ length: 60 }, frame).slice(2);
    const moves = offsets.slice(1).map((offset, i) => offset - offsets[i]);
    moves.slice(1).forEach((move, i) => expect(move / moves[i]).toBeCloseTo(Math.pow(0.125, 1 / fps), 1));
  });

  it('stops at the edge when not elastic', () => {
    const { motion, frame } = setUp({ max: 100, feel: { elastic: false } });
    motion.fling(5000);
    expect(Math.max(...Array.from({ length: 30 }, frame))).toBe(100);
  });

  it('goes on unbroken when the range shifts under it', () => {
    const [plain, shifted] = [setUp(), setUp()];
    [plain, shifted].forEach(({ motion, frame }) => (motion.fling(2000), frame()));
    shifted.motion.setRange(0, 200000, 5000);
    for (let i = 0; i < 20; i++) expect(shifted.frame() - 5000).toBeCloseTo(plain.frame());
  });
});

describe('overscroll', () => {
  it('follows half of the finger, and undoes itself exactly', () => {
    const { motion } = setUp();
    motion.dragBy(30);
    motion.dragBy(-130);
    expect(motion.offset).toBe(-50);
    motion.dragBy(130);
    expect(motion.offset).toBe(30);
  });

  it('returns sooner with a stiffer bounce, and never crosses the edge', () => {
    const times = [6, 12, 750].map((bounce) => {
      const { motion, secondsToRest } = setUp({ feel: { bounce } });
      motion.dragBy(-200);
      motion.release(0);
      const seconds = secondsToRest();
      expect(motion.offset).toBe(0);
      return seconds;
    });
    expect(times).toEqual(times.slice().sort((a, b) => b - a));
  });

  it('is kept, but never added to, by a change of range', () => {
    const { motion } = setUp({ max: 1000 });
    motion.dragBy(1100);
    motion.setRange(0, 400);
    expect(motion.offset).toBe(450);
  });
});

describe('the wheel', () => {
  it('eases a list 30 a notch over 120 ms, adding up', () => {
    const { motion, secondsToRest } = setUp({ fps: 120 });
    motion.wheel(1);
    motion.wheel(1);
    expect(secondsToRest()).toBeCloseTo(0.125);
    expect(motion.offset).toBe(60);
  });

  it('moves a stack 20 a notch, closing 0.3 of the gap each step', () => {
    const { motion, frame, secondsToRest } = setUp({ fps: 120 });
    motion.wheelStyle = STACK_WHEEL;
    motion.wheel(1);
    [0, 6, 10.2].forEach((offset) => expect(frame()).toBeCloseTo(offset));
    secondsToRest();
    expect(motion.offset).toBe(20);
  });

  it('is clamped, and refused at the edge', () => {
    const { motion, secondsToRest } = setUp({ max: 40 });
    expect([motion.wheel(-1), motion.wheel(5), motion.wheel(1)]).toEqual([false, true, false]);
    secondsToRest();
    expect(motion.offset).toBe(40);
  });
});

describe('an animated scroll', () => {
  it.each(RATES)('arrives on time at %i fps, at a target that moved', (fps) => {
    const { motion, frame, secondsToRest } = setUp({ fps });
    motion.scrollTo(1000, 0.4);
    frame();
    motion.retarget(1234.5);
    expect(secondsToRest() + 1 / fps).toBeCloseTo(0.4, 1);
    expect(motion.offset).toBe(1234.5);
  });
});

describe('ScrollBar', () => {
  const barFor = (max, minLength) => {
    const { motion } = setUp({ max });
    return { motion, bar: Object.assign(new ScrollBar(motion, minLength), { trackLength: 500 }) };
  };

  it('is proportional, with a least length, and shows only on overflow', () => {
    expect(barFor(1500, STACK_THUMB_MIN).bar.length).toBe(125);
    expect(barFor(1e6, STACK_THUMB_MIN).bar.length).toBe(16);
    expect(barFor(1e6, LIST_THUMB_MIN).bar.length).toBe(20);
    expect([barFor(0, 16).bar.visible, barFor(1, 16).bar.visible]).toEqual([false, true]);
  });

  it('is dragged by the point that was gripped', () => {
    const { motion, bar } = barFor(1500, 16);
    bar.beginDrag(10);
    bar.dragTo(85);
    expect([motion.offset, bar.start, bar.highlighted]).toEqual([300, 75, true]);
    bar.dragTo(9999);
    bar.endDrag();
    expect([motion.offset, motion.phase, bar.highlighted]).toEqual([1500, 'idle', false]);
  });

  it('brightens, up to a cap', () => {
    expect(brighten({ r: 100, g: 230, b: 0, a: 100 })).toEqual({ r: 140, g: 255, b: 40, a: 160 });
    expect(brighten({ r: 0, g: 0, b: 0, a: 200 }).a).toBe(255);
  });
});

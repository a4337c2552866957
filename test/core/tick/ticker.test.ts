import { describe, expect, it } from 'vitest';
import { STEP, Ticker } from '../../../core/index';

function counted() {
  const ticker = new Ticker();
  const root = { steps: 0, alpha: 0, step: () => root.steps++, frame: (_, alpha) => (root.alpha = alpha) };
  ticker.add(root);
  let frameId = 0;
  const frame = (dt) => {
    const before = root.steps;
    ticker.advance(frameId++, dt);
    return root.steps - before;
  };
  return { ticker, root, frame };
}

describe('Ticker', () => {
  it('adds no time in the first frame, or in the first after a restart', () => {
    const { ticker, frame } = counted();
    expect([frame(0.1), frame(0.1)]).toEqual([0, 12]);
    ticker.restart();
    expect(frame(60)).toBe(0);
  });

  it.each([
    [60, 2],
    [20, 6],
    [120, 1],
  ])('takes the same number of steps in every frame at %i fps', (fps, steps) => {
    const { frame } = counted();
    frame(0);
    expect(new Set(Array.from({ length: 10000 }, () => frame(1 / fps)))).toEqual(new Set([steps]));
  });

  it('drops time beyond 0.25 s, and ignores a bad dt', () => {
    const { frame } = counted();
    frame(0);
    expect([frame(5), frame(1 / 60), frame(NaN), frame(-1), frame(1 / 60)]).toEqual([30, 2, 0, 0, 2]);
  });

  it('keeps its speed when wired twice', () => {
    const { ticker, root, frame } = counted();
    ticker.add(root);
    frame(0);
    ticker.advance(7, 1 / 60);
    ticker.advance(7, 1 / 60);
    expect(root.steps).toBe(2);
  });

  it('reports the part of a step that is left over', () => {
    const { root, frame } = counted();
    frame(0);
    frame(STEP * 1.25);
    expect(root.alpha).toBeCloseTo(0.25);
  });

  it('visits roots in order, parents before children, each once', () => {
    const visits = [];
    const element = (name, ...children) => ({ children, step: () => visits.push(name) });
    const ticker = new Ticker();
    ticker.add(element('root', element('a', element('a1')), element('b')));
    ticker.add(element('popup', element('p1')));
    ticker.advance(0, 0);
    ticker.advance(1, STEP);
    expect(visits).toEqual(['root', 'a', 'a1', 'b', 'popup', 'p1']);
  });
});

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Pool, SizeIndex } from '../../../core/index';

function indexOf(count, estimate, gap = 0) {
  const index = new SizeIndex();
  index.setSpacing(estimate, gap);
  index.reset(count);
  return index;
}

const pieces = (piece) => (piece ? 1 + pieces(piece.left) + pieces(piece.right) : 0);
const depth = (piece) => (piece ? 1 + Math.max(depth(piece.left), depth(piece.right)) : 0);

describe('SizeIndex', () => {
  it('finds the rows of sizes 10, 20, 30, 40', () => {
    const index = indexOf(4, 50);
    [10, 20, 30, 40].forEach((size, i) => index.set(i, size));
    expect(index.total).toBe(100);
    expect([0, 35, 99].map((offset) => index.indexAt(offset))).toEqual([0, 2, 3]);
  });

  it('agrees with a plain array through any edits', () => {
    const operation = fc.record({
      kind: fc.constantFrom('set', 'fill', 'splice', 'spacing'),
      at: fc.nat(),
      a: fc.nat(300),
      b: fc.nat(300),
    });
    const run = (count, operations) => {
      let [estimate, gap] = [50, 0];
      const model = new Array(count).fill(null);
      const index = indexOf(count, estimate);
      for (const { kind, at, a, b } of operations) {
        const from = at % (model.length + 1);
        if (kind === 'splice') {
          index.splice(from, model.splice(from, a, ...new Array(b).fill(null)).length, b);
        } else if (kind === 'spacing') {
          index.setSpacing((estimate = a), (gap = b % 3));
        } else {
          const end = Math.min(model.length, from + (kind === 'fill' ? b : 1));
          for (let i = from; i < end; i++) index.set(i, (model[i] = ((a * i) % 7) * 12.5));
        }

        const starts = [0];
        model.forEach((size) => starts.push(starts.at(-1) + (size ?? estimate) + gap));
        expect([index.count, index.total]).toEqual([model.length, model.length ? starts.at(-1) - gap : 0]);
        if (model.length === 0) continue;
        for (const i of [from, from + 1, from + 9, a * b, 0].map((probe) => probe % model.length)) {
          expect([index.startOf(i), index.get(i)]).toEqual([starts[i], model[i] ?? estimate]);
          const offset = starts[i] + (a % 2);
          expect(index.indexAt(offset)).toBe(
            Math.min(
              model.length - 1,
              starts.findLastIndex((start) => start <= offset),
            ),
          );
        }
      }
      const known = [];
      index.forEachKnown((i, size) => known.push([i, size]));
      expect(known).toEqual(model.map((size, i) => [i, size]).filter(([, size]) => size !== null));
    };
    fc.assert(fc.property(fc.nat(2000), fc.array(operation, { maxLength: 40, size: 'max' }), run), {
      seed: 1,
      numRuns: 300,
    });
  });

  it('holds uniform rows in one piece, whatever is inserted and removed', () => {
    const index = indexOf(1e6, 50);
    for (let i = 0; i < 1000; i++) index.splice(i * 997, i % 3, i % 5);
    expect(pieces(index.root)).toBe(1);
  });

  it('stays shallow and compact when every row is measured and edited', () => {
    const index = indexOf(200000, 50);
    for (let i = 0; i < index.count; i++) index.set(i, i % 90);
    for (let i = 0; i < 20000; i++) index.splice((i * 7919) % 190000, i % 2, 1 - (i % 2));
    expect(depth(index.root)).toBeLessThan(40);
    expect(index.count / pieces(index.root)).toBeGreaterThan(32);
  });
});

describe('Pool', () => {
  it('hands out the last object released, and creates only when empty', () => {
    let made = 0;
    const pool = new Pool(() => ++made);
    const [first, second] = [pool.acquire(), pool.acquire()];
    pool.release(first);
    pool.release(second);
    expect([pool.acquire(), pool.acquire(), pool.acquire()]).toEqual([second, first, 3]);
  });
});

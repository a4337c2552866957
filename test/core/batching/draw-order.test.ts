import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Bounds, DrawOrder, type DrawRun } from '../../../core/virtual/batching/index';

class Part {
  readonly bounds = new Bounds();
  readonly material = null;
  run: DrawRun<Part> | null = null;
  next: Part | null = null;

  constructor(
    readonly texture: string,
    x: number,
    y: number,
    width: number,
    height: number,
  ) {
    this.bounds.set(x, y, x + width, y + height);
  }
}

function plan(rows: Part[][], order = new DrawOrder<Part>()): Part[][] {
  order.reset();
  for (const row of rows) {
    row.forEach((part) => order.add(part));
    order.endRow();
  }
  return Array.from({ length: order.runCount }, (_, run) => {
    const parts: Part[] = [];
    for (let part: Part | null = order.head(run); part; part = part.next) parts.push(part);
    return parts;
  });
}

const textures = (runs: Part[][]) => runs.map(([head]) => head.texture);
const row = (y: number) => [new Part('atlas', 0, y, 100, 10), new Part('font', 10, y, 50, 10)];

it('needs one run for each texture when rows only touch', () => {
  expect(textures(plan([row(0), row(10), [], row(20)]))).toEqual(['atlas', 'font']);
});

it('draws a row that lies over others after them', () => {
  expect(textures(plan([row(0), row(10), row(20), row(5)]))).toEqual(['atlas', 'font', 'atlas', 'font']);
});

it('shares the runs above and below icons that each have a texture of their own', () => {
  const slot = (y: number) =>
    ['atlas', `icon ${y}`, 'atlas', 'font'].map((texture) => new Part(texture, 0, y, 9, 9));
  expect(textures(plan([slot(0), slot(10), slot(20)]))).toEqual([
    'atlas',
    'icon 20',
    'icon 10',
    'icon 0',
    'atlas',
    'font',
  ]);
});

it('moves nothing across a part that could draw anywhere', () => {
  const unknown = new Part('spine', 0, 0, 0, 0);
  unknown.bounds.coverAll();
  expect(textures(plan([row(0), [unknown], row(10)]))).toEqual(['atlas', 'font', 'spine', 'atlas', 'font']);
});

it('draws every part once, keeps overlapping parts in order, and never splits a run within a row', () => {
  const size = fc.integer({ min: 1, max: 15 });
  const part = fc
    .tuple(fc.constantFrom('a', 'b', 'c'), fc.nat(30), fc.nat(30), size, size)
    .map((values) => new Part(...values));
  const reused = new DrawOrder<Part>();
  const holds = (rows: Part[][]) => {
    const given = rows.flat();
    const runs = plan(rows, reused);
    const drawn = runs.flat();
    expect(drawn).toHaveLength(given.length);
    expect(new Set(drawn).size).toBe(given.length);
    expect(runs.every((run) => run.every(({ texture }) => texture === run[0].texture))).toBe(true);
    expect(runs.length).toBeLessThanOrEqual(
      rows.flatMap((parts) => parts.filter((p, i) => p.texture !== parts[i - 1]?.texture)).length,
    );
    const swapped = given.filter((over, i) =>
      given
        .slice(0, i)
        .some((under) => under.bounds.overlaps(over.bounds) && drawn.indexOf(under) > drawn.indexOf(over)),
    );
    expect(swapped).toEqual([]);
  };
  fc.assert(fc.property(fc.array(fc.array(part, { maxLength: 5 })), holds), { seed: 7, numRuns: 500 });
});

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, expect, it, vi } from 'vitest';
import { runLayout } from '../../tools/cli/layout';

const HUD = 'assets/layouts/hud.json';

function run(...args: string[]) {
  const [out, err] = (['log', 'error'] as const).map((name) =>
    vi.spyOn(console, name).mockImplementation(() => {}),
  );
  return { status: runLayout(args), out: out.mock.calls.join('\n'), err: err.mock.calls.join('\n') };
}

afterEach(() => vi.restoreAllMocks());

it('prints rectangles and the draw order', () => {
  const { status, out, err } = run(HUD);
  expect([status, err]).toEqual([0, '']);
  expect(out).toMatch(
    /^Rectangles at 375x667.*playBtn +87,611,200,48\nDraw order, lowest first: root, boardPanel,/s,
  );
});

it('takes a size', () => {
  expect(run(HUD, '--size', '390x844').out).toMatch(/playBtn +95,788,200,48/);
});

it('does not pad every line to a very long id', ({ onTestFinished }) => {
  const folder = mkdtempSync(join(tmpdir(), 'glide-layout-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'long.json');
  writeFileSync(file, JSON.stringify({ nodes: [{ id: 'x'.repeat(9000) }, { id: 'b' }] }));
  expect(run(file).out).toMatch(/^ {2}b {41}0,0,0,0$/m);
});

it.each([
  [[], 'Name one layout file'],
  [[HUD, '--size', '390'], '--size must be two whole numbers'],
  [[HUD, '--sise', '1x1'], "Unknown option '--sise'"],
  [['missing.json'], 'missing.json: ENOENT'],
  [['package.json'], 'package.json: the layout file, field "name": there is no such field'],
])('exits with 1 for %j', (args, message) => {
  expect(run(...args)).toEqual({ status: 1, out: '', err: expect.stringContaining(message) });
});

import { build, type Plugin } from 'esbuild';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createContext, runInContext } from 'node:vm';
import { expect, it } from 'vitest';
import { bundleLeaderboard } from '../../tools/build/bundle-leaderboard';
import { compileAsCreator, creatorBuild } from '../../tools/creator-compile';
import { ROOT } from '../../tools/paths';
import { tempFolder } from '../tools/temp-folder';
import { makeFriends, openDataMock, VIEWPORT } from './open-data-mock';

/** What an old phone gives a mini-game: no DOM, no code from strings, no Proxy and no BigInt. */
function bareRuntime(globals: object = {}) {
  const errors: string[] = [];
  const log = (problem: any) => errors.push(problem?.stack ?? String(problem));
  const context = createContext(
    { console: { error: log, warn: log }, ...globals },
    { codeGeneration: { strings: false, wasm: false } },
  );
  const run = (code: string) => runInContext(code, context);
  run(
    `['Proxy', 'BigInt', 'BigInt64Array', 'BigUint64Array', 'Intl', 'WeakRef'].forEach((name) => delete this[name])`,
  );
  return { run, errors };
}

const inTests = (file: string) => join(ROOT, 'test', file);

const standIn: Plugin = {
  name: 'stand-in',
  setup(bundler) {
    // As CommonJS, a class that the stand-in lacks is undefined, like one cropped from the engine.
    const contents = `module.exports = require(${JSON.stringify(inTests('stand-in/index.ts'))})`;
    bundler.onResolve({ filter: /^cc$/ }, () => ({ path: 'cc', namespace: 'engine' }));
    bundler.onLoad({ filter: /^cc$/, namespace: 'engine' }, () => ({ contents, resolveDir: ROOT }));
    // An ES5 class cannot extend a native one.
    bundler.onLoad({ filter: /stand-in.[\w-]+\.ts$/ }, ({ path }) => ({
      contents: compileAsCreator(readFileSync(path, 'utf8'), path).code,
    }));
    // The harness's log needs a window; the runtime's console takes its place.
    bundler.onLoad({ filter: /harness.error-log/ }, () => ({ contents: 'export const takeErrors = null' }));
  },
};

it.each(['document', 'window', 'eval("1")', 'Function("")', 'Proxy', 'BigInt'])('has no %s', (code) => {
  expect(() => bareRuntime().run(code)).toThrow(/not defined|disallowed/);
});

it("runs the components from Creator's loose build", async () => {
  const { outputFiles } = await build({
    entryPoints: [inTests('bundles/bare-game.ts')],
    plugins: [standIn, creatorBuild()],
    alias: { 'cc/env': inTests('harness/env.ts'), '#back-end': inTests('harness/stand-in-back-end.ts') },
    bundle: true,
    globalName: 'game',
    write: false,
  });
  const { run, errors } = bareRuntime();
  const result = await run(`${outputFiles[0].text}; game.play()`);
  expect(errors).toEqual([]);
  expect(JSON.parse(JSON.stringify(result))).toEqual({
    dragged: 200,
    jumped: 500000,
    keyed: ['c', 'a'],
    stackHeight: 110,
    anchored: { x: 700, y: 750, w: 100, h: 50 },
    overlays: [1, 0],
    parsed: { x: 0, y: 0, w: 375, h: 56 },
  });
});

it('runs the leaderboard', async () => {
  const folder = tempFolder();
  await bundleLeaderboard(folder);
  const texts: string[] = [];
  const methods: Record<string, unknown> = {
    fillText: (text: string) => texts.push(text),
    measureText: (text: string) => ({ width: text.length * 8 }),
  };
  const context = new Proxy(methods, { get: (target, name: string) => target[name] ?? (() => {}) });
  const mock = openDataMock({ width: 720, height: 1080, getContext: () => context }, () => ({}));
  const { run, errors } = bareRuntime({ ...mock.globals, module: {} });
  run(`(function () { ${readFileSync(join(folder, 'glide-leaderboard.js'), 'utf8')} })()`);
  run(`var require = () => module.exports; ${readFileSync(join(folder, 'index.js'), 'utf8')}`);
  mock.post(VIEWPORT);
  mock.friendRequests[0].success({ data: makeFriends(1000) });
  mock.tick();
  mock.touch('Start', 200, 500);
  mock.touch('Move', 200, 100);
  mock.tick();
  expect([texts.includes('Friend 15'), errors]).toEqual([true, []]);
});

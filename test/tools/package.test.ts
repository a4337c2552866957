import { execSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { EXTENSION, ROOT } from '../../tools/paths';
import { describeErrors, loadProgram } from '../../tools/typescript-project';
import { readFiles, tempFolder } from './temp-folder';

const run = (command: string, cwd: string) =>
  execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' }).trim();
const versionIn = (folder: string) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')).version;

/** Packs a copy, because packing runs the build, which would disturb the tests that run alongside. */
function pack(): string {
  const copy = tempFolder();
  const sources = ['core', 'canvas', 'extensions', 'tools', 'docs', 'package.json', 'LICENSE', '.gitignore'];
  for (const name of [...sources, 'assets', 'tsconfig.json', 'tsconfig.base.json']) {
    cpSync(join(ROOT, name), join(copy, name), { recursive: true });
  }
  symlinkSync(join(ROOT, 'node_modules'), join(copy, 'node_modules'), 'junction');
  return join(copy, run('npm pack --silent', copy).split('\n').pop()!);
}

const USE = `import { CanvasList } from 'cocos-glide-ui/canvas';
import { clamp, LayoutElement } from 'cocos-glide-ui/core';
export const rows: LayoutElement = new CanvasList<string>({ paintRow: (context, name) => context.fillText(name, 0, 0) });
export const value: number = clamp(5, 0, 1);
// @ts-expect-error Proves that the types were found.
clamp('5');`;

const tsconfig = (module: string, moduleResolution: string, ...files: string[]) =>
  JSON.stringify({
    compilerOptions: { module, moduleResolution, strict: true, lib: ['ES2015'], types: [] },
    files,
  });

it('gives the extension the version of the package', () => {
  expect(versionIn(EXTENSION)).toBe(versionIn(ROOT));
});

it('works from its tarball, outside the checkout', { timeout: 240_000 }, () => {
  const game = tempFolder({
    'package.json': JSON.stringify({ name: 'game', creator: { version: '3.8.0' } }),
    'use.mts': USE,
    'use.cts': USE,
    'use.ts': USE,
    'node16.json': tsconfig('node16', 'node16', 'use.mts', 'use.cts'),
    'bundler.json': tsconfig('esnext', 'bundler', 'use.ts'),
    'creator.json': tsconfig('es2015', 'node10', 'use.ts'),
    'run.mjs': "import { clamp } from 'cocos-glide-ui/core'; console.log(clamp(5, 0, 1));",
    'canvas.mjs': `import { CanvasStage } from 'cocos-glide-ui/canvas'; import { Stage } from 'cocos-glide-ui/core';
      console.log(new CanvasStage() instanceof Stage);`,
    'canvas.cjs': `const { CanvasStage } = require('cocos-glide-ui/canvas');
      console.log(new CanvasStage() instanceof require('cocos-glide-ui/core').Stage);`,
    'run.cjs': "console.log(require('cocos-glide-ui/core').clamp(5, 0, 1));",
  });
  run(`npm install --offline --no-audit --no-fund "${pack()}"`, game);

  expect(run('npx --no-install glide-ui add .', game)).toContain('is installed');
  const extension = join(game, 'extensions', 'glide-ui');
  expect(Object.keys(readFiles(extension))).toEqual(
    expect.arrayContaining(['package.json', 'LICENSE', 'assets/core/index.ts', 'assets/core/index.ts.meta']),
  );
  expect(existsSync(join(extension, 'src'))).toBe(false);

  expect([run('node run.mjs', game), run('node run.cjs', game)]).toEqual(['1', '1']);
  expect([run('node canvas.mjs', game), run('node canvas.cjs', game)]).toEqual(['true', 'true']);
  expect(run('npx --no-install glide-ui add . --leaderboard', game)).toContain('The leaderboard is in');
  const openData = join(game, 'build-templates', 'wechatgame', 'openDataContext');
  expect(run(`node -p "typeof require('./glide-leaderboard.js').startLeaderboard"`, openData)).toBe(
    'function',
  );
  for (const config of ['node16.json', 'bundler.json', 'creator.json']) {
    expect(describeErrors(loadProgram(join(game, config))), config).toBe('');
  }
});

import { build } from 'esbuild';
import { expect, it } from 'vitest';
import { compileAsCreator, creatorBuild } from '../../tools/creator-compile';
import { ROOT } from '../../tools/paths';

it('reproduces the fault that only a build has', () => {
  const source = 'const keys: unknown[] = [...new Map([[1, 1], [2, 2]]).keys()];';
  const count = (mode: 'build' | 'preview') =>
    new Function(`${compileAsCreator(source, 'keys.ts', mode).code}; return keys.length;`)();
  expect([count('preview'), count('build')]).toEqual([2, 1]);
});

it('bundles a working ES5 core, with one copy of each helper', async () => {
  const { outputFiles } = await build({
    stdin: { contents: "export * from 'db://glide-ui/core/index';", resolveDir: ROOT },
    plugins: [creatorBuild()],
    bundle: true,
    globalName: 'core',
    write: false,
  });
  const [{ text }] = outputFiles;
  expect(text.match(/function _inheritsLoose\d*\(/g)).toHaveLength(1);
  const core = new Function(`${text}; return core;`)();
  expect(String(core.GlideError)).toMatch(/^function/);
  expect(() => core.checkWhole('count', -1)).toThrow(core.GlideError);
});

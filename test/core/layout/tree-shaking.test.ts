import { build } from 'esbuild';
import { expect, it } from 'vitest';
import { ROOT } from '../../../tools/paths';

it('leaves layout and overlays out of a bundle that does not use them', async () => {
  const stdin = { contents: "export { clamp } from './core/index';", resolveDir: ROOT };
  const { outputFiles } = await build({ stdin, bundle: true, write: false, format: 'esm' });
  expect(outputFiles[0].text).toContain('core/math');
  expect(outputFiles[0].text).not.toMatch(/core\/(layout|overlay)/);
});

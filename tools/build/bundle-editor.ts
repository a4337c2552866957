import { build } from 'esbuild';
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { EXTENSION, ROOT } from '../paths';

/** Builds the extension's editor side, which Creator does not compile, and puts the manual beside it. */
export async function bundleEditor(outdir: string = join(EXTENSION, 'dist')): Promise<void> {
  rmSync(outdir, { recursive: true, force: true });
  await build({
    absWorkingDir: join(EXTENSION, 'src'),
    entryPoints: { main: 'main.ts', scene: 'scene/index.ts', 'hierarchy-menu': 'hierarchy-menu.ts' },
    outdir,
    bundle: true,
    platform: 'node',
    // Creator 3.8.0 runs on Electron 13.
    target: 'node14.16',
    external: ['cc', 'electron'],
  });
  cpSync(join(ROOT, 'docs'), join(outdir, 'docs'), { recursive: true });
}

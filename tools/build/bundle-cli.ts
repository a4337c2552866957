import { build } from 'esbuild';
import { join } from 'node:path';
import { DIST, ROOT } from '../paths';

export async function bundleCli(): Promise<void> {
  await build({
    entryPoints: [join(ROOT, 'tools', 'cli', 'index.ts')],
    outfile: join(DIST, 'cli.js'),
    bundle: true,
    platform: 'node',
    target: 'node20',
  });
}

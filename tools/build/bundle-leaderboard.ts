import { build } from 'esbuild';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { LEADERBOARD_BANNER, LEADERBOARD_SCRIPT } from '../cli/install/install-leaderboard';
import { CANVAS, LEADERBOARD } from '../paths';

/** Builds the folder that `glide-ui add --leaderboard` copies: the script, and an index.js that starts it. */
export async function bundleLeaderboard(folder = LEADERBOARD): Promise<void> {
  await build({
    entryPoints: [join(CANVAS, 'leaderboard', 'index.ts')],
    outfile: join(folder, LEADERBOARD_SCRIPT),
    bundle: true,
    minify: true,
    format: 'cjs',
    target: 'es2015',
    banner: { js: LEADERBOARD_BANNER },
  });
  copyFileSync(join(CANVAS, 'leaderboard', 'starter.js'), join(folder, 'index.js'));
}

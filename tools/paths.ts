import { join, resolve, sep } from 'node:path';

// This also holds in the bundled command, dist/cli.js, which lies as deep as this file.
export const ROOT = resolve(__dirname, '..');
export const CORE = join(ROOT, 'core');
export const CANVAS = join(ROOT, 'canvas');
export const DIST = join(ROOT, 'dist');
export const LEADERBOARD = join(DIST, 'leaderboard');
export const PLAYGROUND = join(DIST, 'playground.html');
export const SAMPLES = join(ROOT, 'assets');
export const EXTENSION = join(ROOT, 'extensions', 'glide-ui');
/** The folder that Creator mounts as db://glide-ui. */
export const MOUNT = join(EXTENSION, 'assets');
/** The generated copy of core/, which the components import in a Creator project. */
export const MOUNTED_CORE = join(MOUNT, 'core');

export function isWithin(folder: string, path: string): boolean {
  return (resolve(path) + sep).startsWith(folder + sep);
}

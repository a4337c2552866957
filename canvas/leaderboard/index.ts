import { Leaderboard } from './leaderboard';
import type { OpenData } from './open-data';
import type { Options } from './options';

declare const wx: OpenData;

export { fillRounded } from '../host/shapes';
export { ellipsize } from '../host/text';
export { paintRow } from './row-painter';

/** Call it once, from the open data context's index.js. */
export function startLeaderboard(options: Options = {}): Leaderboard {
  return new Leaderboard(wx, options);
}

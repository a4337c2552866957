import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export const LEADERBOARD_SCRIPT = 'glide-leaderboard.js';
/** Marks the script as one that an update may replace. */
export const LEADERBOARD_BANNER =
  '// Glide UI friend leaderboard (MIT). `glide-ui add --leaderboard` replaces this file: put changes in index.js.';

const CONTEXT = 'openDataContext';
const ENTRY = 'index.js';

function mentions(file: string, text: string): boolean {
  return readFileSync(file, 'utf8').includes(text);
}

/** Creator's manual has people write their open data context inside a build, where a template would overwrite it. */
function entryInBuild(project: string): string | undefined {
  const builds = join(project, 'build');
  return (existsSync(builds) ? readdirSync(builds) : [])
    .filter((name) => name.startsWith('wechatgame'))
    .map((name) => join(builds, name, CONTEXT, ENTRY))
    .find(existsSync);
}

/** Copies the leaderboard from `source` into the project's WeChat build template. Returns what to tell the user. */
export function installLeaderboard(source: string, project: string): string {
  const folder = join(project, 'build-templates', 'wechatgame', CONTEXT);
  const script = join(folder, LEADERBOARD_SCRIPT);
  const entry = join(folder, ENTRY);
  if (existsSync(script) && !mentions(script, LEADERBOARD_BANNER)) {
    throw new Error(
      `${script} is not Glide UI's, so the leaderboard was not installed. Rename it and run again.`,
    );
  }
  mkdirSync(folder, { recursive: true });
  copyFileSync(join(source, LEADERBOARD_SCRIPT), script);

  const ownEntry = existsSync(entry) ? entry : entryInBuild(project);
  if (!ownEntry) copyFileSync(join(source, ENTRY), entry);
  const installed = `The leaderboard is in ${folder}.`;
  if (ownEntry && !mentions(ownEntry, 'glide-leaderboard')) {
    return (
      `${installed}\nKept ${ownEntry}. Delete it and run again, or start the leaderboard from it:\n` +
      `  require('./${LEADERBOARD_SCRIPT}').startLeaderboard({ scoreKey: 'score' });`
    );
  }
  return (
    `${installed} Its settings are in ${ownEntry ?? entry}.\n` +
    'Add a SubContextView to your scene, and tick "Generate Open Data Context Template" in the WeChat build.'
  );
}

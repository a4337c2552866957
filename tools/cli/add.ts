import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { version } from '../../package.json';
import { EXTENSION, LEADERBOARD } from '../paths';
import { checkCreatorProject } from './install/creator-project';
import { installFolder } from './install/install-folder';
import { installLeaderboard } from './install/install-leaderboard';

const USAGE = 'Usage: glide-ui add <project> [--leaderboard] [--force]';

function add(project: string, force: boolean): void {
  checkCreatorProject(project);
  const target = join(project, 'extensions', 'glide-ui');
  const { outcome, kept } = installFolder({ source: EXTENSION, target, project, force });
  console.log(`Glide UI ${version} is ${outcome} in ${target}.`);
  if (kept.length > 0) {
    console.log(`Kept your changes to these files (--force replaces them):\n  ${kept.join('\n  ')}`);
  }
  if (outcome !== 'up to date') {
    console.log(
      'Restart Creator if it is open, and check that glide-ui is enabled in the Extension Manager.',
    );
  }
}

/** `glide-ui add`: installs or updates the extension in a Creator project. Returns the exit status. */
export function runAdd(args: string[]): number {
  let project = '';
  try {
    const { values, positionals } = parseArgs({
      args,
      allowPositionals: true,
      options: {
        leaderboard: { type: 'boolean' },
        force: { type: 'boolean', default: false },
        help: { type: 'boolean', short: 'h' },
      },
    });
    if (values.help) {
      console.log(USAGE);
      return 0;
    }
    if (positionals.length !== 1) throw new Error('Name one project folder.');
    project = resolve(positionals[0]);
    add(project, values.force);
    if (values.leaderboard) console.log(installLeaderboard(LEADERBOARD, project));
    return 0;
  } catch (error) {
    const { message } = error as Error;
    console.error(project ? message : `${message}\n${USAGE}`);
    return 1;
  }
}

#!/usr/bin/env node
import { version } from '../../package.json';
import { runAdd } from './add';
import { runLayout } from './layout';

const USAGE = `Usage:
  glide-ui add <project> [--force]      Install or update Glide UI in a Cocos Creator 3.8 project
      --leaderboard                     Also add the friend leaderboard to its WeChat build
  glide-ui layout <file> [--size WxH]   Print a layout file's rectangles and draw order
  glide-ui --version`;

function print(text: string): number {
  console.log(text);
  return 0;
}

/** Each takes the arguments after its name and returns the exit status. */
const COMMANDS = new Map<string, (args: string[]) => number>([
  ['add', runAdd],
  ['layout', runLayout],
  ['--version', () => print(version)],
  ['--help', () => print(USAGE)],
  ['-h', () => print(USAGE)],
]);

const [name, ...args] = process.argv.slice(2);
const run = COMMANDS.get(name);
if (!run) console.error(name ? `There is no command "${name}".\n${USAGE}` : USAGE);
process.exitCode = run ? run(args) : 1;

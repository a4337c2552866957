import {
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  rmdirSync,
  readdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { fingerprintFolder, type Fingerprints } from './fingerprints';
import { planUpdate, type UpdatePlan } from './plan-update';
import { readJson } from './read-json';
import { recoverFolder, swapFolder } from './swap-folder';

export interface Install {
  source: string;
  target: string;
  /** The Creator project that holds `target`. Work in progress stays here, where the editor does not load it. */
  project: string;
  force: boolean;
}

export interface Installed {
  outcome: 'installed' | 'updated' | 'up to date';
  /** Files that still have the user's changes. */
  kept: string[];
}

/** Lists what was installed, so that an update can tell the user's changes from its own. */
const RECORD = '.glide-ui-files.json';
const NOT_SHIPPED = [RECORD, 'src', 'tsconfig.json', 'node_modules'];

/** Makes `target` a copy of `source`, all at once, keeping the user's additions and changes. */
export function installFolder({ source, target, project, force }: Install): Installed {
  recoverFolder(target, project);
  checkTarget(source, target);
  const isNew = !existsSync(target);
  const recorded = readRecord(target);
  const shipped = fingerprintFolder(source, NOT_SHIPPED);
  const present: Fingerprints = isNew ? new Map() : fingerprintFolder(target, NOT_SHIPPED);
  const plan = planUpdate({ recorded, present, shipped }, force);
  if (plan.conflicts.length > 0) {
    throw new Error(
      `These files in ${target} may hold changes of yours, which this version would overwrite:\n` +
        `  ${plan.conflicts.join('\n  ')}\n` +
        'Nothing was changed. Copy what you want to keep, then run again with --force.',
    );
  }
  if (plan.write.length + plan.remove.length === 0 && isDeepStrictEqual(recorded, shipped)) {
    return { outcome: 'up to date', kept: plan.kept };
  }
  swapFolder(target, project, (copy) => {
    apply(plan, source, copy);
    writeFile(join(copy, RECORD), `${JSON.stringify(Object.fromEntries(shipped), null, 2)}\n`);
  });
  return { outcome: isNew ? 'installed' : 'updated', kept: plan.kept };
}

function checkTarget(source: string, target: string): void {
  const stats = lstatSync(target, { throwIfNoEntry: false });
  if (!stats) return;
  if (!stats.isDirectory()) throw new Error(`${target} is a link or a file, not a folder. Remove it first.`);
  if (realpathSync(target) === realpathSync(source)) throw new Error(`${target} is Glide UI's own source.`);
}

/** Without a readable record, every file that differs counts as the user's. */
function readRecord(target: string): Fingerprints {
  const path = join(target, RECORD);
  const record = existsSync(path) ? readJson<Record<string, string>>(path) : null;
  return new Map(Object.entries(record ?? {}) as [string, string][]);
}

function apply({ write, remove }: UpdatePlan, source: string, folder: string): void {
  for (const path of remove) {
    rmSync(join(folder, path));
    for (let parent = dirname(path); parent !== '.'; parent = dirname(parent)) {
      if (readdirSync(join(folder, parent)).length === 0) rmdirSync(join(folder, parent));
    }
  }
  for (const path of write) writeFile(join(folder, path), readFileSync(join(source, path)));
}

function writeFile(path: string, content: string | Buffer): void {
  mkdirSync(dirname(path), { recursive: true });
  // What is there may be read-only, or a link to a file elsewhere.
  rmSync(path, { force: true });
  writeFileSync(path, content);
}

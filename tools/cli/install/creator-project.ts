import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { readJson } from './read-json';

function whyNotAProject(folder: string): string | null {
  const has = (name: string): boolean => existsSync(join(folder, name));
  if (!existsSync(folder)) return 'it does not exist';
  if (!statSync(folder).isDirectory()) return 'it is a file, not a folder';

  const manifest = has('package.json')
    ? readJson<{ creator: { version?: unknown } }>(join(folder, 'package.json'))
    : {};
  if (!manifest) return 'its package.json is not valid JSON';
  const version = manifest.creator?.version;
  if (typeof version !== 'string') {
    if (has('project.json') && has('assets')) return 'it has the project.json of Creator 2';
    return has('package.json')
      ? 'its package.json has no "creator": { "version" }'
      : 'it has no package.json';
  }
  if (!/^3\.8(\.|$)/.test(version)) return `its package.json says Creator ${version}`;
  return null;
}

export function checkCreatorProject(folder: string): void {
  const reason = whyNotAProject(folder);
  if (reason) throw new Error(`${folder} is not a Cocos Creator 3.8 project: ${reason}.`);
}

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { ROOT } from '../../tools/paths';

export interface WebBuild {
  /** Such as "engine-3.8.7". */
  name: string;
  folder: string;
}

function ownBuilds(): string[] {
  const folder = join(ROOT, 'build');
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.filter((name) => name.startsWith('web-')).map((name) => join(folder, name));
}

function engineVersion(folder: string): string {
  const sources = join(folder, 'src');
  const settings =
    existsSync(sources) && readdirSync(sources).find((name) => /^settings\..*json$/.test(name));
  if (!settings) throw new Error(`${folder} is not a Creator 3.8 web build: it has no src/settings.json.`);
  return JSON.parse(readFileSync(join(sources, settings), 'utf8')).CocosEngine;
}

/** The builds that COCOS_WEB_BUILD lists, or else the project's own build/web-*. */
export function findWebBuilds(): WebBuild[] {
  const listed = (process.env.COCOS_WEB_BUILD ?? '').split(delimiter).filter(Boolean);
  const folders = listed.length > 0 ? listed.map((folder) => resolve(folder)) : ownBuilds();
  const versions = folders.map(engineVersion);
  return folders.map((folder, i) => ({
    folder,
    name: `engine-${versions[i]}${versions.indexOf(versions[i]) < i ? `-${i + 1}` : ''}`,
  }));
}

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { uuidOf } from '../meta-files';
import { MOUNT, SAMPLES } from '../paths';

/** The uuid in the asset's meta, or the one that `npm run metas` will give it. */
export function assetUuid(path: string): string {
  const meta = `${path}.meta`;
  return existsSync(meta) ? (JSON.parse(readFileSync(meta, 'utf8')) as { uuid: string }).uuid : uuidOf(path);
}

/** The file of each component class, by class name. */
export function findScripts(): Map<string, string> {
  const files = [MOUNT, SAMPLES].flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)),
  );
  const scripts = new Map<string, string>();
  for (const file of files.filter((path) => path.endsWith('.ts'))) {
    const name = /^@ccclass\('(\w+)'\)/m.exec(readFileSync(file, 'utf8'))?.[1];
    if (name) scripts.set(name, file);
  }
  return scripts;
}

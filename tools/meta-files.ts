import { existsSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { basename, extname, join, relative, sep } from 'node:path';
import { v5 as uuidFromName } from 'uuid';
import { ROOT } from './paths';

interface Importer {
  importer: string;
  ver: string;
  files: string[];
}

// The versions of Creator 3.8.0: a later editor migrates them, while an earlier one warns about newer ones.
const DIRECTORY: Importer = { importer: 'directory', ver: '1.2.0', files: [] };
const IMPORTERS: Record<string, Importer | undefined> = {
  '.ts': { importer: 'typescript', ver: '4.0.23', files: [] },
  '.prefab': { importer: 'prefab', ver: '1.1.45', files: ['.json'] },
  '.scene': { importer: 'scene', ver: '1.1.45', files: ['.json'] },
  '.json': { importer: 'json', ver: '2.0.0', files: ['.json'] },
};

/** The uuid of a new asset. It follows from the path in the repository, so it is the same in every checkout. */
export function uuidOf(path: string, root: string = ROOT): string {
  return uuidFromName(`cocos-glide-ui/${relative(root, path).split(sep).join('/')}`, uuidFromName.URL);
}

/** Gives an asset a .meta unless it has one, and tells whether it did. */
export function writeMissingMeta(path: string, root: string = ROOT): boolean {
  if (existsSync(`${path}.meta`)) return false;
  const kind = statSync(path).isDirectory() ? DIRECTORY : IMPORTERS[extname(path)];
  if (!kind) throw new Error(`No .meta template for ${path}. Import it in Creator and commit its .meta.`);
  const { importer, ver, files } = kind;
  const userData = importer === 'prefab' ? { syncNodeName: basename(path, '.prefab') } : {};
  const meta = { ver, importer, imported: true, uuid: uuidOf(path, root), files, subMetas: {}, userData };
  writeFileSync(`${path}.meta`, `${JSON.stringify(meta, null, 2)}\n`);
  return true;
}

/** Does so for everything inside a folder, and returns the assets that got one. */
export function writeMissingMetas(folder: string, root: string = ROOT): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => !name.endsWith('.meta') && !basename(name).startsWith('.'))
    .map((name) => join(folder, name))
    .filter((path) => writeMissingMeta(path, root));
}

import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { readJson } from './read-json';

/** From a file's path, with forward slashes, to a value that changes when a person edits the file. */
export type Fingerprints = Map<string, string>;

const LINK = 'link';

function fingerprint(path: string): string {
  // The editor rewrites metas as it imports them. Only the uuid matters, because scenes refer to it.
  const uuid = path.endsWith('.meta') && readJson<{ uuid: string }>(path)?.uuid;
  if (uuid) return uuid;
  // Git and text editors change line ends and byte order marks unasked.
  const bytes = readFileSync(path, 'latin1').replace(/^\xef\xbb\xbf|\r(?=\n)/g, '');
  return createHash('sha256').update(bytes, 'latin1').digest('hex');
}

/** Every file under `root`, less the top-level entries in `skip`. Links are listed, not followed. */
export function fingerprintFolder(root: string, skip: readonly string[]): Fingerprints {
  const found: Fingerprints = new Map();
  const visit = (folder: string): void => {
    for (const entry of readdirSync(join(root, folder), { withFileTypes: true })) {
      const path = posix.join(folder, entry.name);
      if (skip.includes(path)) continue;
      if (entry.isDirectory()) visit(path);
      else found.set(path, entry.isFile() ? fingerprint(join(root, path)) : LINK);
    }
  };
  visit('');
  return found;
}

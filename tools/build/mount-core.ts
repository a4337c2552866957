import { cpSync, rmSync, statSync } from 'node:fs';
import { writeMissingMeta, writeMissingMetas } from '../meta-files';
import { CORE, MOUNTED_CORE } from '../paths';

/** Copies core/ into the mount, because Creator resolves suffix-less imports only between assets. */
export function mountCore(): void {
  rmSync(MOUNTED_CORE, { recursive: true, force: true });
  cpSync(CORE, MOUNTED_CORE, {
    recursive: true,
    filter: (path) => path.endsWith('.ts') || statSync(path).isDirectory(),
  });
  writeMissingMeta(MOUNTED_CORE);
  writeMissingMetas(MOUNTED_CORE);
}

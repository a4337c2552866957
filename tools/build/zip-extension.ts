import { zipSync } from 'fflate';
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { version } from '../../package.json';
import { EXTENSION, ROOT } from '../paths';

/** Writes the zip that Extension Manager imports, with package.json at its root. */
export function zipExtension(extension: string = EXTENSION, folder: string = join(ROOT, 'build')): void {
  const files = readdirSync(extension, { recursive: true, encoding: 'utf8' })
    .filter((name) => !name.startsWith(`src${sep}`) && statSync(join(extension, name)).isFile())
    .map((name) => [name.split(sep).join('/'), readFileSync(join(extension, name))] as const);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, `glide-ui-${version}.zip`), zipSync(Object.fromEntries(files)));
}

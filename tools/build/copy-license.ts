import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { EXTENSION, ROOT } from '../paths';

/** The extension is copied into users' projects on its own, so it carries the licence. */
export function copyLicense(): void {
  copyFileSync(join(ROOT, 'LICENSE'), join(EXTENSION, 'LICENSE'));
}

import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

const discard = (path: string): void => rmSync(path, { recursive: true, force: true });
const setAsidePath = (target: string, scratch: string): string =>
  join(scratch, `.${basename(target)}-previous`);

/** Puts the old folder back if an earlier swap was cut off between its two renames. */
export function recoverFolder(target: string, scratch: string): void {
  const previous = setAsidePath(target, scratch);
  if (existsSync(previous) && !existsSync(target)) renameSync(previous, target);
}

/**
 * Lets `edit` change a copy of `target`, then renames the copy into place, so that `target` is never half written.
 * `scratch` must be on the same volume.
 */
export function swapFolder(target: string, scratch: string, edit: (copy: string) => void): void {
  const previous = setAsidePath(target, scratch);
  const staging = mkdtempSync(join(scratch, `.${basename(target)}-staging-`));
  const copy = join(staging, basename(target));
  try {
    if (existsSync(target))
      cpSync(target, copy, { recursive: true, verbatimSymlinks: true, preserveTimestamps: true });
    else mkdirSync(copy);
    edit(copy);
    mkdirSync(dirname(target), { recursive: true });
    discard(previous);
    if (existsSync(target)) renameSync(target, previous);
    renameSync(copy, target);
  } catch (error) {
    recoverFolder(target, scratch);
    throw new Error(`Could not write ${target}, which stays as it was: ${(error as Error).message}`);
  } finally {
    discard(staging);
  }
  discard(previous);
}

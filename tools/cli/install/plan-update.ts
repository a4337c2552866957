import type { Fingerprints } from './fingerprints';

export interface Versions {
  /** What the last install wrote. */
  recorded: Fingerprints;
  /** What the project holds now. */
  present: Fingerprints;
  /** What this package brings. */
  shipped: Fingerprints;
}

export interface UpdatePlan {
  write: string[];
  remove: string[];
  /** Changed by the user, and not by this version. */
  kept: string[];
  /** Changed by both. */
  conflicts: string[];
}

/** Compares three ways, file by file. With `force`, the shipped files win; files that the user added always stay. */
export function planUpdate({ recorded, present, shipped }: Versions, force: boolean): UpdatePlan {
  const plan: UpdatePlan = { write: [], remove: [], kept: [], conflicts: [] };
  const shippedPaths = [...shipped.keys()];

  for (const path of new Set([...shippedPaths, ...present.keys()])) {
    const [before, now, next] = [recorded, present, shipped].map((files) => files.get(path));
    if (now === next) continue;
    const isAdded = before === undefined && next === undefined;
    // A file or link of the user's may stand where a folder has to go.
    if (isAdded && !shippedPaths.some((other) => other.startsWith(`${path}/`))) continue;

    const isUntouched = now === undefined || now === before;
    if (isUntouched || force) plan[next === undefined ? 'remove' : 'write'].push(path);
    else plan[next === before && !isAdded ? 'kept' : 'conflicts'].push(path);
  }
  return plan;
}

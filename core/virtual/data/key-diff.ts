import { badValue, describeValue, GlideError } from '../../errors';
import { GONE } from '../row';
import type { Key } from '../row';
import type { Edit } from './edit';

export function duplicateKey(key: Key, first: number, second: number): GlideError {
  return new GlideError(`Items ${first} and ${second} have the duplicate key ${describeValue(key)}.`);
}

/** Where each key stands. Throws for a missing or a duplicate key. */
export function indexKeys(keys: readonly Key[]): Map<Key, number> {
  const indexes = new Map<Key, number>();
  for (let index = 0; index < keys.length; index++) {
    const key = keys[index];
    if (key === undefined || key === null)
      throw badValue(`The key of item ${index}`, 'a string or a number', key);
    if (indexes.set(key, index).size === index) throw duplicateKey(key, keys.indexOf(key), index);
  }
  return indexes;
}

/** The first entry after `index` that is not `GONE`. */
function nextKept(indexes: Int32Array, index: number): number {
  let next = index + 1;
  while (next < indexes.length && indexes[next] === GONE) next++;
  return next < indexes.length ? indexes[next] : GONE;
}

/** The edit that turns one list of keys into another. */
export function diffKeys(before: readonly Key[], after: readonly Key[]): Edit {
  const indexes = indexKeys(after);
  const destinations = new Int32Array(before.length);
  const origins = new Int32Array(after.length).fill(GONE);
  let reordered = false;
  let previous = GONE;
  for (let index = 0; index < before.length; index++) {
    // Most items still follow the one before them, which saves the look-up.
    const destination =
      after[previous + 1] === before[index] ? previous + 1 : (indexes.get(before[index]) ?? GONE);
    destinations[index] = destination;
    if (destination === GONE) continue;
    origins[destination] = index;
    if (destination < previous) reordered = true;
    previous = destination;
  }

  const displaced = (index: number): boolean => {
    const follower = nextKept(origins, destinations[index]);
    return nextKept(destinations, index) !== (follower === GONE ? GONE : destinations[follower]);
  };
  return {
    map: (index) => destinations[index],
    added: (index) => origins[index] === GONE,
    landing: (index) => {
      const next = reordered ? GONE : nextKept(destinations, index - 1);
      return next === GONE ? index : next;
    },
    displaced: reordered ? displaced : undefined,
  };
}

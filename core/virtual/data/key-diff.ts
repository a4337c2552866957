import { badValue, describeValue, GlideError } from '../../errors';
import { GONE } from '../row';
import type { Key } from '../row';
import { spliceEdit } from './edit';
import type { Edit } from './edit';

export function duplicateKey(key: Key, first: number, second: number): GlideError {
  return new GlideError(`Items ${first} and ${second} have the duplicate key ${describeValue(key)}.`);
}

function badKey(keys: readonly Key[], index: number): GlideError {
  const key = keys[index];
  if (key === undefined || key === null)
    return badValue(`The key of item ${index}`, 'a string or a number', key);
  const first = keys.indexOf(key);
  return duplicateKey(key, first, keys.indexOf(key, first + 1));
}

/** Where each key from `from` up to `to` stands, counted from `from`. Throws for a missing or a repeated key. */
function indexKeys(keys: readonly Key[], from: number, to: number): Map<Key, number> {
  const indexes = new Map<Key, number>();
  for (let index = from; index < to; index++) {
    const key = keys[index];
    if (key === undefined || key === null || indexes.set(key, index - from).size === index - from)
      throw badKey(keys, index);
  }
  return indexes;
}

/** Whether the keys are numbers that only rise or only fall, as ids and times often do. */
function isInOrder(keys: readonly Key[]): boolean {
  const rising = keys[0] < keys[keys.length - 1];
  for (let i = 0; i < keys.length; i++) {
    const key = keys[i];
    if (
      typeof key !== 'number' ||
      (i > 0 && !(rising ? key > (keys[i - 1] as number) : key < (keys[i - 1] as number)))
    )
      return false;
  }
  return true;
}

/** The first entry after `index` that is not `GONE`. */
function nextKept(indexes: Int32Array, index: number): number {
  let next = index + 1;
  while (next < indexes.length && indexes[next] === GONE) next++;
  return next < indexes.length ? indexes[next] : GONE;
}

/** The keys of a list's items. Most changes leave both ends alone, so only the part between is looked up. */
export class KeyList {
  private keys: readonly Key[] = [];
  /** Every key, or null while they are in order, which proves them unique. Its values mean nothing. */
  private members: Map<Key, number> | null = null;

  /** Returns the edit that leads to `keys`. For a missing or a duplicate key it throws, and nothing changes. */
  replace(keys: readonly Key[]): Edit {
    const old = this.keys;
    const shorter = Math.min(old.length, keys.length);
    let head = 0;
    let tail = 0;
    while (head < shorter && old[head] === keys[head]) head++;
    while (head + tail < shorter && old[old.length - 1 - tail] === keys[keys.length - 1 - tail]) tail++;

    const ordered = this.members === null && isInOrder(keys);
    const isOnlyAdded = head + tail === old.length;
    const indexes =
      ordered && isOnlyAdded ? new Map<Key, number>() : indexKeys(keys, head, keys.length - tail);
    const destinations = new Int32Array(old.length - head - tail);
    const origins = new Int32Array(keys.length - head - tail).fill(GONE);
    let reordered = false;
    let previous = GONE;
    for (let i = 0; i < destinations.length; i++) {
      const destination = (destinations[i] = indexes.get(old[head + i]) ?? GONE);
      if (destination === GONE) continue;
      origins[destination] = i;
      if (destination < previous) reordered = true;
      previous = destination;
    }

    if (this.members && head + tail > 0) this.updateMembers(this.members, keys, head, destinations, origins);
    else if (!ordered) this.members = head + tail === 0 ? indexes : indexKeys(keys, 0, keys.length);
    this.keys = keys;
    return middleEdit(head, destinations, origins, reordered);
  }

  private updateMembers(
    members: Map<Key, number>,
    keys: readonly Key[],
    head: number,
    destinations: Int32Array,
    origins: Int32Array,
  ): void {
    origins.forEach((origin, i) => {
      if (origin === GONE && members.has(keys[head + i])) throw badKey(keys, head + i);
    });
    destinations.forEach((destination, i) => destination === GONE && members.delete(this.keys[head + i]));
    origins.forEach((origin, i) => origin === GONE && members.set(keys[head + i], i));
  }
}

/** The two arrays map old places to new ones and back, for the part from `head` on that changed. */
function middleEdit(head: number, destinations: Int32Array, origins: Int32Array, reordered: boolean): Edit {
  const ends = spliceEdit(head, destinations.length, origins.length);
  const isInMiddle = (index: number): boolean => index >= head && index < head + destinations.length;
  const displaced = (index: number): boolean => {
    if (!isInMiddle(index)) return false;
    const follower = nextKept(origins, destinations[index - head]);
    return nextKept(destinations, index - head) !== (follower === GONE ? GONE : destinations[follower]);
  };
  return {
    map: (index) =>
      !isInMiddle(index)
        ? ends.map(index)
        : destinations[index - head] === GONE
          ? GONE
          : head + destinations[index - head],
    added: (index) => origins[index - head] === GONE,
    landing: (index) => {
      if (!isInMiddle(index)) return ends.landing(index);
      const next = reordered ? GONE : nextKept(destinations, index - head - 1);
      return head + (next === GONE ? Math.min(index - head, origins.length) : next);
    },
    displaced: reordered ? displaced : undefined,
    span: { index: head, removed: destinations.length, added: origins.length },
  };
}

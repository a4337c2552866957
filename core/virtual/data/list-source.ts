import { badValue, checkWhole, GlideError } from '../../errors';
import type { Key, Kind } from '../row';

/** Positions stay exact to a thousandth of a pixel up to here, with rows of any likely size. */
export const MAX_COUNT = 100000000;

/** A list's data. The list asks only about items near the viewport. */
export interface ListSource<View> {
  /** Read when the source is set. After that, `insert` and `remove` keep the list's count. */
  count: number;
  bind(view: View, index: number): void;
  unbind?(view: View, index: number): void;
  /** Makes a row, in place of the host's templates. */
  create?(kind: Kind): View;
  /** The item's size in whole pixels; with `measure`, its estimate. */
  sizeOf?(index: number): number;
  kindOf?(index: number): Kind;
  keyOf?(index: number): Key;
  /** Moves an item in the data. Dragging to reorder needs it. */
  move?(from: number, to: number): void;
  // Ascending indexes of items that span all lanes. They are read live: update them with the data.
  readonly headers?: readonly number[];
  readonly footers?: readonly number[];
  readonly fullWidth?: readonly number[];
}

export function checkCount(count: number): number {
  if (checkWhole('count', count) > MAX_COUNT) throw badValue('count', `at most ${MAX_COUNT}`, count);
  return count;
}

export function outOfRange(name: string, index: number, count: number): GlideError {
  return new GlideError(`${name} ${index} is out of range: the count is ${count}.`);
}

export function checkIndex(name: string, index: number, count: number): number {
  if (checkWhole(name, index) >= count) throw outOfRange(name, index, count);
  return index;
}

export function checkSource<View>(source: ListSource<View>): void {
  if (typeof source?.bind !== 'function') throw badValue('bind', 'a function', source?.bind);
  checkCount(source.count);
  checkAscending('headers', source.headers ?? [], source.count);
  checkAscending('footers', source.footers ?? [], source.count);
  checkAscending('fullWidth', source.fullWidth ?? [], source.count);
}

function checkAscending(name: string, indexes: readonly number[], count: number): void {
  for (let i = 0, previous = -1; i < indexes.length; previous = indexes[i++]) {
    const index = indexes[i];
    if (index > previous && index < count && index % 1 === 0) continue;
    checkIndex(`${name} entry`, index, count);
    throw new GlideError(`${name} must ascend, but ${index} follows ${previous}.`);
  }
}

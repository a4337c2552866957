import type { Edit } from '../data/edit';
import { GONE } from '../row';
import type { Key } from '../row';

interface KeyedList {
  readonly count: number;
  readonly source: { keyOf?(index: number): Key } | null;
}

interface Entry<Value> {
  key: Key | null;
  value: Value;
}

/** Values that stay with their items as the data changes, and go when their items do. */
export class ItemMap<Value> {
  private entries = new Map<number, Entry<Value>>();

  constructor(private readonly list: KeyedList) {}

  /** Ascending. */
  get indexes(): number[] {
    return Array.from(this.entries.keys()).sort((a, b) => a - b);
  }

  get(index: number): Value | undefined {
    return this.entries.get(index)?.value;
  }

  set(index: number, value: Value): void {
    this.entries.set(index, { key: this.list.source?.keyOf?.(index) ?? null, value });
  }

  delete(index: number): void {
    this.entries.delete(index);
  }

  /** Returns whether any entry lost its item. */
  edited(edit: Edit): boolean {
    const old = this.entries;
    if (old.size === 0) return false;
    this.entries = new Map();
    if (edit.replacesAll) this.findByKey(old);
    else old.forEach((entry, index) => edit.map(index) !== GONE && this.entries.set(edit.map(index), entry));
    return this.entries.size < old.size;
  }

  private findByKey(old: Map<number, Entry<Value>>): void {
    const { source, count } = this.list;
    const byKey = new Map<Key, Entry<Value>>();
    old.forEach((entry) => entry.key !== null && byKey.set(entry.key, entry));
    for (let index = 0; source?.keyOf && index < count && this.entries.size < byKey.size; index++) {
      const entry = byKey.get(source.keyOf(index));
      if (entry) this.entries.set(index, entry);
    }
  }
}

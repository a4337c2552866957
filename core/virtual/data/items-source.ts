import { badValue } from '../../errors';
import type { Key, Kind } from '../row';
import { REPLACE_ALL } from './edit';
import type { Edit } from './edit';
import { KeyList } from './key-diff';
import type { ListSource } from './list-source';

export type BindItem<View, Item> = (view: View, item: Item, index: number) => void;
export type ItemRole = 'header' | 'footer' | 'fullWidth';

export interface ItemsOptions<View, Item> {
  /** Identifies an item from one call to the next, so that only what changed is bound again. */
  key?(item: Item, index: number): Key;
  /** The item's size in whole pixels; with `measure`, its estimate. */
  size?(item: Item, index: number): number;
  kind?(item: Item, index: number): Kind;
  role?(item: Item, index: number): ItemRole | null | undefined;
  create?(kind: Kind): View;
  unbind?(view: View, item: Item): void;
}

interface Shown<Item> {
  item: Item;
  index: number;
}

/** An array as a list's source. It reads the array live, and remembers what each row was given. */
export class ItemsSource<View extends object, Item> implements ListSource<View> {
  readonly count: number;
  /** The keys as the list last heard of them, or null without the `key` option. */
  private keys: KeyList | null = null;
  headers: number[] = [];
  footers: number[] = [];
  fullWidth: number[] = [];
  readonly create: ((kind: Kind) => View) | undefined;
  readonly sizeOf: ((index: number) => number) | undefined;
  readonly kindOf: ((index: number) => Kind) | undefined;
  readonly keyOf: ((index: number) => Key) | undefined;
  private shown = new WeakMap<View, Shown<Item>>();

  constructor(
    private readonly items: readonly Item[],
    private readonly bindItem: BindItem<View, Item>,
    private readonly options: ItemsOptions<View, Item>,
  ) {
    if (!Array.isArray(items)) throw badValue('items', 'an array', items);
    if (typeof bindItem !== 'function') throw badValue('bind', 'a function', bindItem);
    const { create, size, kind, key } = options;
    this.count = items.length;
    this.create = create;
    this.sizeOf = size && ((index): number => size(items[index], index));
    this.kindOf = kind && ((index): Kind => kind(items[index], index));
    this.keyOf = key && ((index): Key => key(items[index], index));
    this.readRoles();
  }

  /** Catches up with an array that was edited in place. */
  reread(): void {
    this.readRoles();
    this.readKeys();
  }

  /** Takes over the rows of an earlier array, and returns how the two differ. Null if the rows cannot be kept. */
  succeed(previous: ListSource<View> | null): Edit | null {
    const earlier =
      previous instanceof ItemsSource && !previous.create === !this.create
        ? (previous as ItemsSource<View, Item>)
        : null;
    if (earlier) this.shown = earlier.shown;
    const earlierKeys = earlier && earlier.keys;
    if (this.keyOf) this.keys = earlierKeys ?? new KeyList();
    const edit = this.readKeys();
    return earlier && (earlierKeys && edit ? edit : REPLACE_ALL);
  }

  /** Whether `view` shows the item at `index` as `bind` would now. Only a bind that takes the index depends on it. */
  isCurrent(view: View, index: number): boolean {
    const shown = this.shown.get(view);
    return (
      shown !== undefined &&
      shown.item === this.items[index] &&
      (this.bindItem.length < 3 || shown.index === index)
    );
  }

  bind(view: View, index: number): void {
    const item = this.items[index];
    const shown = this.shown.get(view);
    if (shown) {
      shown.item = item;
      shown.index = index;
    } else {
      this.shown.set(view, { item, index });
    }
    this.bindItem(view, item, index);
  }

  unbind(view: View): void {
    this.options.unbind?.(view, (this.shown.get(view) as Shown<Item>).item);
  }

  move(from: number, to: number): void {
    const items = this.items as Item[];
    items.splice(to, 0, items.splice(from, 1)[0]);
  }

  private readKeys(): Edit | null {
    const { key } = this.options;
    return key && this.keys ? this.keys.replace(this.items.map(key)) : null;
  }

  private readRoles(): void {
    const { role } = this.options;
    if (!role) return;
    const indexes: Record<ItemRole, number[]> = { header: [], footer: [], fullWidth: [] };
    this.items.forEach((item, index) => {
      const name = role(item, index);
      if (name && !indexes[name])
        throw badValue(`The role of item ${index}`, 'header, footer or fullWidth', name);
      if (name) indexes[name].push(index);
    });
    this.headers = indexes.header;
    this.footers = indexes.footer;
    this.fullWidth = indexes.fullWidth;
  }
}

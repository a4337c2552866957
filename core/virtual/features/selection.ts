import { Signal } from '../../signal';
import type { Edit } from '../data/edit';
import { checkIndex } from '../data/list-source';
import type { ListFeature } from '../list-feature';
import type { Key, Row } from '../row';
import type { VirtualList } from '../virtual-list';
import { ItemMap } from './item-map';

/** Which items are selected. A row is bound again when its state changes, so `bind` asks `isSelected`. */
export class Selection<View extends object> implements ListFeature<View> {
  readonly name = 'Selection';
  /** A tap selects a row; with `multiple`, it toggles it. */
  selectOnTap = true;
  readonly changed = new Signal();
  private allowsMany = false;
  private readonly selected: ItemMap<true>;

  constructor(private readonly list: VirtualList<View>) {
    this.selected = new ItemMap(list);
  }

  get multiple(): boolean {
    return this.allowsMany;
  }

  set multiple(multiple: boolean) {
    this.allowsMany = multiple;
    if (!multiple) this.apply(this.indexes.slice(1), []);
  }

  /** Ascending. */
  get indexes(): number[] {
    return this.selected.indexes;
  }

  get keys(): Key[] {
    return this.indexes.map((index) => this.list.keyAt(index));
  }

  isSelected(index: number): boolean {
    return this.selected.get(index) === true;
  }

  select(index: number): void {
    if (this.isSelected(checkIndex('index', index, this.list.count))) return;
    this.apply(this.allowsMany ? [] : this.indexes, [index]);
  }

  deselect(index: number): void {
    if (this.isSelected(checkIndex('index', index, this.list.count))) this.apply([index], []);
  }

  toggle(index: number): void {
    if (this.isSelected(index)) this.deselect(index);
    else this.select(index);
  }

  clear(): void {
    this.apply(this.indexes, []);
  }

  tap(row: Row<View>): void {
    if (!this.selectOnTap || this.list.geometry.isSectionEdge(row.index)) return;
    if (this.allowsMany) this.toggle(row.index);
    else this.select(row.index);
  }

  /** Unplugged, it could not follow the data. */
  detach(): void {
    this.clear();
  }

  edited(edit: Edit): void {
    if (this.selected.edited(edit)) this.changed.emit();
  }

  private apply(off: readonly number[], on: readonly number[]): void {
    off.forEach((index) => this.selected.delete(index));
    on.forEach((index) => this.selected.set(index, true));
    off.concat(on).forEach((index) => this.list.refresh(index));
    if (off.length + on.length > 0) this.changed.emit();
  }
}

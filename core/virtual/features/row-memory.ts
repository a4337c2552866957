import type { Edit } from '../data/edit';
import type { ListFeature } from '../list-feature';
import { GONE } from '../row';
import type { Row } from '../row';
import type { VirtualList } from '../virtual-list';
import { ItemMap } from './item-map';

export interface ViewState<View, State> {
  /** Returns the view's state, or null if it is the default, and leaves the view in the default. */
  take(view: View): State | null;
  restore(view: View, state: State): void;
}

/** Gives an item back what its row held when it was recycled, such as an inner list's position. */
export class RowMemory<View extends object, State> implements ListFeature<View> {
  readonly name = 'Row memory';
  private readonly states: ItemMap<State>;

  constructor(
    private readonly list: VirtualList<View>,
    private readonly access: ViewState<View, State>,
  ) {
    this.states = new ItemMap(list);
  }

  edited(edit: Edit): void {
    this.states.edited(edit);
  }

  released(row: Row<View>): void {
    const state = this.access.take(row.view);
    const stillListed = row.index !== GONE && (row.key === null || row.key === this.list.keyAt(row.index));
    if (state !== null && stillListed) this.states.set(row.index, state);
  }

  bound(row: Row<View>): void {
    const state = this.states.get(row.index);
    if (state === undefined) return;
    this.states.delete(row.index);
    this.access.restore(row.view, state);
  }
}

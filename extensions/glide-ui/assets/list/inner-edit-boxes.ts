import type { EditBox, Node } from 'cc';
import type { ListFeature, Row, VirtualList } from '../core/index';

/** Ends typing in a row while it still has its item, or the text would go to the next. Other lists pay nothing. */
export class InnerEditBoxes implements ListFeature<Node> {
  readonly name = 'Edit boxes';
  private readonly found = new WeakMap<Node, EditBox[]>();

  constructor(private readonly list: VirtualList<Node>) {}

  /** Looks into a row after its first bind, which may be what adds them. */
  inspect(row: Node): void {
    if (this.found.has(row)) return;
    const boxes = row.getComponentsInChildren('cc.EditBox') as EditBox[];
    this.found.set(row, boxes);
    if (boxes.length > 0) this.list.use(this);
  }

  released(row: Row<Node>): void {
    this.found.get(row.view)?.forEach((box) => box.isValid && box.isFocused() && box.blur());
  }
}

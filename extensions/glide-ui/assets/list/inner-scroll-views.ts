import { ScrollView, Vec2 } from 'cc';
import type { Node } from 'cc';
import { RowMemory } from '../core/index';
import type { ListState, VirtualList } from '../core/index';

/** The part of GlideList that matters here; importing the class would make a cycle. */
interface InnerList {
  offset: number;
  saveState(): ListState;
  restoreState(state: ListState): void;
}

type InnerPosition = ListState | Vec2 | null;

function listOn(scrollView: ScrollView): InnerList | null {
  return scrollView.getComponent('GlideList') as unknown as InnerList | null;
}

/** Returns where a scroll view inside a row stands, or null at its start, and sends it back there. */
function takePosition(scrollView: ScrollView): InnerPosition {
  if (!scrollView.isValid) return null;
  const list = listOn(scrollView);
  scrollView.stopAutoScroll();
  if (list) {
    const state = list.offset === 0 ? null : list.saveState();
    if (state) list.offset = state.atEnd ? Infinity : 0;
    return state;
  }
  const { x, y } = scrollView.getScrollOffset();
  if (Math.abs(x) + Math.abs(y) < 0.5) return null;
  scrollView.scrollToOffset(new Vec2());
  return new Vec2(-x, y);
}

function restorePosition(scrollView: ScrollView, position: InnerPosition): void {
  if (position instanceof Vec2) scrollView.scrollToOffset(position);
  else if (position) listOn(scrollView)?.restoreState(position);
}

/** Gives a scroll view inside a recycled row the position that it had for that item. Other lists pay nothing. */
export class InnerScrollViews {
  private readonly found = new WeakMap<Node, ScrollView[]>();
  private readonly memory: RowMemory<Node, InnerPosition[]>;

  constructor(private readonly list: VirtualList<Node>) {
    this.memory = new RowMemory(list, {
      take: (row): InnerPosition[] | null => {
        const positions = this.found.get(row)?.map(takePosition);
        return positions?.some((position) => position !== null) ? positions : null;
      },
      restore: (row, positions): void =>
        this.found.get(row)?.forEach((view, i) => restorePosition(view, positions[i])),
    });
  }

  /** Looks into a row after its first bind, which may be what adds them. */
  inspect(row: Node): void {
    if (this.found.has(row)) return;
    const views = row.getComponentsInChildren(ScrollView);
    this.found.set(row, views);
    if (views.length > 0) this.list.use(this.memory);
  }
}

import type { Axis } from '../scroll/axis';
import type { Rgba, ScrollBar } from '../scroll/scroll-bar';
import type { LayoutElement } from './element';
import { compareRanks, nextRank, rankAbove, ROOT_RANK } from './rank';
import type { Rank } from './rank';
import { contains, intersect } from './rect';
import type { LayoutRect } from './rect';
import { AXES, thumbOf, trackOf } from './scrolling';
import type { ElementScrolling } from './scrolling';

/** One thing to draw and to hit: an element, or one of its scroll bars. */
export interface DisplayItem {
  readonly element: LayoutElement;
  /** In the root's space. For a scroll bar, the thumb. */
  readonly rect: LayoutRect;
  /** What lies outside is neither drawn nor hit. */
  readonly clip: LayoutRect | null;
  /** A CSS colour for `rect`: the element's background, or the thumb's colour. */
  readonly fill: string | null;
  readonly bar: { readonly model: ScrollBar; readonly axis: Axis; readonly track: LayoutRect } | null;
  readonly rank: Rank;
}

function cssColor({ r, g, b, a }: Rgba): string {
  return `rgba(${r}, ${g}, ${b}, ${a / 255})`;
}

/** A laid-out tree as a flat list in draw order. Drawing and hitting both read it, so they cannot disagree. */
export class DisplayList {
  private list: DisplayItem[] = [];
  private scrollers: LayoutElement[] = [];
  private builtRevision = -1;
  private builtScrollState: number[] = [];
  private previous = ROOT_RANK;

  constructor(readonly root: LayoutElement) {}

  /** Every shown element and bar as of the last layout, lowest first. A new array means a change. */
  get items(): readonly DisplayItem[] {
    this.refresh();
    return this.list;
  }

  /** Everything at a point that is not cut off, top first. */
  itemsAt(x: number, y: number): DisplayItem[] {
    return this.items
      .filter(({ bar, rect, clip }) => contains(bar?.track ?? rect, x, y) && (!clip || contains(clip, x, y)))
      .reverse();
  }

  /** Rebuilds the list if the tree has changed or scrolled. */
  private refresh(): void {
    const unmoved = (value: number, i: number): boolean => value === this.builtScrollState[i];
    if (this.builtRevision === this.root.revision && this.scrollState().every(unmoved)) return;
    this.list = [];
    this.scrollers = [];
    this.previous = ROOT_RANK;
    if (this.root.style.visible) this.collect(this.root, 0, 0, null, ROOT_RANK);
    // The root is the sheet that the rest is drawn on, so even a negative layer lies above it.
    const isRoot = (item: DisplayItem): number => Number(item === this.list[0]);
    this.list = this.list.slice().sort((a, b) => isRoot(b) - isRoot(a) || compareRanks(a.rank, b.rank));
    this.builtRevision = this.root.revision;
    this.builtScrollState = this.scrollState();
  }

  private scrollState(): number[] {
    const state: number[] = [];
    this.scrollers.forEach(({ scrolling }) =>
      AXES.forEach((axis) => {
        const motion = scrolling?.scroller[axis];
        if (motion) state.push(motion.offset, motion.max, scrolling?.bars[axis]?.highlighted ? 1 : 0);
      }),
    );
    return state;
  }

  /** Returns the highest rank in the subtree. */
  private collect(element: LayoutElement, x: number, y: number, clip: LayoutRect | null, parent: Rank): Rank {
    const { style, scrolling, children } = element;
    const rank = (this.previous = nextRank(parent, this.previous, style.layer, element.order));
    const rect = { x: x + element.x, y: y + element.y, w: element.w, h: element.h };
    const view = style.overflow === 'visible' && !scrolling ? clip : clip ? intersect(clip, rect) : rect;
    const ownClip = scrolling?.embedded ? view : clip;
    const item = { element, rect, clip: ownClip, fill: style.background, bar: null, rank };
    this.list.push(item);

    const left = rect.x - (scrolling ? scrolling.shift('x') : 0);
    const top = rect.y - (scrolling ? scrolling.shift('y') : 0);
    let highest = rank;
    for (let i = 0; i < children.length; i++) {
      if (!children[i].style.visible) continue;
      const inner = this.collect(children[i], left, top, view, rank);
      if (compareRanks(inner, highest) > 0) highest = inner;
    }
    return scrolling ? this.collectBars(item, scrolling, view, highest) : highest;
  }

  private collectBars(
    of: DisplayItem,
    scrolling: ElementScrolling,
    clip: LayoutRect | null,
    top: Rank,
  ): Rank {
    const element = of.element;
    let rank = top;
    this.scrollers.push(element);
    AXES.forEach((axis) => {
      const model = scrolling.bars[axis];
      if (!model?.visible) return;
      this.previous = nextRank(top, this.previous, null, null);
      rank = rankAbove(top, this.previous);
      const bar = { model, axis, track: trackOf(of.rect, axis, model) };
      const fill = cssColor(model.colorFrom(scrolling.barColor));
      this.list.push({
        element,
        rect: thumbOf(of.rect, axis, model),
        clip,
        fill,
        bar,
        rank,
      });
    });
    return rank;
  }
}

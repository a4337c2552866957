import { checkWhole } from '../errors';
import { countUpTo, wrap } from '../math';
import type { Arrangement, ListMetrics } from './arrangements/arrangement';
import { GridArrangement } from './arrangements/grid-arrangement';
import { ListArrangement } from './arrangements/list-arrangement';
import { MasonryArrangement } from './arrangements/masonry-arrangement';
import type { Edit } from './data/edit';
import type { ListSource } from './data/list-source';
import type { ErrorLog } from './error-log';
import { alignmentShare, DEFAULT_LIST_SETTINGS } from './list-settings';
import type { ListSettings } from './list-settings';
import { Box, GONE } from './row';
import { SizeIndex } from './sizes/size-index';
import { UNKNOWN } from './sizes/size-tree';

/** How many items beyond the window a scroll asks the sizes of. */
const LOOKAHEAD = 32;

type SizeSource = Pick<ListSource<unknown>, 'sizeOf' | 'headers' | 'footers' | 'fullWidth'>;

/** The last of the ascending `indexes` at or before `index`, or -1. */
export function entryUpTo(indexes: readonly number[] | undefined, index: number): number {
  const slot = indexes ? countUpTo(indexes, index) : 0;
  return indexes && slot > 0 ? indexes[slot - 1] : -1;
}

/** The first of the ascending `indexes` after `index`, or Infinity. */
export function entryAfter(indexes: readonly number[] | undefined, index: number): number {
  const slot = indexes ? countUpTo(indexes, index) : 0;
  return indexes && slot < indexes.length ? indexes[slot] : Infinity;
}

/** Where every item stands: sizes, an arrangement, padding and the loop. It speaks in positions; see `Row.position`. */
export class ListGeometry implements ListMetrics {
  settings: Readonly<ListSettings> = DEFAULT_LIST_SETTINGS;
  readonly sizes = new SizeIndex();
  arrangement: Arrangement = new ListArrangement(this);
  /** Changes whenever any place may have. */
  version = 0;
  count = 0;
  itemSize = 0;
  gap = 0;
  lanes = 1;
  viewportMain = 0;
  viewportCross = 0;
  /** The content's length with its padding. Like `period`, it is as of the last `update`. */
  length = 0;
  /** The length of one lap, or 0 without a loop. */
  period = 0;

  private source: SizeSource = {};
  /** Where the first item starts. */
  private lead = 0;
  private laneSize = 0;
  private laneStride = 0;
  private firstLaneStart = 0;
  // The positions whose sizes are fresh.
  private nearFirst = 0;
  private nearLast = -1;
  private readonly scratch = new Box();

  constructor(private readonly errors: ErrorLog) {
    this.rearrange();
  }

  configure(settings: Readonly<ListSettings>): void {
    const old = this.settings;
    this.settings = settings;
    if (old.direction !== settings.direction || old.measure !== settings.measure)
      this.sizes.reset(this.count);
    this.rearrange();
  }

  setViewport(main: number, cross: number): void {
    const keepsPlaces = cross === this.viewportCross && !this.settings.arrangement;
    this.viewportMain = main;
    this.viewportCross = cross;
    if (keepsPlaces) this.version++;
    else this.rearrange();
  }

  /** Keeps the sizes of the items that `edit` carries over. */
  setSource(source: SizeSource, count: number, edit: Edit): void {
    this.source = source;
    if (!edit.span) {
      this.sizes.reset((this.count = count));
      return this.rearrange();
    }
    const { index, removed, added } = edit.span;
    const carried: number[] = [];
    if (removed > 0 && added > 0) {
      this.sizes.forEachKnown((at, size) => {
        if (at >= index && at < index + removed && edit.map(at) !== GONE) carried.push(edit.map(at), size);
      });
    }
    this.splice(index, removed, added);
    for (let i = 0; i < carried.length; i += 2) this.sizes.set(carried[i], carried[i + 1]);
  }

  splice(index: number, removed: number, added: number): void {
    this.sizes.splice(index, removed, added);
    this.count = this.sizes.count;
    this.arrangement.spliced?.(index, removed, added);
    this.arrangeLanes();
    this.invalidate();
  }

  move(from: number, to: number): void {
    const size = this.sizes.known(from);
    this.splice(from, 1, 0);
    this.splice(to, 0, 1);
    if (size !== UNKNOWN) this.sizes.set(to, size);
  }

  /** Has the sizes near the viewport asked for again. */
  invalidate(): void {
    this.nearFirst = 0;
    this.nearLast = -1;
    this.version++;
  }

  setSize(index: number, size: number): void {
    const changed = size !== this.sizes.get(index);
    // A measurement is kept even when it equals the estimate, since it outranks the source's estimate.
    if (changed || this.settings.measure) this.sizes.set(index, size);
    if (!changed) return;
    this.arrangement.resized?.(index);
    this.version++;
  }

  /** Asks the source for an item's size, unless a measurement outranks it. */
  learn(index: number): void {
    if (this.source.sizeOf) this.setSize(index, this.sizeOf(index));
  }

  /** Learns the sizes of the positions that have come near since the last call. */
  approach(first: number, last: number): void {
    const { nearFirst, nearLast } = this;
    if ((first >= nearFirst && last <= nearLast) || last < first) return;
    if (!this.source.sizeOf && !this.arrangement.approach) return;
    // A scroll learns ahead, since each batch of new sizes costs a pass over the live rows.
    const ahead = nearLast >= nearFirst && first <= nearLast && last >= nearFirst ? LOOKAHEAD : 0;
    const endless = this.period > 0;
    this.nearFirst = first < nearFirst ? Math.max(endless ? -Infinity : 0, first - ahead) : first;
    this.nearLast = last > nearLast ? Math.min(endless ? Infinity : this.count - 1, last + ahead) : last;
    if (ahead === 0) return this.learnRange(first, last);
    this.learnRange(this.nearFirst, nearFirst - 1);
    this.learnRange(nearLast + 1, this.nearLast);
  }

  /** Asks for the sizes of these positions, and has the arrangement take them in. */
  learnRange(first: number, last: number): void {
    for (let position = first; position <= last;) {
      const from = this.indexOf(position);
      const to = Math.min(from + last - position, this.count - 1);
      if (to < from) return;
      for (let index = from; index <= to; index++) this.learn(index);
      if (this.arrangement.approach?.(from, to)) this.version++;
      position += to - from + 1;
    }
  }

  /** False while the arrangement needs more frames to get as far as `position` and `offset`. */
  reach(position: number, offset: number): boolean {
    const arrangement = this.arrangement;
    if (!arrangement.reach || this.count === 0) return true;
    const before = arrangement.laid;
    const reached = arrangement.reach(position, offset - this.lead);
    if (arrangement.laid !== before) this.version++;
    return reached;
  }

  /** Brings the totals up to date. */
  update(): void {
    const { paddingStart, paddingEnd, contentAlign, loop } = this.settings;
    const items = this.count > 0 ? this.arrangement.length() : 0;
    this.length = paddingStart + items + paddingEnd;
    this.period = loop && items > 0 ? items + this.gap : 0;
    const spare = loop ? 0 : Math.max(0, this.viewportMain - this.length);
    this.lead = paddingStart + Math.floor(spare * alignmentShare(contentAlign));
  }

  indexOf(position: number): number {
    return this.settings.loop ? wrap(position, this.count) : position;
  }

  firstAt(offset: number): number {
    if (this.period === 0) return this.arrangement.firstAt(offset - this.lead);
    const lap = Math.floor((offset - this.lead) / this.period);
    return lap * this.count + this.arrangement.firstAt(offset - this.lead - lap * this.period);
  }

  lastAt(offset: number): number {
    if (this.period === 0) return this.arrangement.lastAt(offset - this.lead);
    const lap = Math.floor((offset - this.lead) / this.period);
    return lap * this.count + this.arrangement.lastAt(offset - this.lead - lap * this.period);
  }

  /** Whether a position between `firstAt(from)` and `lastAt(to)` really meets that span. */
  covers(position: number, from: number, to: number): boolean {
    return this.arrangement.covers?.(position, from - this.lead, to - this.lead) ?? true;
  }

  place(position: number, box: Box): void {
    const lap = this.settings.loop ? Math.floor(position / this.count) : 0;
    this.arrangement.place(position - lap * this.count, box);
    box.start += this.lead + lap * this.period;
  }

  /** The box is reused by the next call. */
  boxOf(position: number): Readonly<Box> {
    this.place(position, this.scratch);
    return this.scratch;
  }

  sizeIsZero(position: number): boolean {
    return !this.settings.arrangement && this.sizes.get(this.indexOf(position)) === 0;
  }

  sizeOf(index: number): number {
    const source = this.source;
    if (!source.sizeOf || (this.settings.measure && this.sizes.known(index) !== UNKNOWN))
      return this.sizes.get(index);
    try {
      const size = source.sizeOf(index);
      return size >= 0 && size % 1 === 0 ? size : checkWhole(`The size of item ${index}`, size);
    } catch (thrown) {
      this.errors.callbackThrew('sizeOf', index, thrown);
      return this.itemSize;
    }
  }

  /** Whether the item is a header or a footer. */
  isSectionEdge(index: number): boolean {
    return entryUpTo(this.source.headers, index) === index || entryUpTo(this.source.footers, index) === index;
  }

  wideUpTo(index: number): number {
    const { headers, footers, fullWidth } = this.source;
    if (!headers && !footers && !fullWidth) return -1;
    return Math.max(entryUpTo(headers, index), entryUpTo(footers, index), entryUpTo(fullWidth, index));
  }

  wideAfter(index: number): number {
    const { headers, footers, fullWidth } = this.source;
    if (!headers && !footers && !fullWidth) return this.count;
    return Math.min(
      this.count,
      entryAfter(headers, index),
      entryAfter(footers, index),
      entryAfter(fullWidth, index),
    );
  }

  placeInLane(lane: number, span: number, box: Box): void {
    const start = this.firstLaneStart + lane * this.laneStride;
    box.crossStart = Math.round(start);
    box.crossSize = Math.round(start + (span - 1) * this.laneStride + this.laneSize) - box.crossStart;
  }

  private rearrange(): void {
    const { itemSize, gap, arrangement, masonry } = this.settings;
    this.sizes.setSpacing((this.itemSize = itemSize), (this.gap = gap));
    this.arrangeLanes();
    const BuiltIn = this.lanes === 1 ? ListArrangement : masonry ? MasonryArrangement : GridArrangement;
    this.arrangement = arrangement ?? new BuiltIn(this);
    this.arrangement.reset(this);
    this.invalidate();
  }

  private arrangeLanes(): void {
    const { lanes, laneSize, laneGap, gap, itemSize, paddingCross, contentAlign } = this.settings;
    const between = laneGap < 0 ? gap : laneGap;
    const room = Math.max(0, this.viewportCross - 2 * paddingCross) + between;
    this.lanes = lanes || Math.max(1, Math.floor(room / Math.max(1, (laneSize || itemSize) + between)));
    this.laneSize = laneSize || Math.max(0, room / this.lanes - between);
    this.laneStride = this.laneSize + between;
    const emptyLanes = this.wideUpTo(this.count) < 0 ? Math.max(0, this.lanes - this.count) : 0;
    const alignment = contentAlign === 'center' ? (emptyLanes * this.laneStride) / 2 : 0;
    this.firstLaneStart = paddingCross + (room - this.lanes * this.laneStride) / 2 + alignment;
  }
}

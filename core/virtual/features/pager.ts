import { checkWhole } from '../../errors';
import { clamp, wrap } from '../../math';
import type { Snapper } from '../../scroll/motion';
import { Signal } from '../../signal';
import type { Edit } from '../data/edit';
import { checkIndex } from '../data/list-source';
import type { ListFeature } from '../list-feature';
import { alignmentShare, conflict } from '../list-settings';
import type { Alignment, ListSettings } from '../list-settings';
import { GONE } from '../row';
import type { VirtualList } from '../virtual-list';

/** A release faster than this, in pixels a second, turns the page however short the drag was. */
const TURN_SPEED = 200;
const LONGEST_FLING = 1.2;

/** Makes a list rest on its pages. A stop is a page number that counts on through the laps of a loop. */
export class Pager<View extends object> implements ListFeature<View>, Snapper {
  readonly name = 'Snapping';
  /** `page`: a swipe moves one page, of as many lines as fit. `row`: a fling runs on and rests on a line. */
  unit: 'page' | 'row' = 'page';
  /** Where a page of one line rests. */
  align: Alignment = 'center';
  /** Keeps `itemSize` equal to the viewport, so that each line is a page. */
  fillViewport = false;
  /** Of a page turn, in seconds. */
  duration = 0.3;
  /** Seconds of rest before the next page comes by itself. 0 is never. */
  autoAdvance = 0;
  /** Gives the page and the page count, when either changes. */
  readonly pageChanged = new Signal<number, number>();

  private stop = 0;
  /** The page's first item, which outlasts a change to the page numbers. */
  private item = 0;
  private request: { page: number; animated: boolean } | null = null;
  private turnId = -1;
  private restedFor = 0;
  // What the stops were last worked out for.
  private viewport = 0;
  private lanes = 0;
  private settings: Readonly<ListSettings> | null = null;
  /** The list's own item size, and the one that `fillViewport` has put in its place. */
  private replaced: { own: number; filled: number } | null = null;
  private reportedPage = 0;
  private reportedCount = 0;

  constructor(private readonly list: VirtualList<View>) {}

  /** The page that shows, or that a turn is heading for. */
  get page(): number {
    return this.request?.page ?? (this.pageCount > 0 ? wrap(this.stop, this.pageCount) : 0);
  }

  get pageCount(): number {
    return Math.ceil(this.list.count / this.itemsPerPage);
  }

  scrollToPage(page: number, { animated = false } = {}): void {
    if (this.isLaidOut) checkIndex('page', page, this.pageCount);
    this.request = { page: checkWhole('page', page), animated };
    this.list.pipeline.interrupt();
  }

  conflict(settings: Readonly<ListSettings>): string | null {
    return settings.masonry ? 'masonry' : settings.measure && this.fillViewport ? 'measure' : null;
  }

  attach(): void {
    this.list.motion.snapper = this;
  }

  detach(): void {
    this.list.motion.snapper = null;
    this.restoreItemSize();
  }

  /** Every page of several lines rests where the first one does. */
  inset(_index: number, edge: 'start' | 'end'): number {
    return edge === 'start' && this.linesPerPage > 1 ? this.list.settings.paddingStart : 0;
  }

  release(velocity: number): void {
    if (!this.isLaidOut) return;
    const { motion } = this.list;
    const runsOn = this.unit === 'row';
    let stop = this.nearest(motion.offset + (runsOn ? motion.flingDistance(velocity) : 0));
    const direction = Math.abs(velocity) > TURN_SPEED ? Math.sign(velocity) : 0;
    if ((this.offsetOf(stop) - motion.offset) * direction <= 0) stop = this.limit(stop + direction);
    // An ease-out starts at three times its mean speed, so this one starts at the finger's.
    const matched = runsOn && direction ? (3 * (this.offsetOf(stop) - motion.offset)) / velocity : 0;
    this.turnTo(stop, Math.max(this.duration, Math.min(matched, LONGEST_FLING)));
  }

  wheel(notches: number): boolean {
    if (this.list.motion.phase === 'gliding') return true;
    const stop = this.limit(this.stop + Math.sign(notches));
    if (!this.isLaidOut || stop === this.stop) return false;
    this.turnTo(stop, this.duration);
    return true;
  }

  frame(dt: number): void {
    if (this.autoAdvance <= 0) return;
    this.restedFor = this.list.motion.phase === 'idle' ? this.restedFor + dt : 0;
    if (this.restedFor < this.autoAdvance || this.pageCount < 2 || !this.isLaidOut) return;
    const next = this.limit(this.stop + 1);
    this.turnTo(this.offsetOf(next) === this.offsetOf(this.stop) ? 0 : next, this.duration);
  }

  edited(edit: Edit): void {
    this.item = edit.map(this.item) === GONE ? edit.landing(this.item) : edit.map(this.item);
    this.turnId = -1;
  }

  beforeLayout(): void {
    if (this.fillViewport) this.fitItemSize();
    else this.restoreItemSize();
    if (!this.isLaidOut) return;
    const { list, request } = this;
    const { viewportMain, lanes, settings } = list.geometry;
    const stopsMoved = viewportMain !== this.viewport || lanes !== this.lanes || settings !== this.settings;
    const rests = list.motion.phase === 'idle' && !list.pipeline.aim.active;
    this.viewport = viewportMain;
    this.lanes = lanes;
    this.settings = settings;
    this.request = null;
    if (request) this.turnToPage(request.page, request.animated ? this.duration : 0);
    else if (stopsMoved && rests && (this.item !== 0 || settings.loop))
      this.turnToPage(Math.floor(this.item / this.itemsPerPage), 0);
  }

  afterLayout(): void {
    const { motion } = this.list;
    if (motion.phase !== 'gliding' || motion.commandId !== this.turnId)
      this.stop = this.isLaidOut ? this.nearest(motion.offset) : 0;
    const { page, pageCount } = this;
    this.item = page * this.itemsPerPage;
    if (page === this.reportedPage && pageCount === this.reportedCount) return;
    this.pageChanged.emit((this.reportedPage = page), (this.reportedCount = pageCount));
  }

  private fitItemSize(): void {
    const list = this.list;
    const itemSize = Math.ceil(list.geometry.viewportMain);
    // Turned on after the pager was plugged in, so nothing has checked it.
    if (list.settings.measure) return list.errors.report(conflict('fillViewport', 'measure'));
    const current = list.settings.itemSize;
    if (current === itemSize) return;
    this.replaced = {
      own: current === this.replaced?.filled ? this.replaced.own : current,
      filled: itemSize,
    };
    list.configure({ itemSize });
  }

  private restoreItemSize(): void {
    const { list, replaced } = this;
    this.replaced = null;
    if (replaced?.filled === list.settings.itemSize) list.configure({ itemSize: replaced.own });
  }

  private get isLaidOut(): boolean {
    return this.list.count > 0 && this.list.geometry.viewportMain > 0;
  }

  private get linesPerPage(): number {
    const { geometry, settings, source } = this.list;
    if (this.unit === 'row' || settings.measure || source?.sizeOf || settings.arrangement) return 1;
    const room = geometry.viewportMain - settings.paddingStart + settings.gap;
    return Math.max(1, Math.floor(room / Math.max(1, settings.itemSize + settings.gap)));
  }

  private get itemsPerPage(): number {
    return this.linesPerPage * this.list.geometry.lanes;
  }

  private get restingAlign(): Alignment {
    return this.linesPerPage > 1 ? 'start' : this.align;
  }

  private limit(stop: number): number {
    return this.list.settings.loop ? stop : clamp(stop, 0, this.pageCount - 1);
  }

  private positionOf(stop: number): number {
    const lap = Math.floor(stop / this.pageCount);
    return lap * this.list.count + (stop - lap * this.pageCount) * this.itemsPerPage;
  }

  private offsetOf(stop: number): number {
    const { pipeline, motion } = this.list;
    return clamp(
      pipeline.aim.alignedOffset(this.positionOf(stop), this.restingAlign),
      motion.min,
      motion.max,
    );
  }

  /** Near an end several stops share one offset; the current one wins a tie. */
  private nearest(target: number): number {
    const { geometry, motion, count } = this.list;
    const offset = clamp(target, motion.min, motion.max);
    const position = geometry.lastAt(offset + geometry.viewportMain * alignmentShare(this.restingAlign));
    const lap = Math.floor(position / count);
    const under = lap * this.pageCount + Math.floor((position - lap * count) / this.itemsPerPage);
    let best = this.limit(this.stop);
    for (let stop = under - 1; stop <= under + 1; stop++) {
      const candidate = this.limit(stop);
      if (Math.abs(this.offsetOf(candidate) - offset) < Math.abs(this.offsetOf(best) - offset))
        best = candidate;
    }
    return best;
  }

  /** In a loop, by the short way. */
  private turnToPage(page: number, duration: number): void {
    const laps = this.list.settings.loop ? Math.round((this.stop - page) / this.pageCount) : 0;
    this.turnTo(this.limit(page + laps * this.pageCount), duration);
  }

  private turnTo(stop: number, duration: number): void {
    this.stop = stop;
    this.restedFor = 0;
    this.list.scrollToPosition(this.positionOf(stop), { align: this.restingAlign, animated: true, duration });
    this.turnId = this.list.motion.commandId;
  }
}

import { GlideError } from '../errors';
import { clamp } from '../math';
import type { Motion } from '../scroll/motion';
import type { Edit } from './data/edit';
import { outOfRange } from './data/list-source';
import type { ListGeometry } from './list-geometry';
import type { ListHost } from './list-host';
import { GONE } from './row';
import type { Kind } from './row';
import { RowFiller } from './row-filler';
import { RowPresenter } from './row-presenter';
import { RowRecycler } from './row-recycler';
import type { RecyclerOwner } from './row-recycler';
import { RowWindow } from './row-window';
import { ScrollAim } from './scroll-aim';
import { ScrollAnchor } from './scroll-anchor';

/** Rounds of binding in one frame. Only a callback that keeps editing, or a sea of empty rows, needs more. */
const MAX_ROUNDS = 200;
/** Overscan lines bound in a frame at rest. A frame that scrolls binds one, and only if it bound nothing else. */
const RESTING_OVERSCAN_LINES = 4;

/** One frame of a list: offset, window, recycle, bind, measure, place. */
export class ListPipeline<View> {
  readonly window: RowWindow;
  readonly anchor: ScrollAnchor;
  readonly aim: ScrollAim;
  readonly recycler: RowRecycler<View>;
  readonly filler: RowFiller<View>;
  /** Something other than the offset has changed, or work is left over. */
  dirty = true;
  /** The offset of the last layout. */
  offset = 0;
  /** How many rows of each kind to create ahead of need. */
  prewarm: Map<Kind, number> | null = null;

  private readonly geometry: ListGeometry;
  private readonly presenter: RowPresenter<View>;
  private commandId = 0;
  private aimIsWaiting = false;

  constructor(
    host: ListHost<View>,
    private readonly owner: RecyclerOwner<View>,
    private readonly motion: Motion,
  ) {
    const geometry = (this.geometry = owner.geometry);
    this.window = new RowWindow(geometry);
    this.aim = new ScrollAim(geometry, motion, (index, edge) => this.inset(index, edge));
    this.recycler = new RowRecycler(host, owner);
    this.filler = new RowFiller(host, owner, this.recycler, this.window);
    this.anchor = new ScrollAnchor(geometry, motion, this.window, this.filler);
    this.presenter = new RowPresenter(host, owner, this.recycler, this.window);
  }

  /** Carries the anchor, the aim and the live rows over an edit that the geometry already has. */
  edited(edit: Edit, oldCount: number): void {
    const { count, settings } = this.geometry;
    const rows = this.recycler.rows;
    const move = (position: number): number | null => {
      const lap = settings.loop ? Math.floor(position / oldCount) : 0;
      const index = edit.map(position - lap * oldCount);
      return index === GONE ? null : lap * count + index;
    };
    this.anchor.edited(edit, rows.all, oldCount);
    this.aim.remap(edit.replacesAll ? (position): number | null => this.recheck(position, oldCount) : move);
    rows.all.forEach((row) => {
      if (row.index === GONE) return;
      const position = move(row.position);
      row.index = position === null ? GONE : edit.map(row.index);
      if (position === null) return;
      row.position = position;
      row.lastIndex = row.index;
    });
    rows.reindex();
    this.interrupt();
  }

  /** Makes a frame in progress start over, and has the next one run. */
  interrupt(): void {
    this.filler.revision++;
    this.invalidate();
  }

  /** Has the next frame run, and look at every row. */
  invalidate(): void {
    this.filler.invalidate();
    this.dirty = true;
  }

  /** Returns false if the rows could not be brought up to date in this frame. */
  run(): boolean {
    const { geometry, motion, recycler, filler, aim } = this;
    const binds = recycler.binds;
    const scrolled = motion.offset - this.offset;
    // Code that jumps to the end means the true end, whatever the rows there turn out to measure.
    const jumped =
      motion.commandId !== this.commandId && (motion.phase === 'idle' || motion.phase === 'held');
    const staysAtEnd = geometry.settings.stickToEnd || (jumped && scrolled > 0);
    geometry.arrangement.beginFrame?.();

    let overscanIsFull = false;
    let settled = false;
    for (let round = 0; !settled; round++) {
      if (round === MAX_ROUNDS) return this.giveUp();
      this.dirty = false;
      if (!this.findWindow(staysAtEnd)) {
        this.invalidate();
        return false;
      }
      const version = geometry.version;
      const filled = filler.sweep() && (filler.isFilled || filler.fill(this.pivot(staysAtEnd)));
      const isQuiet = filled && recycler.binds === binds;
      overscanIsFull =
        isQuiet && filler.fillOverscan(scrolled === 0 ? RESTING_OVERSCAN_LINES : 1, scrolled >= 0);
      filler.applyMeasurements();
      settled = filled && !this.dirty && geometry.version === version;
    }

    this.commandId = motion.commandId;
    this.offset = motion.offset;
    if (aim.active && !this.aimIsWaiting) aim.settle();
    this.anchor.settle();
    if (this.prewarm !== null && recycler.binds === binds) this.prewarmOne(this.prewarm);
    this.dirty = !overscanIsFull || this.prewarm !== null || (aim.active && this.canAim);
    const features = this.owner.features;
    for (let i = 0; i < features.length; i++) features[i].arranged?.();
    this.presenter.present(filler.sweptAll);
    filler.sweptAll = false;
    return true;
  }

  /** How much of the viewport's start or end the features take up when scrolled to `index`. */
  inset(index: number, edge: 'start' | 'end'): number {
    const features = this.owner.features;
    let inset = 0;
    for (let i = 0; i < features.length; i++) inset += features[i].inset?.(index, edge) ?? 0;
    return inset;
  }

  /** An aim waits for data and a viewport. */
  private get canAim(): boolean {
    return this.owner.source !== null && this.geometry.viewportMain > 0;
  }

  /** Shows what there is, and goes on in the next frame. */
  private giveUp(): false {
    if (this.dirty)
      this.owner.errors.report(
        new GlideError('A callback, such as bind, changes the list every time it runs.'),
      );
    this.presenter.present(true);
    this.invalidate();
    return false;
  }

  /** An aim outlives its source, since it may have been set before there was one. */
  private recheck(position: number, oldCount: number): number | null {
    const count = this.geometry.count;
    if (position >= 0 && position < count) return position;
    if (oldCount === 0 && this.owner.source)
      this.owner.errors.report(outOfRange('The scrollToIndex index', position, count));
    return null;
  }

  /** Settles the offset and the sizes that need no row. False while the arrangement needs more frames. */
  private findWindow(staysAtEnd: boolean): boolean {
    const { geometry, motion, window, anchor, aim } = this;
    for (;;) {
      if (!anchor.follow(staysAtEnd && anchor.atEnd)) return false;
      const version = geometry.version;
      this.aimIsWaiting = aim.active && !(this.canAim && aim.apply());
      if (geometry.version !== version) continue;

      window.moveTo(motion.offset);
      if (!geometry.reach(GONE, window.to + window.margin)) {
        if (Math.abs(motion.offset - this.offset) <= geometry.viewportMain || !this.waitForJump())
          return false;
        continue;
      }
      if (geometry.version !== version) continue;

      window.findRows();
      anchor.holdVisibleRow();
      geometry.approach(window.first, window.last);
      this.filler.gatherKept(aim.active && !this.aimIsWaiting ? aim.jumpTarget : null);
      if (geometry.version === version) return true;
    }
  }

  /** A jump beyond what is laid out becomes an aim, and the view waits where it was. */
  private waitForJump(): boolean {
    const { motion, aim } = this;
    if (aim.active || this.anchor.position === null) return false;
    aim.toOffset(this.anchor.atEnd ? Infinity : motion.offset);
    motion.jumpTo(this.offset);
    return true;
  }

  /** The row to bind first: the one that others are placed from. */
  private pivot(staysAtEnd: boolean): number {
    const { anchor, aim, window } = this;
    const wanted =
      staysAtEnd && anchor.atEnd ? Infinity : ((aim.active ? aim.position : null) ?? anchor.position ?? 0);
    return Math.max(window.firstVisible, clamp(wanted, window.firstVisible, window.lastVisible));
  }

  private prewarmOne(wanted: Map<Kind, number>): void {
    if (this.owner.source === null) return;
    const kind = wanted.keys().next().value as Kind;
    if (!this.recycler.grow(kind, wanted.get(kind) as number)) wanted.delete(kind);
    if (wanted.size === 0) this.prewarm = null;
  }
}

import { checkNonNegative, checkOneOf } from '../errors';
import type { Motion } from '../scroll/motion';
import type { ListGeometry } from './list-geometry';
import { ALIGNMENTS, alignmentShare } from './list-settings';
import type { Alignment } from './list-settings';
import { GONE } from './row';

export interface ScrollOptions {
  /** Where in the viewport the row ends up. `nearest` scrolls as little as shows it. The default is `start`. */
  align?: Alignment | 'nearest';
  animated?: boolean;
  /** Of the animation, in seconds. */
  duration?: number;
}

const DEFAULT_DURATION = 0.35;
const SCROLL_ALIGNMENTS = (ALIGNMENTS as readonly (Alignment | 'nearest')[]).concat('nearest');

/**
 * Where the list was told to scroll. It is worked out again whenever sizes change, so it ends exactly even
 * among rows that were only estimates when it was set.
 */
export class ScrollAim {
  active = false;
  /** The row to show, or null to aim at a plain offset. */
  position: number | null = null;
  /** The plain offset, or else how far into the row the viewport starts, which overrides `align`. */
  distance: number | null = null;
  align: Alignment | 'nearest' = 'start';
  /** The motion's command while an animation runs. */
  private glideId: number | null = null;

  constructor(
    private readonly geometry: ListGeometry,
    private readonly motion: Motion,
    private readonly inset: (index: number, edge: 'start' | 'end') => number,
  ) {}

  /** The offset asked for, while it waits for a layout. */
  get plainOffset(): number | null {
    return this.active && this.position === null && this.distance !== Infinity ? this.distance : null;
  }

  /** The row of a jump, which has to be live so that its size is known. */
  get jumpTarget(): number | null {
    return this.active && this.glideId === null ? this.position : null;
  }

  toOffset(offset: number): void {
    this.begin(null, offset, 'start', 0);
  }

  toRow(position: number, options: ScrollOptions, distance: number | null): void {
    const align = checkOneOf('align', options.align ?? 'start', SCROLL_ALIGNMENTS);
    const duration = checkNonNegative('duration', options.duration ?? DEFAULT_DURATION);
    this.begin(position, distance, align, options.animated ? duration : 0);
  }

  /** Follows the row through an edit. */
  remap(move: (position: number) => number | null): void {
    if (!this.active || this.position === null) return;
    this.position = move(this.position);
    if (this.position === null) this.cancel();
  }

  cancel(): void {
    if (this.glideId === this.motion.commandId) this.motion.stop();
    this.active = false;
  }

  /** Points the motion at the target. False while the target has no place yet. */
  apply(): boolean {
    const { geometry, motion, position, distance } = this;
    if (this.glideId !== null && this.glideId !== motion.commandId) this.active = false;
    if (!this.active) return true;

    const version = geometry.version;
    if (
      !geometry.reach(
        position ?? GONE,
        position === null ? (distance ?? 0) + geometry.viewportMain : -Infinity,
      )
    )
      return false;
    if (geometry.version !== version) return false;

    const offset = position === null ? distance : this.offsetFor(position);
    if (offset === null) return true;
    if (this.glideId !== null && motion.phase === 'gliding') motion.retarget(offset);
    else {
      this.glideId = null;
      motion.jumpTo(offset);
    }
    return true;
  }

  /** The layout has settled with the aim applied. */
  settle(): void {
    // A row that showed all along has left `nearest` undecided.
    if (this.active && (this.glideId === null || this.align === 'nearest')) this.cancel();
  }

  /** The offset that puts a row at `align`, clear of whatever features hold at the edges. */
  alignedOffset(position: number, align: Alignment): number {
    const geometry = this.geometry;
    const index = geometry.indexOf(position);
    const startInset = this.inset(index, 'start');
    const endInset = this.inset(index, 'end');
    const { start, size } = geometry.boxOf(position);
    const spare = geometry.viewportMain - startInset - size - endInset;
    return start - startInset - spare * alignmentShare(align);
  }

  private begin(
    position: number | null,
    distance: number | null,
    align: Alignment | 'nearest',
    duration: number,
  ): void {
    const motion = this.motion;
    this.active = true;
    this.position = position;
    this.distance = distance;
    this.align = align;
    // The glide starts now, so that a fling that turns into one never looks like a rest.
    if (duration > 0) motion.scrollTo(motion.offset, duration);
    else motion.stop();
    this.glideId = duration > 0 ? motion.commandId : null;
  }

  /** Null when there is no need to move. */
  private offsetFor(position: number): number | null {
    const { geometry, motion } = this;
    if (this.distance !== null) return geometry.boxOf(position).start + this.distance;
    if (this.align === 'nearest') {
      const atStart = this.alignedOffset(position, 'start');
      const atEnd = this.alignedOffset(position, 'end');
      if (motion.offset < Math.min(atStart, atEnd)) this.align = atStart < atEnd ? 'start' : 'end';
      else if (motion.offset > Math.max(atStart, atEnd)) this.align = atStart < atEnd ? 'end' : 'start';
      else return null;
    }
    return this.alignedOffset(position, this.align);
  }
}

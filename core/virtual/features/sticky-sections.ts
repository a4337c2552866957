import type { ListFeature } from '../list-feature';
import { entryAfter, entryUpTo } from '../list-geometry';
import { GONE } from '../row';
import type { Pose, Row } from '../row';
import type { VirtualList } from '../virtual-list';
import { DEPTH, loopConflict } from './feature-rules';

/** Holds the source's `headers` at the viewport's start and its `footers` at the end, until the next pushes them off. */
export class StickySections<View extends object> implements ListFeature<View> {
  readonly name = 'Sticky sections';
  readonly conflict = loopConflict;
  headers = true;
  footers = true;
  /** The indexes of the current section's header and footer, or -1. */
  header = GONE;
  footer = GONE;

  constructor(private readonly list: VirtualList<View>) {}

  keep(keep: (position: number) => void): void {
    const { source, geometry, count, pipeline } = this.list;
    this.header = this.footer = GONE;
    if (!source || pipeline.window.lastVisible < pipeline.window.firstVisible) return;
    const header = this.headers ? entryUpTo(source.headers, geometry.lastAt(pipeline.window.from)) : GONE;
    const footer = this.footers
      ? entryAfter(source.footers, geometry.firstAt(pipeline.window.to) - 1)
      : Infinity;
    if (header !== GONE && header < count) keep((this.header = header));
    if (footer < count) keep((this.footer = footer));
  }

  inset(index: number, edge: 'start' | 'end'): number {
    const { source, geometry, count } = this.list;
    if (!(edge === 'start' ? this.headers : this.footers)) return 0;
    const cover =
      edge === 'start' ? entryUpTo(source?.headers, index) : entryAfter(source?.footers, index - 1);
    return cover === index || cover === GONE || cover >= count ? 0 : geometry.sizes.get(cover);
  }

  pose(row: Row<View>, pose: Pose): void {
    const { index } = row;
    if (index === GONE || (index !== this.header && index !== this.footer)) return;
    const { geometry, motion } = this.list;
    if (index === this.header) {
      const stuck = Math.min(motion.offset, this.startOfNextEdge(index) - pose.size);
      pose.start = Math.max(pose.start, stuck);
    } else {
      const stuck = Math.max(
        motion.offset + geometry.viewportMain - pose.size,
        this.endOfPreviousEdge(index),
      );
      pose.start = Math.min(pose.start, stuck);
    }
    pose.depth = DEPTH.sticky;
  }

  private startOfNextEdge(index: number): number {
    const { source, geometry, count } = this.list;
    const next = Math.min(entryAfter(source?.headers, index), entryAfter(source?.footers, index));
    return next < count ? geometry.boxOf(next).start : Infinity;
  }

  private endOfPreviousEdge(index: number): number {
    const { source, geometry } = this.list;
    const previous = Math.max(entryUpTo(source?.headers, index - 1), entryUpTo(source?.footers, index - 1));
    if (previous === GONE) return -Infinity;
    const box = geometry.boxOf(previous);
    return box.start + box.size;
  }
}

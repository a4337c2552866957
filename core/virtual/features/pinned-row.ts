import { checkWhole } from '../../errors';
import { clamp } from '../../math';
import { Signal } from '../../signal';
import type { Edit } from '../data/edit';
import type { ListFeature } from '../list-feature';
import { GONE } from '../row';
import type { Pose, Row } from '../row';
import type { VirtualList } from '../virtual-list';
import { DEPTH, loopConflict } from './feature-rules';
import { StickySections } from './sticky-sections';

export type Dock = 'start' | 'end' | null;

/** Keeps one row on screen, such as the player's own rank: it docks at the edge that its place lies beyond. */
export class PinnedRow<View extends object> implements ListFeature<View> {
  readonly name = 'A pinned row';
  readonly conflict = loopConflict;
  readonly dockChanged = new Signal<Dock>();
  dock: Dock = null;
  private pinned = GONE;

  constructor(private readonly list: VirtualList<View>) {}

  /** -1 for none. It follows its item through edits. */
  get index(): number {
    return this.pinned;
  }

  set index(index: number) {
    this.pinned = index === GONE ? GONE : checkWhole('The pinned index', index);
    this.list.pipeline.interrupt();
  }

  edited(edit: Edit, oldCount: number): void {
    if (this.pinned !== GONE && this.pinned < oldCount && !edit.replacesAll)
      this.pinned = edit.map(this.pinned);
  }

  keep(keep: (position: number) => void): void {
    if (this.isInList) keep(this.pinned);
  }

  inset(index: number, edge: 'start' | 'end'): number {
    const covers = this.isInList && (edge === 'start' ? this.pinned < index : this.pinned > index);
    return covers ? this.list.geometry.sizes.get(this.pinned) : 0;
  }

  pose(row: Row<View>, pose: Pose): void {
    if (row.index !== this.pinned || row.index === GONE) return;
    const { motion, geometry } = this.list;
    const last = motion.offset + geometry.viewportMain - pose.size - this.stuckSize('footer');
    pose.start = clamp(pose.start, motion.offset + this.stuckSize('header'), last);
    pose.depth = DEPTH.pinned;
  }

  afterLayout(): void {
    const row = this.isInList ? this.list.rowAt(this.pinned) : null;
    const dock = !row || row.pose.start === row.start ? null : row.pose.start > row.start ? 'start' : 'end';
    if (dock !== this.dock) this.dockChanged.emit((this.dock = dock));
  }

  /** The row docks beside a sticky header or footer, not over it. */
  private stuckSize(part: 'header' | 'footer'): number {
    const { features, geometry } = this.list;
    for (let i = 0; i < features.length; i++) {
      const feature = features[i];
      if (feature instanceof StickySections && feature[part] !== GONE && feature[part] !== this.pinned)
        return geometry.sizes.get(feature[part]);
    }
    return 0;
  }

  private get isInList(): boolean {
    return this.pinned !== GONE && this.pinned < this.list.count;
  }
}

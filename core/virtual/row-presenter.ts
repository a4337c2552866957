import type { ListHost } from './list-host';
import { GONE, Pose } from './row';
import type { Row } from './row';
import type { RecyclerOwner, RowRecycler } from './row-recycler';
import type { RowWindow } from './row-window';

/** Gives each live row its pose, and tells the host about those that look different. */
export class RowPresenter<View> {
  private readonly next = new Pose();
  private wasPosing = false;

  constructor(
    private readonly host: ListHost<View>,
    private readonly owner: RecyclerOwner<View>,
    private readonly recycler: RowRecycler<View>,
    private readonly window: RowWindow,
  ) {}

  present(): void {
    const { host, window } = this;
    const all = this.recycler.rows.all;
    const posing = this.isPosing();
    const placeAll = host.placeContent?.() === true || posing !== this.wasPosing;
    this.wasPosing = posing;
    for (let i = 0; i < all.length; i++) {
      const row = all[i];
      let changed = placeAll || row.needsPlace;
      let shown = row.index !== GONE && window.shows(row.position);
      if (posing) {
        if (this.pose(row)) changed = true;
        shown = shown || (row.pose.start + row.pose.size > window.from && row.pose.start <= window.to);
      } else if (changed) {
        row.pose.setPose(row, 1, 1, 0);
      }
      if (row.broken) shown = false;
      if (!changed && shown === row.shown) continue;
      row.shown = shown;
      row.needsPlace = false;
      host.place(row);
    }
    if (posing && !this.isInDepthOrder()) this.sortByDepth();
    this.recycler.parkReleased();
  }

  private isPosing(): boolean {
    const { features, geometry } = this.owner;
    for (let i = 0; i < features.length; i++) if (features[i].pose) return true;
    return geometry.arrangement.pose !== undefined;
  }

  /** Returns whether the pose changed. */
  private pose(row: Row<View>): boolean {
    const { features, geometry } = this.owner;
    const next = this.next;
    next.setPose(row, 1, 1, 0);
    geometry.arrangement.pose?.(next, row.start + (row.size - this.window.from - this.window.to) / 2);
    for (let i = 0; i < features.length; i++) features[i].pose?.(row, next);
    if (row.pose.samePose(next)) return false;
    row.pose.setPose(next, next.scale, next.opacity, next.depth);
    return true;
  }

  private isInDepthOrder(): boolean {
    const all = this.recycler.rows.all;
    for (let i = 0; i < all.length; i++) {
      const row = all[i];
      if (row.pose.depth === 0 || !row.shown) continue;
      for (let j = 0; j < all.length; j++) {
        if (all[j].shown && (row.pose.depth - all[j].pose.depth) * (row.order - all[j].order) < 0)
          return false;
      }
    }
    return true;
  }

  private sortByDepth(): void {
    const sorted = this.recycler.rows.all
      .filter((row) => row.shown)
      .sort((a, b) => a.pose.depth - b.pose.depth || a.order - b.order);
    sorted.forEach((row, i) => {
      if (i === 0 || row.order > sorted[i - 1].order) return;
      row.order = ++this.recycler.topOrder;
      this.host.raise?.(row.view);
    });
  }
}

import type { ListHost } from './list-host';
import { GONE, Pose } from './row';
import type { Row } from './row';
import type { RecyclerOwner, RowRecycler } from './row-recycler';
import type { RowWindow } from './row-window';

/** Gives each live row its pose, and tells the host about those that look different. */
export class RowPresenter<View> {
  private readonly next = new Pose();
  private posing = false;
  // The visible range when last presented.
  private firstShown = 0;
  private lastShown = -1;

  constructor(
    private readonly host: ListHost<View>,
    private readonly owner: RecyclerOwner<View>,
    private readonly recycler: RowRecycler<View>,
    private readonly window: RowWindow,
  ) {}

  /** After a plain scroll, only new rows and those that crossed an edge can differ; otherwise pass `everyRow`. */
  present(everyRow: boolean): void {
    const { recycler, firstShown, lastShown } = this;
    const { firstVisible, lastVisible } = this.window;
    const posing = this.isPosing();
    const moved = this.host.placeContent?.() === true || posing !== this.posing;
    this.posing = posing;
    this.firstShown = firstVisible;
    this.lastShown = lastVisible;
    const overlaps = firstVisible <= lastShown && lastVisible >= firstShown;
    if (everyRow || posing || moved || !overlaps) {
      const all = recycler.rows.all;
      for (let i = 0; i < all.length; i++) this.presentRow(all[i], moved);
    } else {
      if (firstVisible !== firstShown) this.presentBetween(firstShown, firstVisible);
      if (lastVisible !== lastShown) this.presentBetween(lastShown + 1, lastVisible + 1);
    }
    while (recycler.fresh.length > 0) {
      const row = recycler.fresh.pop() as Row<View>;
      if (row.needsPlace) this.presentRow(row, false);
    }
    if (posing && !this.isInDepthOrder()) this.sortByDepth();
    recycler.parkReleased();
  }

  /** From the lower of the two up to, but without, the higher. */
  private presentBetween(a: number, b: number): void {
    for (let position = a < b ? a : b; position < a || position < b; position++) {
      const row = this.recycler.rows.at(position);
      if (row !== null) this.presentRow(row, false);
    }
  }

  private presentRow(row: Row<View>, moved: boolean): void {
    const window = this.window;
    let changed = moved || row.needsPlace;
    let shown = row.index !== GONE && window.shows(row.position);
    if (this.posing) {
      if (this.pose(row)) changed = true;
      shown = shown || (row.pose.start + row.pose.size > window.from && row.pose.start <= window.to);
    } else if (changed) {
      row.pose.setPose(row, 1, 1, 0);
    }
    if (row.broken) shown = false;
    if (!changed && shown === row.shown) return;
    row.shown = shown;
    row.needsPlace = false;
    this.host.place(row);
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

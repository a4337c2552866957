import type { Arrangement, Box, ListMetrics, Pose } from 'db://glide-ui/index';

/** The step from one cover to the next, as a share of a cover. */
const STEP_SHARE = 0.6;
const SHRINK_PER_COVER = 0.2;

/** An arrangement of one's own: overlapping covers that shrink away from the middle. Use it with a GlidePager. */
export class CoverFlow implements Arrangement {
  private metrics: ListMetrics | null = null;
  private size = 0;
  private step = 0;
  /** The room before the first cover and after the last, which lets each reach the middle. */
  private margin = 0;

  reset(metrics: ListMetrics): void {
    this.metrics = metrics;
    this.size = metrics.itemSize;
    this.step = metrics.itemSize * STEP_SHARE;
    this.margin = (metrics.viewportMain - metrics.itemSize) / 2;
  }

  length(): number {
    return this.metrics ? (this.metrics.count - 1) * this.step + this.metrics.viewportMain : 0;
  }

  firstAt(offset: number): number {
    return Math.floor((offset - this.margin - this.size) / this.step) + 1;
  }

  lastAt(offset: number): number {
    return Math.floor((offset - this.margin) / this.step);
  }

  place(index: number, box: Box): void {
    box.start = this.margin + index * this.step;
    box.size = this.size;
    this.metrics?.placeInLane(0, 1, box);
  }

  pose(pose: Pose, distance: number): void {
    const covers = Math.abs(distance) / this.step;
    pose.scale = 1 / (1 + covers * SHRINK_PER_COVER);
    pose.depth = -covers;
  }
}

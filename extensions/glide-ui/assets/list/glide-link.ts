import type { Motion } from '../core/index';
import type { ContentDriver } from '../scroll/content-driver';
import type { GlideScrollView } from '../scroll/glide-scroll-view';
import { advanceFrame, ticker } from '../support/frame-loop';
import { ListLink } from './list-link';

/** A list on a GlideScrollView, which steps and drags the list's own motion. */
export class GlideLink extends ListLink<GlideScrollView> implements ContentDriver {
  readonly touches = this.scrollView.touches;
  readonly motion: Motion = this.list.motion;
  private stepsOwnMotion = false;

  enable(): void {
    super.enable();
    this.scrollView.setDriver(this);
  }

  disable(): void {
    super.disable();
    this.stepOwnMotion(false);
    if (this.scrollView.isValid) this.scrollView.setDriver(null);
  }

  update(dt: number): void {
    // Games disable a scroll view to lock it against the player; code can still scroll the list.
    this.stepOwnMotion(!this.scrollView.enabled);
    advanceFrame(dt);
  }

  flush(): void {
    this.layoutNow();
  }

  resizeContent(): boolean {
    const remapped = this.frame.resize(true);
    this.frame.place(this.motion.offset);
    this.scrollView.updateBars();
    return remapped;
  }

  placeContent(): void {
    if (this.motion.offset !== this.list.pipeline.offset) this.frame.place(this.motion.offset);
  }

  private stepOwnMotion(steps: boolean): void {
    if (steps === this.stepsOwnMotion) return;
    this.stepsOwnMotion = steps;
    if (steps) ticker.add(this.motion);
    else ticker.remove(this.motion);
  }
}

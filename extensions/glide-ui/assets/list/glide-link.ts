import type { Node } from 'cc';
import type { Motion } from '../core/index';
import type { ContentDriver } from '../scroll/content-driver';
import type { GlideScrollView } from '../scroll/glide-scroll-view';
import { isInside } from '../scroll/touch-tracker';
import { advanceFrame } from '../support/frame-loop';
import { ListLink } from './list-link';

/** A list on a GlideScrollView, which steps and drags the list's own motion. */
export class GlideLink extends ListLink<GlideScrollView> implements ContentDriver {
  readonly touches = this.scrollView.touches;
  readonly motion: Motion = this.list.motion;

  enable(): void {
    super.enable();
    this.scrollView.setDriver(this);
  }

  disable(): void {
    super.disable();
    if (this.scrollView.isValid) this.scrollView.setDriver(null);
  }

  update(dt: number): void {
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

  /** A row that is fading out has no item left to act on. */
  shields(target: Node): boolean {
    return this.list.rows.some((row) => row.lingers && isInside(target, row.view));
  }
}

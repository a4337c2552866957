import { UITransform } from 'cc';
import type { ScrollView } from 'cc';
import { Motion } from '../core/index';

/** Rounding in the engine's arithmetic is no reason to move. */
const NOISE = 1e-3;

function denoise(shift: number): number {
  return Math.abs(shift) < NOISE ? 0 : shift;
}

/** Ties two Motions to ordinary content, which anyone may move, resize or re-anchor at any time. */
export class PlainContent {
  readonly x = new Motion();
  readonly y = new Motion();
  // The offsets that the content was last known to have.
  private left = 0;
  private top = 0;

  constructor(private readonly scrollView: ScrollView) {}

  /** Takes up whatever has changed since `place`. Motion in progress goes on from there. */
  read(): void {
    const { view, content } = this.scrollView;
    const own = content?.getComponent(UITransform);
    if (!view || !content || !own) return;
    const left = own.anchorX * own.width - view.anchorX * view.width - content.position.x;
    const top = content.position.y + (1 - own.anchorY) * own.height - (1 - view.anchorY) * view.height;
    this.x.setRange(0, Math.max(0, own.width - view.width), denoise(left - this.left));
    this.y.setRange(0, Math.max(0, own.height - view.height), denoise(top - this.top));
    this.left = left;
    this.top = top;
  }

  /** Returns whether the content moved. */
  place(): boolean {
    const { content, horizontal, vertical } = this.scrollView;
    const dx = horizontal ? denoise(this.x.offset - this.left) : 0;
    const dy = vertical ? denoise(this.y.offset - this.top) : 0;
    if (!content || (dx === 0 && dy === 0)) return false;
    this.left += dx;
    this.top += dy;
    const { x, y, z } = content.position;
    content.setPosition(x - dx, y + dy, z);
    return true;
  }
}

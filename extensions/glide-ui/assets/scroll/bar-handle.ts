import { UITransform } from 'cc';
import type { ScrollBar } from 'cc';
import { clamp, LIST_THUMB_MIN } from '../core/index';
import type { Axis, Motion } from '../core/index';

/**
 * Mends a cc.ScrollBar, right after its `onScroll`. Over long content its handle would vanish, and in 3.8.0 it
 * would show over content that just fills the view, as a short list's does.
 */
export function correctBar(bar: ScrollBar | null, axis: Axis, motion: Motion | null): void {
  if (!bar?.isValid || !motion || motion.max === Infinity) return;
  if (motion.max === 0) return bar.hide();
  const node = bar.handle?.node;
  const handle = node?.getComponent(UITransform);
  if (!node || !handle) return;
  const missing = LIST_THUMB_MIN - (axis === 'x' ? handle.width : handle.height);
  if (missing <= 0) return;

  // The handle grows from its bottom left, and must not grow past the bar's end.
  const progress = clamp(motion.offset / motion.max, 0, 1);
  const back = missing * (motion.reversed === (axis === 'y') ? progress : 1 - progress);
  const { x, y, z } = node.position;
  if (axis === 'x') handle.width = LIST_THUMB_MIN;
  else handle.height = LIST_THUMB_MIN;
  node.setPosition(axis === 'x' ? x - back : x, axis === 'y' ? y - back : y, z);
}

import { UITransform } from 'cc';
import type { ScrollBar } from 'cc';
import { clamp, LIST_THUMB_MIN } from '../core/index';
import type { Axis, Motion } from '../core/index';

/** cc.ScrollBar has no least length, so over long content its handle vanishes. Call right after its `onScroll`. */
export function keepHandleVisible(bar: ScrollBar | null, axis: Axis, motion: Motion | null): void {
  const node = bar?.isValid ? bar.handle?.node : null;
  const handle = node?.getComponent(UITransform);
  if (!node || !handle || !motion || !(motion.max > 0 && motion.max < Infinity)) return;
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

import { Vec2, Vec3 } from './math';
import type { ScrollView } from './scroll-view';
import { AXES, lowEdge, transformOf, type Axis } from './ui-transform';

export const perAxis = (value: (axis: Axis) => number) => new Vec3(value(AXES[0]), value(AXES[1]));
export const isZero = ({ x, y }: Vec3) => Math.abs(x) < 1e-4 && Math.abs(y) < 1e-4;

/** How much larger the content is than the view. */
export function slack({ content, view }: ScrollView, axis: Axis): number {
  return transformOf(content!)[axis.size] - view![axis.size];
}

/** From the view's left or bottom edge to the content's. */
export function lowGap({ content, view }: ScrollView, axis: Axis): number {
  return content!.position[axis.at] + lowEdge(transformOf(content!), axis) - lowEdge(view!, axis);
}

/** The move that would bring the content back within its bounds, after `extra`. */
export function wayBack(scroll: ScrollView, extra: Vec3): Vec3 {
  return perAxis((axis) => {
    if (!scroll.view || slack(scroll, axis) < 0) return 0;
    const gap = lowGap(scroll, axis) + extra[axis.at];
    return Math.min(0, Math.max(-slack(scroll, axis), gap)) - gap;
  });
}

export function offsetOf(scroll: ScrollView): Vec2 {
  const [x, y] = AXES.map((axis) => lowGap(scroll, axis));
  return new Vec2(x, y + slack(scroll, AXES[1]));
}

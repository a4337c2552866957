import type { Axis } from '../scroll/axis';
import { STACK_WHEEL } from '../scroll/feel';
import { Motion } from '../scroll/motion';
import {
  BAR_COLOR,
  LIST_THUMB_MIN,
  SCROLL_BAR_WIDTH,
  ScrollBar,
  STACK_THUMB_MIN,
} from '../scroll/scroll-bar';
import type { Rgba } from '../scroll/scroll-bar';
import { Scroller } from '../scroll/scroller';
import type { Steppable } from '../tick/walker';
import type { LayoutElement } from './element';
import type { LayoutRect } from './rect';
import { mainAxisOf } from './stack';

export const AXES: readonly Axis[] = ['x', 'y'];

/** A stack scrolls along its direction only; other containers scroll wherever their children overflow. */
export function scrollsAlong(container: LayoutElement, axis: Axis): boolean {
  return container.style.type !== 'stack' || mainAxisOf(container) === axis;
}

/** The part of the strip along the right or bottom edge that runs from `start` for `length`. */
function barRect(view: LayoutRect, axis: Axis, start: number, length: number): LayoutRect {
  return axis === 'y'
    ? { x: view.x + view.w - SCROLL_BAR_WIDTH, y: view.y + start, w: SCROLL_BAR_WIDTH, h: length }
    : { x: view.x + start, y: view.y + view.h - SCROLL_BAR_WIDTH, w: length, h: SCROLL_BAR_WIDTH };
}

export function trackOf(view: LayoutRect, axis: Axis, bar: ScrollBar): LayoutRect {
  return barRect(view, axis, 0, bar.trackLength);
}

export function thumbOf(view: LayoutRect, axis: Axis, bar: ScrollBar): LayoutRect {
  return barRect(view, axis, bar.start, bar.length);
}

/** The scroller and bars of an element: a container with overflow `scroll`, or an embedded list. */
export class ElementScrolling {
  barColor: Rgba = BAR_COLOR;
  readonly bars: Record<Axis, ScrollBar | null> = { x: null, y: null };

  private constructor(
    readonly scroller: Scroller,
    readonly stepper: Steppable,
    /** Embedded content sets its own ranges and draws itself scrolled. */
    readonly embedded: boolean,
  ) {}

  static forChildren(): ElementScrolling {
    const [x, y] = AXES.map(() => Object.assign(new Motion(), { wheelStyle: STACK_WHEEL }));
    const scroller = new Scroller(x, y);
    return new ElementScrolling(scroller, scroller, false);
  }

  static forEmbedded(scroller: Scroller, stepper: Steppable): ElementScrolling {
    return new ElementScrolling(scroller, stepper, true);
  }

  /** How far the children have moved up or left. */
  shift(axis: Axis): number {
    const motion = this.scroller[axis];
    if (!motion || this.embedded) return 0;
    return motion.reversed ? motion.max - motion.offset : motion.offset;
  }

  /** For a host whose own scroll view moves the children. */
  followShift(axis: Axis, shift: number): void {
    const motion = this.scroller[axis];
    motion?.follow(motion.reversed ? motion.max - shift : shift);
  }

  /** Follows the element's size and content. */
  fit(element: LayoutElement): void {
    AXES.forEach((axis) => {
      const motion = this.scroller[axis];
      const span = element.spans[axis];
      if (motion !== this.bars[axis]?.motion) {
        this.bars[axis] = motion && new ScrollBar(motion, this.embedded ? LIST_THUMB_MIN : STACK_THUMB_MIN);
      }
      const bar = this.bars[axis];
      if (bar) bar.trackLength = span.inner;
      if (!motion || this.embedded) return;
      motion.reversed = element.style.type === 'stack' && element.style.reversed;
      motion.setRange(0, scrollsAlong(element, axis) ? Math.max(0, span.extent - span.inner) : 0);
    });
  }
}

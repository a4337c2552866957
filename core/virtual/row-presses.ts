import type { GestureListener, PointerCapture } from '../scroll/gesture';
import { Signal } from '../signal';
import { GONE } from './row';
import type { Box, Row } from './row';
import type { VirtualList } from './virtual-list';

/** How far along the list a point of the viewport is. The point is y-down from the viewport's top left. */
export function mainAt<View extends object>(list: VirtualList<View>, x: number, y: number): number {
  const { direction, reversed } = list.settings;
  const along = direction === 'vertical' ? y : x;
  return list.motion.offset + (reversed ? list.geometry.viewportMain - along : along);
}

export function crossAt<View extends object>(list: VirtualList<View>, x: number, y: number): number {
  return list.settings.direction === 'vertical' ? x : y;
}

/** Where a box of list space lies in the viewport, y-down from its top left. */
export function rectInViewport<View extends object>(
  list: VirtualList<View>,
  box: Box,
): { x: number; y: number; w: number; h: number } {
  const { direction, reversed } = list.settings;
  const fromStart = box.start - list.motion.offset;
  const along = reversed ? list.geometry.viewportMain - fromStart - box.size : fromStart;
  return direction === 'vertical'
    ? { x: box.crossStart, y: along, w: box.crossSize, h: box.size }
    : { x: along, y: box.crossStart, w: box.size, h: box.crossSize };
}

/** The topmost row drawn at a point of the viewport. */
export function rowUnder<View extends object>(
  list: VirtualList<View>,
  x: number,
  y: number,
): Row<View> | null {
  const main = mainAt(list, x, y);
  const cross = crossAt(list, x, y);
  return list.rows.reduce<Row<View> | null>((top, row) => {
    const { start, size, crossStart, crossSize, scale } = row.pose;
    const spans = (point: number, from: number, length: number): boolean => {
      const fromMiddle = point - from - length / 2;
      return fromMiddle >= (-length * scale) / 2 && fromMiddle < (length * scale) / 2;
    };
    const hit =
      row.shown && row.index !== GONE && spans(main, start, size) && spans(cross, crossStart, crossSize);
    return hit && (!top || row.order > top.order) ? row : top;
  }, null);
}

/** Whether a press at a point of the viewport must not reach `row`: it is leaving, or a raised row covers it. */
export function isOutOfReach<View extends object>(
  list: VirtualList<View>,
  row: Row<View>,
  x: number,
  y: number,
): boolean {
  return row.lingers || (rowUnder(list, x, y) ?? row).pose.depth > row.pose.depth;
}

/** Turns a gesture's taps and long presses, in viewport coordinates, into a list's row events. */
export class RowPresses<View extends object> implements GestureListener {
  /** Gives the view and its index. */
  readonly tapped = new Signal<View, number>();
  /** Return true if the press was used; otherwise it is still a tap when the finger lifts. */
  onLongPress: ((view: View, index: number) => boolean) | null = null;

  constructor(private readonly list: VirtualList<View>) {}

  tap(x: number, y: number): void {
    const row = rowUnder(this.list, x, y);
    if (!row) return;
    const index = row.index;
    this.list.features.forEach((feature) => feature.tap?.(row));
    this.tapped.emit(row.view, index);
  }

  longPress(x: number, y: number): boolean | PointerCapture {
    const row = rowUnder(this.list, x, y);
    if (!row) return false;
    const used = this.onLongPress?.(row.view, row.index) ?? false;
    if (row.index === GONE) return true;
    const captures = this.list.features.map((feature) => feature.longPress?.(row, x, y));
    return captures.find((capture) => capture) ?? used;
  }
}

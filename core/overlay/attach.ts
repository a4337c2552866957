import type { LayoutRect, LayoutSize } from '../layout/rect';
import { clamp } from '../math';

export const OVERLAY_SIDES = ['below', 'above', 'right', 'left'] as const;
export type OverlaySide = (typeof OVERLAY_SIDES)[number];

/** Where content starts so that all of it is on screen, or else its start. */
function keepOnScreen(start: number, length: number, screen: number): number {
  return clamp(Math.floor(start), 0, Math.max(0, Math.floor(screen - length)));
}

/** Before or after the target: where it is wanted if it fits there, and otherwise where there is more room. */
function beside(from: number, to: number, length: number, screen: number, wantsAfter: boolean): number {
  const roomAfter = screen - to;
  const fits = length <= (wantsAfter ? roomAfter : from);
  const after = fits ? wantsAfter : roomAfter >= from;
  return keepOnScreen(after ? to : from - length, length, screen);
}

export interface Attachment {
  readonly side: OverlaySide;
  readonly gap: number;
  /** Centred on the target, rather than flush with its left or top edge. */
  readonly centered: boolean;
}

/** The top left corner for content of `size` next to `target`. */
export function attach(
  target: LayoutRect,
  size: LayoutSize,
  screen: LayoutSize,
  { side, gap, centered }: Attachment,
): { x: number; y: number } {
  const vertical = side === 'below' || side === 'above';
  const place = (main: boolean, start: number, span: number, length: number, room: number): number =>
    main
      ? beside(start - gap, start + span + gap, length, room, side === 'below' || side === 'right')
      : keepOnScreen(centered ? start + (span - length) / 2 : start, length, room);
  return {
    x: place(!vertical, target.x, target.w, size.width, screen.width),
    y: place(vertical, target.y, target.h, size.height, screen.height),
  };
}

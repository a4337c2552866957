/** A rectangle, y-down from the top left. */
export interface LayoutRect {
  x: number;
  y: number;
  w: number;
  h: number;
}

export interface LayoutSize {
  width: number;
  height: number;
}

/** Space to keep clear along each edge, such as a notch. */
export interface EdgeInsets {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** The left and top edges are inside; the right and bottom edges are not. */
export function contains(rect: LayoutRect, x: number, y: number): boolean {
  return x >= rect.x && x < rect.x + rect.w && y >= rect.y && y < rect.y + rect.h;
}

export function intersect(a: LayoutRect, b: LayoutRect): LayoutRect {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  const w = Math.max(0, Math.min(a.x + a.w, b.x + b.w) - x);
  const h = Math.max(0, Math.min(a.y + a.h, b.y + b.h) - y);
  return { x, y, w, h };
}

import type { LayoutRect } from '../../core/index';

/** Moves a rectangle's edges onto whole canvas pixels, so that neither they nor the text inside blur. */
export function snapRect({ x, y, w, h }: LayoutRect, pixelRatio: number): LayoutRect {
  const snap = (value: number): number => Math.round(value * pixelRatio) / pixelRatio;
  return { x: snap(x), y: snap(y), w: snap(x + w) - snap(x), h: snap(y + h) - snap(y) };
}

export function clipTo(context: CanvasRenderingContext2D, { x, y, w, h }: LayoutRect): void {
  context.beginPath();
  context.rect(x, y, w, h);
  context.clip();
}

export function scaleAbout(context: CanvasRenderingContext2D, scale: number, x: number, y: number): void {
  if (scale !== 1) context.transform(scale, 0, 0, scale, x * (1 - scale), y * (1 - scale));
}

/** Runs `draw` and puts the context's state back, even if it throws. */
export function isolated(context: CanvasRenderingContext2D, draw: () => void): void {
  context.save();
  try {
    draw();
  } finally {
    context.restore();
  }
}

/** Starts a path around a rectangle with round corners. Older phones lack `roundRect`. */
export function traceRounded(context: CanvasRenderingContext2D, rect: LayoutRect, radius: number): void {
  const { x, y, w, h } = rect;
  const r = Math.max(0, Math.min(radius, w / 2, h / 2));
  context.beginPath();
  context.arc(x + w - r, y + r, r, -Math.PI / 2, 0);
  context.arc(x + w - r, y + h - r, r, 0, Math.PI / 2);
  context.arc(x + r, y + h - r, r, Math.PI / 2, Math.PI);
  context.arc(x + r, y + r, r, Math.PI, Math.PI * 1.5);
  context.closePath();
}

export function fillRounded(
  context: CanvasRenderingContext2D,
  rect: LayoutRect,
  radius: number,
  fill: string | CanvasGradient,
): void {
  traceRounded(context, rect, radius);
  context.fillStyle = fill;
  context.fill();
}

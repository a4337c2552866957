import type { LayoutRect } from '../../../core/index';
import { fillRounded, traceRounded } from '../../index';
import { chance } from './made-up';

type Context = CanvasRenderingContext2D;

export function hsl(hue: number, saturation: number, lightness: number, alpha = 1): string {
  return `hsla(${Math.round(hue)}, ${saturation}%, ${lightness}%, ${alpha})`;
}

export function fillCircle(context: Context, x: number, y: number, radius: number, color: string): void {
  fillRounded(context, { x: x - radius, y: y - radius, w: 2 * radius, h: 2 * radius }, radius, color);
}

/** `points` are x and y in turn. */
function fillPolygon(context: Context, points: readonly number[], color: string): void {
  context.beginPath();
  for (let i = 0; i < points.length; i += 2) context.lineTo(points[i], points[i + 1]);
  context.fillStyle = color;
  context.fill();
}

const SKY_HUES = [255, 200, 320, 165, 225, 285, 345];

/** Mountains under a sun, different for every seed. */
export function paintLandscape(context: Context, rect: LayoutRect, radius: number, seed: number): void {
  const { x, y, w, h } = rect;
  const hue = SKY_HUES[seed % SKY_HUES.length] + chance(seed, 5) * 20;
  const sky = context.createLinearGradient(0, y, 0, y + h * 0.7);
  sky.addColorStop(0, hsl(hue, 70, 52));
  sky.addColorStop(1, hsl(hue + (hue > 240 ? 95 : -35), 95, 78));
  context.save();
  traceRounded(context, rect, radius);
  context.clip();
  context.fillStyle = sky;
  context.fillRect(x, y, w, h);
  const sunX = x + w * (0.2 + 0.6 * chance(seed, 6));
  const sunRadius = Math.min(w, h) * 0.12;
  fillCircle(context, sunX, y + h * 0.34, sunRadius * 1.6, '#ffffff26');
  fillCircle(context, sunX, y + h * 0.34, sunRadius, '#fff6dc');
  for (let ridge = 0; ridge < 3; ridge++) {
    const points = [x + w, y + h, x, y + h];
    for (let i = 0; i <= 6; i++) {
      const rise = ((i + ridge) % 2) * 0.08 + chance(seed, 10 * ridge + i + 10) * 0.1;
      points.push(x + (w * i) / 6, y + h * (0.6 + ridge * 0.14 - rise));
    }
    fillPolygon(context, points, hsl(hue + 20 - ridge * 8, 48, 52 - ridge * 16));
  }
  context.restore();
}

/** Each is the left half of a shape, lit, in a square from -10 to 10. The right half is its shaded mirror. */
const TREASURES = [
  { name: 'Gem', half: [0, -7, -5, -7, -9, -2, 0, 9] },
  { name: 'Shield', half: [0, -9, -8, -6, -7, 3, 0, 10] },
  { name: 'Blade', half: [0, -11, -2.5, -8, -2.5, 3, -6, 3, -6, 5.5, -1.3, 5.5, -1.3, 10, 0, 10] },
  { name: 'Potion', half: [0, -9, -3.5, -9, -3.5, -7, -2, -7, -2, -3, -8, 6, -6, 9, 0, 9] },
  { name: 'Crown', half: [0, -8, -4, -1, -9, -5, -7, 7, 0, 7] },
  { name: 'Star', half: [0, -10, -3, -3.5, -10, -2.7, -4.7, 2, -6, 9, 0, 5.4] },
];

export function treasureName(kind: number): string {
  return TREASURES[kind % TREASURES.length].name;
}

export function paintTreasure(context: Context, kind: number, hue: number, rect: LayoutRect): void {
  const { half } = TREASURES[kind % TREASURES.length];
  const scale = Math.min(rect.w, rect.h) / 20;
  const placed = (side: number): number[] =>
    half.map((value, i) =>
      i % 2 ? rect.y + rect.h / 2 + value * scale : rect.x + rect.w / 2 + side * value * scale,
    );
  fillPolygon(context, placed(1), hsl(hue, 95, 74));
  fillPolygon(context, placed(-1), hsl(hue, 75, 56));
}

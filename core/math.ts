export function clamp(value: number, min: number, max: number): number {
  return value < min ? min : value > max ? max : value;
}

/** The remainder that is never negative. */
export function wrap(value: number, period: number): number {
  return value - Math.floor(value / period) * period;
}

/** Maps time, from 0 to 1, to progress, from 0 to 1. */
export type Easing = (time: number) => number;

export const linear: Easing = (time) => time;
export const easeOut: Easing = (time) => 1 - Math.pow(1 - time, 3);

/** How many of the ascending `values` are at most `limit`. */
export function countUpTo(values: readonly number[], limit: number): number {
  let low = 0;
  let high = values.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (values[middle] <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

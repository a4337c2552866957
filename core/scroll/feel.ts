import { clamp } from '../math';

/** How a scroll axis answers a finger. */
export interface Feel {
  /** The share of a fling's speed that is left after a second. 0 turns flings off. */
  friction: number;
  /** A fling slower than this, in pixels a second, stops. */
  minSpeed: number;
  /** The stiffness of the spring that pulls overscroll back, in radians a second. */
  bounce: number;
  /** Whether content can pass its edges. */
  elastic: boolean;
}

/** A wheel notch moves the target by `notch`. The offset follows in a set time, or by a share of the gap each step. */
export type WheelStyle = { notch: number; duration: number } | { notch: number; share: number };

export const LIST_WHEEL: WheelStyle = { notch: 30, duration: 0.12 };
export const STACK_WHEEL: WheelStyle = { notch: 20, share: 0.3 };

export function defaultFeel(): Feel {
  return { friction: 0.125, minSpeed: 10, bounce: 12, elastic: true };
}

/** The friction for a brake from 0 (barely slows) to 1 (no fling). 0.5 is close to a phone's own lists. */
export function frictionForBrake(brake: number): number {
  return Math.min(0.9, Math.pow(1 - clamp(brake, 0, 1), 3));
}

/** The spring that brings 100 pixels of overscroll to rest in `seconds`. */
export function bounceForDuration(seconds: number): number {
  return 7.5 / Math.max(seconds, 0.01);
}

import { clamp } from '../math';
import type { Motion } from './motion';

/** Channels from 0 to 255. */
export interface Rgba {
  r: number;
  g: number;
  b: number;
  a: number;
}

export const SCROLL_BAR_WIDTH = 4;
export const BAR_COLOR: Readonly<Rgba> = { r: 128, g: 128, b: 128, a: 128 };
export const STACK_THUMB_MIN = 16;
export const LIST_THUMB_MIN = 20;

/** The colour of a thumb that is hovered or dragged. */
export function brighten(color: Rgba): Rgba {
  const lift = (channel: number): number => Math.min(255, channel + 40);
  return { r: lift(color.r), g: lift(color.g), b: lift(color.b), a: Math.min(255, color.a * 1.6) };
}

/** The thumb of a draggable scroll bar. Positions run along the viewport, from its top or left. */
export class ScrollBar {
  /** The viewport's length, which is also the track's. */
  trackLength = 0;
  hovered = false;
  /** Where on the thumb the pointer holds it. */
  private grip: number | null = null;

  constructor(
    readonly motion: Motion,
    private readonly minLength: number,
  ) {}

  get visible(): boolean {
    return this.range > 0 && this.range < Infinity && this.trackLength > 0;
  }

  get highlighted(): boolean {
    return this.hovered || this.grip !== null;
  }

  get length(): number {
    const track = this.trackLength;
    return Math.min(track, Math.max(this.minLength, (track * track) / (track + this.range)));
  }

  get start(): number {
    const progress = clamp((this.motion.offset - this.motion.min) / this.range, 0, 1);
    return this.fromStartEdge(progress) * (this.trackLength - this.length);
  }

  colorFrom(resting: Rgba): Rgba {
    return this.highlighted ? brighten(resting) : resting;
  }

  /** A press beside the thumb brings its middle there. */
  beginDrag(position: number): void {
    const grip = position - this.start;
    this.grip = grip >= 0 && grip <= this.length ? grip : this.length / 2;
    this.motion.hold();
    this.dragTo(position);
  }

  dragTo(position: number): void {
    const free = this.trackLength - this.length;
    if (this.grip === null || free <= 0) return;
    this.motion.jumpTo(this.motion.min + this.fromStartEdge((position - this.grip) / free) * this.range);
  }

  endDrag(): void {
    this.grip = null;
    this.motion.release(0);
  }

  private get range(): number {
    return this.motion.max - this.motion.min;
  }

  private fromStartEdge(share: number): number {
    return this.motion.reversed ? 1 - share : share;
  }
}

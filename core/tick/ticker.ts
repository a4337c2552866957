import { clamp } from '../math';
import { walk } from './walker';
import type { Steppable } from './walker';

/** The length of a fixed step, in seconds. */
export const STEP = 1 / 120;

const MAX_FRAME_TIME = 0.25;
/** Keeps rounding from turning the two steps of a 60 fps frame into one and three. */
const STEP_TOLERANCE = 1e-6;

function stepElement(element: Steppable): void {
  element.step?.();
}

/** The driver: turns a host's frames into fixed steps over its roots, in the order added. */
export class Ticker {
  // Replaced, never edited, so that a root may come or go during a step.
  private roots: readonly Steppable[] = [];
  private lastFrameId: number | null = null;
  private dt = 0;
  private alpha = 0;

  get rootCount(): number {
    return this.roots.length;
  }

  add(root: Steppable): void {
    if (this.roots.indexOf(root) < 0) this.roots = this.roots.concat(root);
  }

  remove(root: Steppable): void {
    this.roots = this.roots.filter((other) => other !== root);
  }

  /** Makes the next frame a first frame, which adds no time. For hosts that were paused. */
  restart(): void {
    this.lastFrameId = null;
    this.alpha = 0;
  }

  /** Runs one frame. A repeated `frameId` is ignored, so any number of callers may forward the same frame. */
  advance(frameId: number, dt: number): void {
    if (frameId === this.lastFrameId) return;
    this.dt = this.lastFrameId === null ? 0 : clamp(dt || 0, 0, MAX_FRAME_TIME);
    this.lastFrameId = frameId;

    const due = this.alpha + this.dt / STEP;
    const steps = Math.floor(due + STEP_TOLERANCE);
    this.alpha = due - steps < STEP_TOLERANCE ? 0 : due - steps;
    for (let i = 0; i < steps; i++) this.visitAll(stepElement);
    this.visitAll(this.frameElement);
  }

  private readonly frameElement = (element: Steppable): void => element.frame?.(this.dt, this.alpha);

  private visitAll(visit: (element: Steppable) => void): void {
    const roots = this.roots;
    for (let i = 0; i < roots.length; i++) walk(roots[i], visit);
  }
}

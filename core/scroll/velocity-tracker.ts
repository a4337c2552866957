import { clamp } from '../math';

const CAPACITY = 32;
/** Seconds of movement that a release averages over. */
const WINDOW = 0.1 + 1e-6;
/** A pointer that has rested this long has no speed. */
const REST_TIME = 0.06;
const MAX_SPEED = 15000;

/** A pointer's speed along one axis, from one sample a frame. */
export class VelocityTracker {
  private readonly times = new Float64Array(CAPACITY);
  private readonly positions = new Float64Array(CAPACITY);
  private count = 0;
  private restingFor = 0;

  reset(position: number): void {
    this.times[0] = 0;
    this.positions[0] = position;
    this.count = 1;
    this.restingFor = 0;
  }

  get lastPosition(): number {
    return this.positions[(this.count - 1) % CAPACITY];
  }

  sample(position: number, dt: number): void {
    this.restingFor = position === this.lastPosition ? this.restingFor + dt : 0;
    const slot = this.count % CAPACITY;
    this.times[slot] = this.times[(this.count - 1) % CAPACITY] + dt;
    this.positions[slot] = position;
    this.count++;
  }

  get velocity(): number {
    if (this.count < 2 || this.restingFor >= REST_TIME) return 0;
    const now = this.times[(this.count - 1) % CAPACITY];
    const oldestKept = Math.max(0, this.count - CAPACITY);
    let oldest = this.count - 2;
    while (oldest > oldestKept && now - this.times[(oldest - 1) % CAPACITY] <= WINDOW) oldest--;
    const time = now - this.times[oldest % CAPACITY];
    const distance = this.lastPosition - this.positions[oldest % CAPACITY];
    return time > 0 ? clamp(distance / time, -MAX_SPEED, MAX_SPEED) : 0;
  }
}

interface Step {
  duration: number;
  /** Called as the step begins. Returns what applies a progress from 0 to 1. */
  begin(): (progress: number) => void;
}

const playing = new Set<Tween>();

function mix(from: any, to: any, progress: number): any {
  if (typeof from === 'number') return from + (to - from) * progress;
  const mixed = from.clone();
  for (const key of Object.keys(to)) mixed[key] = mix(from[key], to[key], progress);
  return mixed;
}

/** Every easing is linear here. */
export class Tween {
  private readonly steps: Step[] = [];
  private index = 0;
  /** Null until the first frame, which the engine does not count. */
  private elapsed: number | null = null;
  private apply: ((progress: number) => void) | null = null;

  constructor(private readonly target: any) {}

  static stopAllByTarget(target: unknown): void {
    playing.forEach((each) => each.target === target && each.stop());
  }

  to(duration: number, goals: object): this {
    const begin = () => {
      const starts = Object.keys(goals).map((key) => ({ key, from: mix(this.target[key], goals[key], 0) }));
      return (progress: number) =>
        starts.forEach(({ key, from }) => (this.target[key] = mix(from, goals[key], progress)));
    };
    this.steps.push({ duration, begin });
    return this;
  }

  delay(duration: number) {
    return this.to(duration, {});
  }

  call(callback: () => void): this {
    this.steps.push({ duration: 0, begin: () => () => callback() });
    return this;
  }

  start(): this {
    playing.add(this);
    return Object.assign(this, { index: 0, elapsed: null, apply: null });
  }

  stop(): this {
    playing.delete(this);
    return this;
  }

  advance(dt: number): void {
    this.elapsed = this.elapsed === null ? 0 : this.elapsed + dt;
    for (; this.index < this.steps.length && this.target.isValid !== false; this.index++) {
      const { duration, begin } = this.steps[this.index];
      this.apply ??= begin();
      this.apply(this.elapsed < duration ? this.elapsed / duration : 1);
      if (this.elapsed < duration) return;
      this.elapsed -= duration;
      this.apply = null;
    }
    this.stop();
  }
}

export const tween = (target: unknown = {}) => new Tween(target);
export const stepTweens = (dt: number) => Array.from(playing).forEach((each) => each.advance(dt));

/** What a runtime offers to the work that it runs. */
export interface Probe {
  /** Milliseconds of CPU used so far. */
  cpuTime(): Promise<number> | number;
}

/** One entrant's turn, set up and ready to be timed. */
export interface Turn {
  step(): unknown;
  end?(): void;
}

export interface Contest {
  entrants: Record<string, () => Turn | Promise<Turn>>;
  /** How long a turn repeats its step, in milliseconds. With 0 the step runs once, and may be async. */
  turnTime: number;
  /** The least number of steps in a turn, however long they take. */
  steps?: number;
  rounds?: number;
}

export interface Timing {
  /** CPU milliseconds a step: the median of the turns. */
  median: number;
  /** Wall-clock milliseconds, over the steps of all turns. */
  p99: number;
}

export type Timings = Record<string, Timing>;

const ROUNDS = 5;
/** Steps shorter than this are timed in batches, as reading the clock would outweigh them. */
const SHORTEST_SAMPLE = 0.03;

function percentile(values: number[], share: number): number {
  return values.slice().sort((a, b) => a - b)[Math.floor(values.length * share)];
}

/** Returns the number of steps made. */
async function play(turn: Turn, { turnTime, steps: least = 1 }: Contest, samples: number[]): Promise<number> {
  let before = performance.now();
  const deadline = before + turnTime;
  let steps = 0;
  let batch = 1;
  do {
    if (turnTime === 0) await turn.step();
    else for (let i = 0; i < batch; i++) turn.step();
    const now = performance.now();
    samples.push((now - before) / batch);
    steps += batch;
    if (now - before < SHORTEST_SAMPLE) batch *= 2;
    before = now;
  } while (before < deadline || steps < least);
  return steps;
}

/** Entrants take turns, so that a slow spell of the machine hits them all. The first round only warms up. */
export async function hold(contest: Contest, probe: Probe): Promise<Timings> {
  const { entrants, rounds = ROUNDS } = contest;
  const records = Object.keys(entrants).map((name) => ({
    name,
    means: [] as number[],
    samples: [] as number[],
  }));
  for (let round = 0; round <= rounds; round++) {
    // Each turn inherits the caches and the garbage of the one before, so the order alternates.
    for (const { name, means, samples } of round % 2 === 0 ? records : [...records].reverse()) {
      const turn = await entrants[name]();
      const before = await probe.cpuTime();
      const steps = await play(turn, contest, round > 0 ? samples : []);
      if (round > 0) means.push(((await probe.cpuTime()) - before) / steps);
      turn.end?.();
    }
  }
  return Object.fromEntries(
    records.map(({ name, means, samples }) => [
      name,
      { median: percentile(means, 0.5), p99: percentile(samples, 0.99) },
    ]),
  );
}

export async function holdAll(
  contests: Record<string, Contest>,
  probe: Probe,
): Promise<Record<string, Timings>> {
  const results: Record<string, Timings> = {};
  for (const name of Object.keys(contests)) results[name] = await hold(contests[name], probe);
  return results;
}

export function mapValues<From, To>(
  object: Record<string, From>,
  change: (value: From, key: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));
}

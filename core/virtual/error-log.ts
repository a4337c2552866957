import { GlideError } from '../errors';

/** Enough to show a fault, without one line for each of a million rows. */
const MAX_REPORTS = 100;

/** Reports what goes wrong during a frame, where there is no caller to throw to. Each fault is reported once. */
export class ErrorLog {
  private readonly seen = new Set<string>();

  constructor(private readonly output: (error: Error) => void) {}

  report(error: Error): void {
    if (this.seen.size >= MAX_REPORTS || this.seen.has(error.message)) return;
    this.seen.add(error.message);
    this.output(error);
  }

  /** Reports what the user's callback `name` threw. */
  callbackThrew(name: string, index: number | null, thrown: unknown): void {
    if (thrown instanceof GlideError) return this.report(thrown);
    const cause = thrown instanceof Error ? thrown.message : String(thrown);
    const error = new GlideError(`${name} threw${index === null ? '' : ` for index ${index}`}: ${cause}`);
    if (thrown instanceof Error) error.stack = `${error.message}\n${thrown.stack}`;
    this.report(error);
  }

  clear(): void {
    this.seen.clear();
  }
}

import { Bounds } from './bounds';

/** One thing that a row draws. Parts with the same `texture` and `material` can share a draw call. */
export interface DrawPart<Part> {
  readonly bounds: Bounds;
  readonly texture: unknown;
  readonly material: unknown;
  /** Written by `DrawOrder`: the run that the part is drawn in, and the part drawn after it in that run. */
  run: number;
  next: Part | null;
}

/**
 * Gathers the parts of rows into few runs, a draw call each. Parts are added in the order that the host
 * would draw them in. Two that overlap always keep that order, so the picture cannot change.
 */
export class DrawOrder<Part extends DrawPart<Part>> {
  runCount = 0;

  // The arrays keep their length between plans, so that planning allocates nothing.
  private readonly parts: Part[] = [];
  private readonly runHeads: Part[] = [];
  private readonly runTails: Part[] = [];
  private readonly rowBounds: Bounds[] = [];
  private readonly rowStarts: number[] = [0];
  private readonly rowsBelow: number[] = [];
  private partCount = 0;
  private rowCount = 0;

  /** The first part of a run; the others follow through `next`. */
  head(run: number): Part {
    return this.runHeads[run];
  }

  reset(): void {
    this.runCount = this.partCount = this.rowCount = 0;
  }

  add(part: Part): void {
    this.parts[this.partCount++] = part;
  }

  /** Places the parts added since the last row ended. */
  endRow(): void {
    const { parts, rowStarts, rowsBelow } = this;
    const start = rowStarts[this.rowCount];
    const end = this.partCount;
    if (start === end) return;
    const belowCount = this.findRowsBelow(start, end);
    for (let index = start; index < end; index++) {
      const part = parts[index];
      let earliest = this.earliestRun(part, start, index, 0);
      for (let below = 0; below < belowCount; below++) {
        const row = rowsBelow[below];
        earliest = this.earliestRun(part, rowStarts[row], rowStarts[row + 1], earliest);
      }
      this.place(part, earliest);
    }
    rowStarts[++this.rowCount] = end;
  }

  /** Lists in `rowsBelow` the earlier rows that the new one overlaps: in most lists, none. */
  private findRowsBelow(start: number, end: number): number {
    const { parts, rowBounds, rowCount } = this;
    if (rowCount === rowBounds.length) rowBounds.push(new Bounds());
    const bounds = rowBounds[rowCount];
    bounds.clear();
    for (let index = start; index < end; index++) bounds.add(parts[index].bounds);
    let count = 0;
    for (let row = 0; row < rowCount; row++) {
      if (bounds.overlaps(rowBounds[row])) this.rowsBelow[count++] = row;
    }
    return count;
  }

  /** Raises `earliest` to the last run in which one of the given parts lies under `part`. */
  private earliestRun(part: Part, start: number, end: number, earliest: number): number {
    for (let index = end - 1; index >= start; index--) {
      const under = this.parts[index];
      if (under.run > earliest && under.bounds.overlaps(part.bounds)) earliest = under.run;
    }
    return earliest;
  }

  private place(part: Part, earliest: number): void {
    const { runHeads, runTails, runCount } = this;
    const { texture, material } = part;
    let run = earliest;
    while (run < runCount && (runHeads[run].texture !== texture || runHeads[run].material !== material))
      run++;
    if (run === runCount) runHeads[this.runCount++] = part;
    else runTails[run].next = part;
    runTails[run] = part;
    part.run = run;
    part.next = null;
  }
}

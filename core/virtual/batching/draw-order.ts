import { Bounds } from './bounds';

/** One thing that a row draws. Parts with the same `texture` and `material` can share a draw call. */
export interface DrawPart<Part> {
  readonly bounds: Bounds;
  readonly texture: unknown;
  readonly material: unknown;
  /** Written by `DrawOrder`: the run that the part is drawn in, and the part drawn after it in that run. */
  run: DrawRun<Part> | null;
  next: Part | null;
}

/** Parts that are drawn in one call. */
export interface DrawRun<Part> {
  index: number;
  head: Part;
  tail: Part;
}

/**
 * Gathers the parts of rows into few runs. Parts are added in the order that the host would draw them in.
 * Two that overlap always keep that order, so the picture cannot change.
 */
export class DrawOrder<Part extends DrawPart<Part>> {
  runCount = 0;

  // The arrays keep their length between plans, so that planning allocates nothing.
  private readonly parts: Part[] = [];
  private readonly runs: DrawRun<Part>[] = [];
  private readonly rowBounds: Bounds[] = [];
  private readonly rowStarts: number[] = [0];
  private readonly rowsBelow: number[] = [];
  private partCount = 0;
  private rowCount = 0;

  /** The first part of a run; the others follow through `next`. */
  head(run: number): Part {
    return this.runs[run].head;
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
    // A new run goes straight after the row's others, so that the rest of the row can join later runs.
    let latest = belowCount > 0 ? this.runCount - 1 : -1;
    for (let index = start; index < end; index++) {
      const part = parts[index];
      let earliest = this.earliestRun(part, start, index, 0);
      for (let below = 0; below < belowCount; below++) {
        const row = rowsBelow[below];
        earliest = this.earliestRun(part, rowStarts[row], rowStarts[row + 1], earliest);
      }
      part.next = null;
      const run = (part.run = this.join(part, earliest) ?? this.insertRun(part, latest + 1));
      if (run.index > latest) latest = run.index;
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
    for (let at = end - 1; at >= start; at--) {
      const { run, bounds } = this.parts[at];
      const { index } = run as DrawRun<Part>;
      if (index > earliest && bounds.overlaps(part.bounds)) earliest = index;
    }
    return earliest;
  }

  private join(part: Part, earliest: number): DrawRun<Part> | null {
    const { runs, runCount } = this;
    const { texture, material } = part;
    for (let index = earliest; index < runCount; index++) {
      const run = runs[index];
      if (run.head.texture !== texture || run.head.material !== material) continue;
      run.tail.next = part;
      run.tail = part;
      return run;
    }
    return null;
  }

  private insertRun(part: Part, index: number): DrawRun<Part> {
    const { runs } = this;
    const run = runs[this.runCount] ?? { index, head: part, tail: part };
    for (let at = this.runCount++; at > index; at--) (runs[at] = runs[at - 1]).index = at;
    run.index = index;
    run.head = run.tail = part;
    return (runs[index] = run);
  }
}

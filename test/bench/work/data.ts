export const VIEWPORT = { width: 560, height: 900 };
export const ROW_HEIGHT = 100;
export const PREPENDED = 20;

export const counted = (count: number) => count.toLocaleString('en-US');

/** From 60 to 140, without a pattern that a list could use. */
export function variedSize(id: number): number {
  return 60 + ((Math.imul(id, 0x9e3779b1) >>> 16) % 81);
}

/** Items that exist only as a formula, so that making them costs no entrant anything. */
export class Items {
  /** The id of the first item: prepending lowers it. */
  firstId = 0;
  private grownId = NaN;

  constructor(
    public count: number,
    readonly varied = true,
  ) {}

  readonly idOf = (index: number) => this.firstId + index;

  readonly sizeOf = (index: number) => {
    const id = this.firstId + index;
    return variedSize(id) + (id === this.grownId ? 30 : 0);
  };

  /** Grows an item, or shrinks it back. */
  resize(index: number): void {
    this.grownId = Number.isNaN(this.grownId) ? this.idOf(index) : NaN;
  }

  prepend(): void {
    this.firstId -= PREPENDED;
    this.count += PREPENDED;
  }
}

/** Returns the distance of each next step: onwards for `span` pixels, then back. */
export function toAndFro(speed: number, span: number): () => number {
  const stepsEachWay = Math.floor(span / Math.abs(speed));
  let step = 0;
  return () => (Math.floor(step++ / stepsEachWay) % 2 === 0 ? speed : -speed);
}

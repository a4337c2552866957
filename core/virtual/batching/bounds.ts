/** Rounding noise between edges that are meant to touch. */
const TOUCH = 1e-6;

/** An axis-aligned box, which may also be empty or cover the whole plane. */
export class Bounds {
  minX = Infinity;
  minY = Infinity;
  maxX = -Infinity;
  maxY = -Infinity;

  set(minX: number, minY: number, maxX: number, maxY: number): void {
    this.minX = minX;
    this.minY = minY;
    this.maxX = maxX;
    this.maxY = maxY;
  }

  clear(): void {
    this.set(Infinity, Infinity, -Infinity, -Infinity);
  }

  /** For what could draw anywhere. */
  coverAll(): void {
    this.set(-Infinity, -Infinity, Infinity, Infinity);
  }

  addPoint(x: number, y: number): void {
    if (x < this.minX) this.minX = x;
    if (x > this.maxX) this.maxX = x;
    if (y < this.minY) this.minY = y;
    if (y > this.maxY) this.maxY = y;
  }

  add(other: Bounds): void {
    if (other.minX < this.minX) this.minX = other.minX;
    if (other.maxX > this.maxX) this.maxX = other.maxX;
    if (other.minY < this.minY) this.minY = other.minY;
    if (other.maxY > this.maxY) this.maxY = other.maxY;
  }

  /** Boxes that only share an edge do not overlap. */
  overlaps(other: Bounds): boolean {
    return (
      other.maxY - this.minY > TOUCH &&
      this.maxY - other.minY > TOUCH &&
      other.maxX - this.minX > TOUCH &&
      this.maxX - other.minX > TOUCH
    );
  }
}

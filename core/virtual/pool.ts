/** Spare objects of one kind. The last one released is the next one acquired. */
export class Pool<T> {
  /** How many objects exist, spare or in use. */
  created = 0;
  // Emptied slots stay, since an array that shrinks to nothing allocates when it grows again.
  private readonly slots: (T | null)[] = [];
  private spares = 0;

  constructor(private readonly create: () => T) {}

  get spareCount(): number {
    return this.spares;
  }

  acquire(): T {
    if (this.spares === 0) this.grow();
    const item = this.slots[--this.spares] as T;
    this.slots[this.spares] = null;
    return item;
  }

  release(item: T): void {
    this.slots[this.spares++] = item;
  }

  /** Creates one spare. */
  grow(): void {
    this.release(this.create());
    this.created++;
  }

  /** Gives up every spare. */
  drain(destroy: (item: T) => void): void {
    this.created -= this.spares;
    while (this.spares > 0) destroy(this.acquire());
  }
}

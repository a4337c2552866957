import type { Node } from 'cc';

const recyclings = new WeakMap<Node, number>();

/** A list has taken `row` from its item. It may show another before it is ever hidden. */
export function noteRecycled(row: Node): void {
  recyclings.set(row, (recyclings.get(row) ?? 0) + 1);
}

/** Returns a test of whether `node`, or a row that holds it, has been recycled since this call. */
export function watchRecycling(node: Node): () => boolean {
  const before = recyclings.get(node);
  const holderWasRecycled = node.parent ? watchRecycling(node.parent) : null;
  return () => recyclings.get(node) !== before || holderWasRecycled?.() === true;
}

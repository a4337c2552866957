import type { Axis } from './axis';

/** Something that a finger can scroll. Distances and speeds are the finger's, y-down. */
export interface DragTarget {
  /** Whether a finger is on it already. */
  readonly held: boolean;
  scrolls(axis: Axis): boolean;
  /** How far the finger can go towards `direction` (1 or -1) before the content meets its edge. */
  room(axis: Axis, direction: number): number;
  /** How far the finger has taken the content past an edge. */
  overscroll(axis: Axis): number;
  /** Whether overscroll has a meaning here, such as pull to refresh. */
  pulls(axis: Axis): boolean;
  /** A finger has landed. Returns true if that stopped visible motion. */
  hold(): boolean;
  dragBy(axis: Axis, delta: number): void;
  release(velocityX: number, velocityY: number): void;
}

/**
 * Shares one movement among nested targets, innermost first: each takes what it has room for and hands
 * the rest outwards. Returns the last one that moved.
 */
export function shareDrag(chain: readonly DragTarget[], axis: Axis, delta: number): DragTarget | null {
  const direction = Math.sign(delta);
  let left = Math.abs(delta);
  let moved: DragTarget | null = null;
  let stretches: DragTarget | null = null;

  for (let i = 0; i < chain.length; i++) {
    const overscroll = chain[i].overscroll(axis);
    if (overscroll === 0) continue;
    const share = overscroll * direction > 0 ? left : Math.min(left, Math.abs(overscroll));
    moved = chain[i];
    moved.dragBy(axis, share * direction);
    left -= share;
  }

  for (let i = 0; i < chain.length && left > 0; i++) {
    const target = chain[i];
    if (!target.scrolls(axis)) continue;
    if (!stretches?.pulls(axis)) stretches = target;
    const share = Math.min(left, target.room(axis, direction));
    if (share <= 0) continue;
    moved = target;
    moved.dragBy(axis, share * direction);
    left -= share;
  }

  if (left === 0 || !stretches) return moved;
  stretches.dragBy(axis, left * direction);
  return stretches;
}

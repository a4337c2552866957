import type { DisplayItem } from './display-list';
import type { LayoutElement } from './element';

export interface HitEntry<T> {
  readonly target: T;
  readonly name: string;
  /** Whether it would take a pointer if nothing lay above it. */
  readonly listens: boolean;
  /** A remark for the reader, such as "draws nothing". */
  readonly note: string;
}

export interface HitReport<T> {
  /** Everything under the point, top first. */
  readonly under: readonly HitEntry<T>[];
  readonly taker: T | null;
  /** The same in words, one line each. */
  readonly text: string;
}

export function reportHit<T>(x: number, y: number, under: readonly HitEntry<T>[]): HitReport<T> {
  const taker = under.find((entry) => entry.listens);
  const lines = under.map((entry) => {
    const role = entry === taker ? 'takes it' : entry.listens ? 'covered' : 'lets it through';
    return `  ${entry.name}: ${role}${entry.note && ` (${entry.note})`}`;
  });
  const text = [`(${x}, ${y}) goes to ${taker ? taker.name : 'nothing'}`].concat(lines).join('\n');
  return { under, taker: taker ? taker.target : null, text };
}

export function takesPointer(item: DisplayItem): boolean {
  return item.bar !== null || item.element.style.hittable;
}

export function describeItem(item: DisplayItem): HitEntry<LayoutElement> {
  const { element, bar } = item;
  const name = element.id ?? `an unnamed ${element.style.type} element`;
  const note = bar ? 'its scroll bar' : `layer ${item.rank.layer}`;
  return { target: element, name, listens: takesPointer(item), note };
}

import { error, EventHandler } from 'cc';
import type { Node } from 'cc';

/** Calls an event's inspector handlers, then its listeners on `node`. One that throws is logged, and the frame goes on. */
export function emitEvent(
  node: Node,
  type: string,
  handlers: EventHandler[],
  first?: unknown,
  second?: unknown,
): void {
  if (!node?.isValid) return;
  try {
    if (handlers.length > 0) {
      // The engine appends customEventData, so absent arguments must be left out.
      const args = [first, second].slice(0, second !== undefined ? 2 : first !== undefined ? 1 : 0);
      EventHandler.emitEvents(handlers, ...args);
    }
    node.emit(type, first, second);
  } catch (thrown) {
    error(thrown);
  }
}

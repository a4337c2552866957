import type { ListSettings } from '../list-settings';

/** The conflict of every feature that needs the list to have ends. */
export function loopConflict(settings: Readonly<ListSettings>): string | null {
  return settings.loop ? 'loop' : null;
}

/** Which features draw over which. Ordinary rows are at 0. */
export const DEPTH = { leaving: -1, sticky: 1, pinned: 2, dragged: 3 };

import { EventTarget } from './event-target';

export class Game extends EventTarget {
  static readonly EVENT_HIDE = 'game_on_hide';
  static readonly EVENT_SHOW = 'game_on_show';
  static readonly EVENT_LOW_MEMORY = 'game_on_low_memory';
}

export const game = new Game();

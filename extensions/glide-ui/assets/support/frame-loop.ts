import { Director, director, error, Game, game } from 'cc';
import { Ticker } from '../core/index';

/** Work that has to be done before the frame is drawn. */
export interface LayoutJob {
  layoutNow(): void;
}

/** Jobs that ask for each other this often in one frame are feeding back; the rest waits for the next. */
const MAX_ROUNDS = 16;

/** The one fixed-step driver of all components. */
export const ticker = new Ticker();

// Slots are reused, since this runs in every frame of a scroll.
const queue: (LayoutJob | null)[] = [];
let next = 0;
let end = 0;
let listening = false;

/** Call from `update`. The first call in a frame steps everything, and the others do nothing. */
export function advanceFrame(dt: number): void {
  listen();
  ticker.advance(director.getTotalFrames(), dt);
}

/** Runs `job` before this frame is drawn, after the engine's Widgets and Layouts. */
export function requestLayout(job: LayoutJob): void {
  if (queue.indexOf(job, next) < 0) queue[end++] = job;
  listen();
}

function listen(): void {
  if (listening) return;
  listening = true;
  director.on(Director.EVENT_BEFORE_DRAW, runJobs);
  // The first frame after a pause may carry the pause as its time.
  game.on(Game.EVENT_SHOW, () => ticker.restart());
}

function runJobs(): void {
  for (let round = 0; round < MAX_ROUNDS && next < end; round++) {
    for (const roundEnd = end; next < roundEnd;) {
      const job = queue[next] as LayoutJob;
      queue[next++] = null;
      try {
        job.layoutNow();
      } catch (thrown) {
        error(thrown);
      }
    }
  }
  queue.copyWithin(0, next, end).fill(null, end - next, end);
  end -= next;
  next = 0;
}

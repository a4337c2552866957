import { Director, director, error, Game, game } from 'cc';
import { Ticker } from '../core/index';

/** Work that has to be done before the frame is drawn. */
export interface LayoutJob {
  layoutNow(): void;
}

/** A job that nobody may be there to request: the director is paused, or another job has changed it. */
export interface WatchedJob extends LayoutJob {
  readonly isBehind: boolean;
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
let watched: readonly WatchedJob[] = [];
let lastAdvanced = 0;

/** Call from `update`. The first call in a frame steps everything, and the others do nothing. */
export function advanceFrame(dt: number): void {
  listen();
  lastAdvanced = director.getTotalFrames();
  ticker.advance(lastAdvanced, dt);
}

/** Whether frames are drawn but not advanced, as after `director.pause()`. */
export function isPaused(): boolean {
  return director.getTotalFrames() > lastAdvanced + 1;
}

/** Runs `job` before this frame is drawn, after the engine's Widgets and Layouts. */
export function requestLayout(job: LayoutJob): void {
  if (queue.indexOf(job, next) < 0) queue[end++] = job;
  listen();
}

export function watchLayout(job: WatchedJob): void {
  watched = watched.concat(job);
  listen();
}

export function unwatchLayout(job: WatchedJob): void {
  watched = watched.filter((other) => other !== job);
}

function listen(): void {
  if (listening) return;
  listening = true;
  director.on(Director.EVENT_BEFORE_DRAW, runJobs);
  // The first frame after a pause may carry the pause as its time.
  game.on(Game.EVENT_SHOW, () => ticker.restart());
}

function hasJobs(): boolean {
  if (next < end) return true;
  for (let i = 0; i < watched.length; i++) if (watched[i].isBehind) requestLayout(watched[i]);
  return next < end;
}

function runJobs(): void {
  for (let round = 0; round < MAX_ROUNDS && hasJobs(); round++) {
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
  if (next < end) queue.copyWithin(0, next, end).fill(null, end - next, end);
  end -= next;
  next = 0;
}

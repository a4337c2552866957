import { Director, director, Game, game, view } from 'cc';
import { layoutQueue } from '../layout/layout-queue';
import { requestLayout } from '../support/frame-loop';
import { readScreen } from './screen-report';
import type { ScreenReport } from './screen-report';

export interface ScreenFollower {
  /** Returns whether that changed anything. */
  followScreen(report: ScreenReport): boolean;
}

/** An incomplete report is asked for again after 1, 2, 4... frames, up to this many. */
const LAST_RETRY = 256;
/** Each round settles one more level of followers inside followers. */
const MAX_ROUNDS = 8;

/** Shows followers the screen once a frame, after layout, since any of their ancestors may have moved. */
class ScreenWatch {
  private readonly followers = new Set<ScreenFollower>();
  private report: ScreenReport | null = null;
  private reportAge = 0;

  add(follower: ScreenFollower): void {
    if (this.followers.size === 0) this.listen('on');
    this.followers.add(follower);
    requestLayout(this);
  }

  remove(follower: ScreenFollower): void {
    if (this.followers.delete(follower) && this.followers.size === 0) this.listen('off');
  }

  layoutNow(): void {
    const report = (this.report = this.report ?? readScreen());
    for (let round = 0, changed = true; changed && round < MAX_ROUNDS; round++) {
      changed = false;
      layoutQueue.layoutNow();
      this.followers.forEach((follower) => (changed = follower.followScreen(report) || changed));
    }
  }

  private listen(method: 'on' | 'off'): void {
    this.forget();
    director[method](Director.EVENT_AFTER_UPDATE, this.onFrame, this);
    game[method](Game.EVENT_SHOW, this.forget, this);
    view[method]('canvas-resize', this.forget, this);
    view[method]('design-resolution-changed', this.forget, this);
  }

  private forget(): void {
    this.report = null;
    this.reportAge = 0;
  }

  private onFrame(): void {
    const age = ++this.reportAge;
    const isRetryFrame = age <= LAST_RETRY && (age & (age - 1)) === 0;
    if (isRetryFrame && !this.report?.complete) this.report = null;
    requestLayout(this);
  }
}

export const screenWatch = new ScreenWatch();

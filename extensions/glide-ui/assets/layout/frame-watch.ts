import { director, Director } from 'cc';

/** Looks at some things once a frame, for changes that the engine has no event for. Idle while it has none. */
export class FrameWatch<T> {
  private readonly watched = new Set<T>();

  constructor(private readonly check: (subject: T) => void) {}

  set(subject: T, watching: boolean): void {
    const wasIdle = this.watched.size === 0;
    if (watching) this.watched.add(subject);
    else this.watched.delete(subject);
    if (wasIdle === (this.watched.size === 0)) return;
    if (wasIdle) director.on(Director.EVENT_AFTER_UPDATE, this.checkAll, this);
    else director.off(Director.EVENT_AFTER_UPDATE, this.checkAll, this);
  }

  private checkAll(): void {
    this.watched.forEach(this.check);
  }
}

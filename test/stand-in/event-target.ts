interface Listener {
  type: string;
  callback: (...args: any[]) => void;
  target: unknown;
  once: boolean;
}

export class EventTarget {
  private listeners: Listener[] = [];

  on(type: string, callback: Listener['callback'], target?: unknown, once = false) {
    if (!this.hasEventListener(type, callback, target)) this.listeners.push({ type, callback, target, once });
    return callback;
  }

  once(type: string, callback: Listener['callback'], target?: unknown) {
    return this.on(type, callback, target, true);
  }

  off(type: string, callback?: Listener['callback'], target?: unknown): void {
    this.listeners = this.listeners.filter((listener) => !matches(listener, type, callback, target));
  }

  targetOff(target: unknown): void {
    this.listeners = this.listeners.filter((listener) => listener.target !== target);
  }

  hasEventListener(type: string, callback?: Listener['callback'], target?: unknown): boolean {
    return this.listeners.some((listener) => matches(listener, type, callback, target));
  }

  emit(type: string, ...args: unknown[]): void {
    for (const listener of this.listeners.filter((each) => each.type === type)) {
      if (!this.listeners.includes(listener)) continue;
      const target = listener.target as { isValid?: boolean } | undefined;
      const isDead = target?.isValid === false;
      if (listener.once || isDead) this.off(type, listener.callback, target);
      if (!isDead) listener.callback.apply(target, args);
    }
  }
}

function matches(listener: Listener, type: string, callback?: unknown, target?: unknown): boolean {
  return (
    listener.type === type && (!callback || (listener.callback === callback && listener.target === target))
  );
}

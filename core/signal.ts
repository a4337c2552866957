type Listener<A, B> = (first: A, second: B) => void;

/** One event with up to two arguments. Emitting allocates nothing. */
export class Signal<A = void, B = void> {
  // Replaced, never edited, so that a listener may subscribe or leave during an emit.
  private listeners: readonly Listener<A, B>[] = [];

  /** Returns the function that unsubscribes. */
  on(listener: Listener<A, B>): () => void {
    this.listeners = this.listeners.concat(listener);
    return () => {
      this.listeners = this.listeners.filter((other) => other !== listener);
    };
  }

  emit(first: A, second: B): void {
    const listeners = this.listeners;
    for (let i = 0; i < listeners.length; i++) listeners[i](first, second);
  }
}

export const error = (...parts: unknown[]) => console.error(...parts);
export const warn = (...parts: unknown[]) => console.warn(...parts);

/** Runs user code as the engine's loops do: what it throws is logged, and the loop goes on. */
export function guarded(run: () => void): void {
  try {
    run();
  } catch (thrown) {
    error(thrown);
  }
}

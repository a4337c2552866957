const errors: string[] = [];

// The engine binds console.error as it starts, so this module is imported before 'cc'.
console.error = (...parts: unknown[]) => void errors.push(parts.map(describe).join(' '));
// With a listener present, Vitest hands an uncaught error to console.error instead of failing the whole run.
window.addEventListener('error', () => {});

function describe(part: unknown): string {
  return part instanceof Error ? (part.stack ?? String(part)) : String(part);
}

export function takeErrors(): string[] {
  return errors.splice(0);
}

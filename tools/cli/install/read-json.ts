import { readFileSync } from 'node:fs';

/** Null when the text is not JSON. A byte order mark is allowed. */
export function readJson<T>(path: string): Partial<T> | null {
  const text = new TextDecoder().decode(readFileSync(path));
  try {
    return JSON.parse(text) as Partial<T> | null;
  } catch {
    return null;
  }
}

/** Every error that Glide UI raises for bad input or a wrong set-up. */
export class GlideError extends Error {
  constructor(message: string) {
    super(`Glide UI: ${message}`);
    // Creator compiles classes to ES5, which loses the prototype of a built-in's subclass.
    Object.setPrototypeOf(this, GlideError.prototype);
    this.name = 'GlideError';
  }
}

export function describeValue(value: unknown): string {
  return typeof value === 'string' ? JSON.stringify(value) : String(value);
}

export function badValue(name: string, expected: string, value: unknown): GlideError {
  return new GlideError(`${name} must be ${expected}, but is ${describeValue(value)}.`);
}

export function checkFinite(name: string, value: number): number {
  if (!Number.isFinite(value)) throw badValue(name, 'a finite number', value);
  return value;
}

export function checkNonNegative(name: string, value: number): number {
  if (!Number.isFinite(value) || value < 0) throw badValue(name, 'a finite number, 0 or more', value);
  return value;
}

export function checkWhole(name: string, value: number): number {
  if (!Number.isInteger(value) || value < 0) throw badValue(name, 'a whole number, 0 or more', value);
  return value;
}

export function checkOneOf<T>(name: string, value: T, choices: readonly T[]): T {
  if (choices.indexOf(value) < 0)
    throw badValue(name, `one of ${choices.map(describeValue).join(', ')}`, value);
  return value;
}

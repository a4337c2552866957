import { describeValue, GlideError } from '../errors';

const QUOTE_LENGTH = 60;

/** Shows any JSON value briefly, however large or deep it is. */
export function quote(value: unknown): string {
  if (value === undefined) return 'missing';
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'object' && value !== null) return 'an object';
  const long = typeof value === 'string' && value.length > QUOTE_LENGTH;
  return describeValue(long ? `${(value as string).slice(0, QUOTE_LENGTH)}...` : value);
}

export function nodeName(id: string): string {
  return `node ${quote(id)}`;
}

export function fieldError(owner: string, field: string, problem: string): GlideError {
  return new GlideError(`${owner}, field ${quote(field)}: ${problem}`);
}

export function wrongValue(owner: string, field: string, expected: string, value: unknown): GlideError {
  return fieldError(owner, field, `must be ${expected}, but is ${quote(value)}.`);
}

/** How many letters are left in the longer name once the start and the end that they share are taken off. */
function difference(a: string, b: string): number {
  const shorter = Math.min(a.length, b.length);
  let head = 0;
  let tail = 0;
  while (head < shorter && a[head] === b[head]) head++;
  while (head + tail < shorter && a[a.length - 1 - tail] === b[b.length - 1 - tail]) tail++;
  return Math.max(a.length, b.length) - head - tail;
}

const OTHER_SPELLINGS: Readonly<Record<string, string>> = {
  x: 'offsetx',
  y: 'offsety',
  name: 'id',
  gap: 'spacing',
  color: 'background',
  children: 'parent',
};

/** ' Did you mean "..."?' for the known name that is a slip of the keys away, or else nothing. */
export function suggest(name: string, known: readonly string[]): string {
  const typed = name.toLowerCase();
  const meant = OTHER_SPELLINGS[typed] ?? typed.replace(/(w)idth$|(h)eight$/, '$1$2');
  let best = known.find((candidate) => candidate.toLowerCase() === meant);
  let least = best ? 0 : Math.min(3, name.length);
  known.forEach((candidate) => {
    const distance = difference(typed, candidate.toLowerCase());
    if (distance >= least) return;
    best = candidate;
    least = distance;
  });
  return best ? ` Did you mean ${quote(best)}?` : '';
}

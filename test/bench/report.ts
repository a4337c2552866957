/** What a suite adds to docs/performance.md. */
export interface Report {
  markdown: string;
  /** The page's chart, as SVG. */
  chart?: string;
}

export function table(header: string[], rows: string[][]): string {
  const rule = header.map((_, column) => (column === 0 ? '---' : '--:'));
  return [header, rule, ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

export function figure(value: number, digits = 2): string {
  return value.toLocaleString('en-US', { maximumSignificantDigits: digits });
}

export function duration(milliseconds: number): string {
  return milliseconds < 0.1 ? `${figure(milliseconds * 1000)} µs` : `${figure(milliseconds)} ms`;
}

/** How many times faster `ours` is. */
export function lead(ours: number, theirs: number): string {
  return `${figure(theirs / ours)}x`;
}

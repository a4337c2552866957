import type { Timings } from '../contest';
import { duration, lead, table, type Report } from '../report';
import { inNode, MODES } from '../runtimes';

/** The lead that is aimed for at 1,000,000 rows. */
function target(work: string): string {
  if (!work.includes('1,000,000')) return '';
  return work.startsWith('Scroll') ? '3x' : '100x';
}

export async function core(): Promise<Report> {
  const runs: Record<string, Timings>[] = [];
  for (const mode of MODES) runs.push(await inNode('core.ts', 'timings', mode));
  const header = MODES.flatMap((mode) => [`Glide, ${mode}`, 'TanStack', 'Lead']);
  const rows = Object.keys(runs[0]).map((name) => [
    name,
    ...runs.flatMap(({ [name]: { Glide, TanStack } }) => [
      duration(Glide.median),
      duration(TanStack.median),
      `**${lead(Glide.median, TanStack.median)}**`,
    ]),
    target(name),
  ]);
  return { markdown: table(['', ...header, 'Target'], rows) };
}

import type { Timings } from '../contest';
import { duration, lead, table, type Report } from '../report';
import { inNode, MODES } from '../runtimes';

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
  ]);
  return { markdown: table(['', ...header], rows) };
}

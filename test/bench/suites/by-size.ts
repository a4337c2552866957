import type { Timings } from '../contest';
import { duration, table, type Report } from '../report';
import { inNode, MODES } from '../runtimes';

export async function canvas(): Promise<Report> {
  const runs: Record<string, Timings>[] = [];
  for (const mode of MODES) runs.push(await inNode('canvas.ts', 'timings', mode));
  const rows = Object.entries(runs[0]).map(([name, timings]) => [
    name,
    Object.keys(timings)
      .map((count) => Number(count).toLocaleString('en-US'))
      .join(' / '),
    ...runs.map((run) =>
      Object.values(run[name])
        .map(({ median }) => duration(median))
        .join(' / '),
    ),
  ]);
  return { markdown: table(['Script time, without rasterising', 'Items', ...MODES], rows) };
}

import type { WebBuild } from '../../harness/web-builds';
import type { Timings } from '../contest';
import { duration, table, type Report } from '../report';
import { inEngine, inNode, MODES, type Mode } from '../runtimes';

/** For work that has no peer: the entrants of its contests are sizes. */
async function bySize(
  header: string[],
  measure: (mode: Mode) => Promise<Record<string, Timings>>,
): Promise<Report> {
  const runs: Record<string, Timings>[] = [];
  for (const mode of MODES) runs.push(await measure(mode));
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
  return { markdown: table([...header, ...MODES], rows) };
}

export function canvas(): Promise<Report> {
  return bySize(['Script time, without rasterising', 'Items'], (mode) =>
    inNode('canvas.ts', 'timings', mode),
  );
}

export function engineOverlays([web]: WebBuild[]): Promise<Report> {
  return bySize(['Whole frames', 'Nodes beneath'], (mode) =>
    inEngine(web, 'engine-overlays.ts', 'timings', mode),
  );
}

import type { WebBuild } from '../../harness/web-builds';
import { barChart, type BarGroups } from '../chart';
import { mapValues, type Timings } from '../contest';
import { duration, figure, lead, table, type Report } from '../report';
import { inEngine, MODES, type Mode } from '../runtimes';
import type { contests, steadyScrolling } from '../work/engine';
import { EMPTY, GLIDE, PLAIN, RING } from '../work/names';

type Run = Awaited<ReturnType<typeof contests>>;
type Steady = Awaited<ReturnType<typeof steadyScrolling>>;

/** Each entrant's median, less the empty scene's. */
function net({ [EMPTY]: empty, ...timings }: Timings): Record<string, number> {
  return mapValues(timings, ({ median }) => median - empty.median);
}

/** The lead over the best peer that is aimed for. */
function target(work: string, mode: Mode): string {
  if (work.endsWith('px')) return mode === 'JIT' ? '1x' : '2x';
  if (work.startsWith('Open')) return work.includes('1,000,000') ? '20x' : '1x';
  return '5x';
}

function timeTable(runs: Record<Mode, Run>, part: 'scrolling' | 'changes', names: string[]): string {
  const { peers } = runs.JIT;
  const rows = MODES.flatMap((mode) =>
    Object.entries(runs[mode][part]).map(([work, timings]) => {
      const times = net(timings);
      const bestPeer = Math.min(...peers.map((peer) => times[peer]));
      const cell = (name: string) =>
        name in times
          ? duration(times[name]) + (part === 'scrolling' ? ` (${figure(timings[name].p99)})` : '')
          : '';
      return [
        `${work}, ${mode}`,
        ...names.map(cell),
        peers.length > 0 ? `**${lead(times[GLIDE], bestPeer)}**` : '',
        target(work, mode),
      ];
    }),
  );
  return table(
    [part === 'scrolling' ? 'Scroll frame (99th percentile)' : 'Frame', ...names, 'Lead', 'Target'],
    rows,
  );
}

function describe(web: WebBuild, runs: Record<Mode, Run>, steady: Steady): string {
  const { peers, drawCalls, scrolling } = runs['no JIT'];
  const all = [GLIDE, ...peers, RING, PLAIN];
  const calls = Object.entries(drawCalls).map(([labels, counts]) => [
    labels,
    ...all.map((name) => `${counts[name]}`),
  ]);
  const bytes = Object.values(steady.bytes).reduce((sum, each) => sum + each, 0);
  return [
    `### Creator ${web.name.replace('engine-', '')}`,
    timeTable(runs, 'scrolling', all),
    timeTable(runs, 'changes', [GLIDE, ...peers, PLAIN]),
    table(['Draw calls', ...all], calls),
    `The empty scene's frame, taken off every median above, is ${duration(Object.values(scrolling)[0][EMPTY].median)} without JIT.
In ${figure(steady.frames)} frames of steady scrolling GlideList created, activated or re-parented ${steady.nodeChanges} nodes,
and with JIT its code allocated ${figure(bytes)} bytes a frame.`,
  ].join('\n\n');
}

export async function engine(builds: WebBuild[]): Promise<Report> {
  const sections: string[] = [];
  const groups: BarGroups = {};
  for (const web of builds) {
    const runs = {} as Record<Mode, Run>;
    for (const mode of MODES) runs[mode] = await inEngine(web, 'engine.ts', 'contests', mode);
    sections.push(describe(web, runs, await inEngine(web, 'engine.ts', 'steadyScrolling', 'JIT')));
    for (const [work, timings] of Object.entries(runs['no JIT'].scrolling)) {
      const { [PLAIN]: _, ...bars } = net(timings);
      groups[`Creator ${web.name.replace('engine-', '')}, ${work} a frame`] = bars;
    }
  }
  const chart = barChart("CPU time of a scroll frame without JIT, less an empty scene's", groups);
  return { markdown: sections.join('\n\n'), chart };
}

import type { WebBuild } from '../harness/web-builds';
import type { Timings } from './contest';
import { duration, lead, table, type Report } from './report';
import { inEngine, inNode, MODES, type Mode } from './runtimes';

async function against(
  peer: string,
  measure: (mode: Mode) => Promise<Record<string, Timings>>,
): Promise<Report> {
  const runs: Record<string, Timings>[] = [];
  for (const mode of MODES) runs.push(await measure(mode));
  const cells = ({ Glide, [peer]: other }: Timings) => [
    duration(Glide.median),
    ...(other ? [duration(other.median), `**${lead(Glide.median, other.median)}**`] : ['does not run', '']),
  ];
  const header = MODES.flatMap((mode) => [`Glide, ${mode}`, peer, 'Lead']);
  const rows = Object.keys(runs[0]).map((name) => [name, ...runs.flatMap((run) => cells(run[name]))]);
  return { markdown: table(['', ...header], rows) };
}

export function coreLayout(): Promise<Report> {
  return against('Yoga', (mode) => inNode('../layout-core.ts', 'timings', mode));
}

export function engineLayout([build]: WebBuild[]): Promise<Report> {
  return against('cc.Layout', (mode) => inEngine(build, '../layout-engine.ts', 'timings', mode));
}

import type { WebBuild } from '../../harness/web-builds';
import type { Timings } from '../contest';
import { duration, table, type Report } from '../report';
import { inEngine, inNode, MODES } from '../runtimes';

/** Contests are named "feature|operation", and their entrants are the counts. */
function featureTable(title: string, results: Record<string, Timings>): string {
  const part = (at: number) => [...new Set(Object.keys(results).map((name) => name.split('|')[at]))];
  const cell = (timings: Timings) =>
    Object.values(timings)
      .map(({ median }) => duration(median))
      .join(' / ');
  const rows = part(0).map((feature) => [
    feature,
    ...part(1).map((work) => cell(results[`${feature}|${work}`])),
  ]);
  return table([title, ...part(1)], rows);
}

export async function coreFeatures(): Promise<Report> {
  const tables: string[] = [];
  for (const mode of MODES)
    tables.push(featureTable(`Core, ${mode}`, await inNode('core-features.ts', 'timings', mode)));
  return { markdown: tables.join('\n\n') };
}

export async function engineFeatures([web]: WebBuild[]): Promise<Report> {
  const title = `GlideList on ${web.name.replace('engine-', '')}, no JIT`;
  return { markdown: featureTable(title, await inEngine(web, 'engine-features.ts', 'timings', 'no JIT')) };
}

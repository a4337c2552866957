import { readFileSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { format, resolveConfig } from 'prettier';
import { ROOT } from '../../tools/paths';
import { findWebBuilds, type WebBuild } from '../harness/web-builds';
import { coreLayout, engineLayout } from './layout';
import type { Report } from './report';
import { canvas, engineOverlays } from './suites/by-size';
import { core } from './suites/core';
import { engine } from './suites/engine';
import { coreFeatures, engineFeatures } from './suites/features';
import { footprint } from './suites/footprint';

interface Suite {
  run(builds: WebBuild[]): Promise<Report>;
  needsBuild?: boolean;
}

const SUITES: Record<string, Suite> = {
  engine: { run: engine, needsBuild: true },
  core: { run: core },
  footprint: { run: footprint },
  'engine-features': { run: engineFeatures, needsBuild: true },
  'core-features': { run: coreFeatures },
  'engine-layout': { run: engineLayout, needsBuild: true },
  'core-layout': { run: coreLayout },
  'engine-overlays': { run: engineOverlays, needsBuild: true },
  canvas: { run: canvas },
};

const PAGE = join(ROOT, 'docs', 'performance.md');
const CHART = join(ROOT, 'docs', 'performance.svg');

async function formatted(markdown: string): Promise<string> {
  return format(markdown, { ...(await resolveConfig(PAGE)), filepath: PAGE });
}

/** Replaces what stands between the suite's two markers in the page. */
async function publish(name: string, { markdown, chart }: Report): Promise<void> {
  const section = new RegExp(`(?<=<!-- bench ${name} -->)[^]*?(?=<!-- /bench -->)`);
  const page = readFileSync(PAGE, 'utf8');
  if (!section.test(page)) throw new Error(`${PAGE} has no markers for the suite ${name}.`);
  const machine = `${cpus().length} cores of an ${cpus()[0].model.trim()}, Node.js ${process.versions.node}`;
  const content = `\n\n${markdown}\n\nFrom \`npm run bench -- ${name}\` on ${machine}.\n\n`;
  writeFileSync(PAGE, await formatted(page.replace(section, () => content)));
  if (chart) writeFileSync(CHART, chart);
}

async function main(): Promise<void> {
  const { positionals, values } = parseArgs({
    allowPositionals: true,
    options: { write: { type: 'boolean' } },
  });
  const names = positionals.length > 0 ? positionals : Object.keys(SUITES);
  const unknown = names.find((name) => !SUITES[name]);
  if (unknown)
    throw new Error(`There is no suite "${unknown}". Choose from: ${Object.keys(SUITES).join(', ')}.`);

  const builds = findWebBuilds();
  for (const name of names) {
    console.log(`## ${name}\n`);
    if (SUITES[name].needsBuild && builds.length === 0) {
      console.log('SKIPPED: set COCOS_WEB_BUILD to a Creator 3.8 web build to run it.\n');
      continue;
    }
    const report = await SUITES[name].run(builds);
    console.log(await formatted(report.markdown));
    if (values.write) await publish(name, report);
  }
}

main().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});

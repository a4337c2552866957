import { build } from 'esbuild';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { creatorBuild } from '../../../tools/creator-compile';
import { MOUNT, ROOT } from '../../../tools/paths';
import { figure, table, type Report } from '../report';
import { inNode } from '../runtimes';
import type { memory } from '../work/core';

const AREAS: Record<string, RegExp> = {
  Drawing: /drawing|batching/,
  'Layout and overlays': /layout\/|overlay\//,
  WeChat: /platform\//,
  'Scrolling, lists and what all share': /./,
};

const kilobytes = (bytes: number) => `${figure(bytes / 1000, 3)} KB`;

async function sizeTable(): Promise<string> {
  const { metafile, outputFiles } = await build({
    entryPoints: [join(MOUNT, 'index.ts')],
    absWorkingDir: ROOT,
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    format: 'esm',
    external: ['cc', 'cc/env'],
    plugins: [creatorBuild()],
  });
  const sizes = Object.fromEntries(Object.keys(AREAS).map((area) => [area, 0]));
  for (const [file, { bytesInOutput }] of Object.entries(Object.values(metafile.outputs)[0].inputs)) {
    sizes[Object.keys(AREAS).find((area) => AREAS[area].test(file))!] += bytesInOutput;
  }
  const { contents } = outputFiles[0];
  return table(
    ['Code in a game', 'Minified'],
    [
      ...Object.entries(sizes).map(([area, bytes]) => [area, kilobytes(bytes)]),
      ['**All**', `**${kilobytes(contents.length)}**`],
      ['All, gzipped', kilobytes(gzipSync(contents).length)],
    ],
  );
}

export async function footprint(): Promise<Report> {
  const { uniform, measured, tanStack } = await inNode<ReturnType<typeof memory>>('core.ts', 'memory', 'JIT');
  const perRow = (bytes: number) => `${figure(bytes / 1e6)} bytes a row`;
  const memoryTable = table(
    ['A list of 1,000,000 rows', 'Memory'],
    [
      ['Rows of one size', kilobytes(uniform)],
      ['Every row measured', perRow(measured)],
      ['TanStack, just opened', perRow(tanStack)],
    ],
  );
  return { markdown: `${memoryTable}\n\n${await sizeTable()}` };
}

import { build, type Plugin } from 'esbuild';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { compileAsCreator, creatorBuild } from '../../../tools/creator-compile';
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
/** Babel writes each helper that a file needs on one line at its top. */
const HELPER = /^function _\w+\(.*\}$/gm;

const kilobytes = (bytes: number) => `${figure(bytes / 1000, 3)} KB`;

/** Compiles as Creator does, which keeps one copy of Babel's helpers for the whole game. */
function sharingHelpers(): Plugin {
  return {
    name: 'share-helpers',
    setup: (plugin) =>
      plugin.onLoad({ filter: /\.ts$/ }, ({ path }) => {
        const { code } = compileAsCreator(readFileSync(path, 'utf8'), path);
        const used = (code.match(HELPER) ?? []).map((helper) => /_\w+/.exec(helper)![0]);
        return { contents: `import { ${used.join()} } from 'helpers';\n${code.replace(HELPER, '')}` };
      }),
  };
}

async function sizeTable(): Promise<string> {
  const { metafile, outputFiles } = await build({
    entryPoints: [join(MOUNT, 'index.ts')],
    absWorkingDir: ROOT,
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    format: 'esm',
    external: ['cc', 'cc/env', 'helpers'],
    plugins: [sharingHelpers(), creatorBuild()],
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

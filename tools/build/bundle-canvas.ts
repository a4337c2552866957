import { build, type Plugin } from 'esbuild';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CANVAS, DIST, isWithin, ROOT } from '../paths';
import { loadProgram } from '../typescript-project';

const OUT = join(DIST, 'canvas');

/** Keeps one copy of the core's classes for users who import both packages. */
function shareCore(file: string): Plugin {
  return {
    name: 'share-core',
    setup: (bundler) =>
      bundler.onResolve({ filter: /\/core\/index$/ }, () => ({ path: `../core/${file}`, external: true })),
  };
}

/** Builds `cocos-glide-ui/canvas`: an ES module, a CommonJS module and their types. */
export async function bundleCanvas(): Promise<void> {
  rmSync(OUT, { recursive: true, force: true });
  const entry = join(CANVAS, 'index.ts');
  for (const [format, file] of [
    ['esm', 'index.mjs'],
    ['cjs', 'index.js'],
  ] as const) {
    const outfile = join(OUT, file);
    await build({
      entryPoints: [entry],
      bundle: true,
      target: 'es2017',
      format,
      outfile,
      plugins: [shareCore(file)],
    });
  }

  const declarations = {
    noEmit: false,
    declaration: true,
    emitDeclarationOnly: true,
    rootDir: ROOT,
    outDir: DIST,
  };
  const program = loadProgram(join(CANVAS, 'tsconfig.json'), declarations);
  for (const source of program.getSourceFiles()) {
    const isPublic = [entry, join(CANVAS, 'host')].some((path) => isWithin(path, source.fileName));
    if (isPublic && program.emit(source).emitSkipped) {
      throw new Error(`TypeScript could not write the declarations of ${source.fileName}.`);
    }
  }
  writeFileSync(join(OUT, 'index.d.mts'), "export * from './index.js';\n");
}

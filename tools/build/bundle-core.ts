import { build } from 'esbuild';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CORE, DIST } from '../paths';
import { loadProgram } from '../typescript-project';

const OUT = join(DIST, 'core');

/** Builds `cocos-glide-ui/core`: an ES module, a CommonJS module and their types. */
export async function bundleCore(): Promise<void> {
  rmSync(OUT, { recursive: true, force: true });
  const options = { entryPoints: [join(CORE, 'index.ts')], bundle: true, target: 'es2017' };
  await build({ ...options, format: 'esm', outfile: join(OUT, 'index.mjs') });
  await build({ ...options, format: 'cjs', outfile: join(OUT, 'index.js') });

  const declarations = { noEmit: false, declaration: true, emitDeclarationOnly: true, outDir: OUT };
  const { emitSkipped } = loadProgram(join(CORE, 'tsconfig.json'), declarations).emit();
  if (emitSkipped) throw new Error('TypeScript could not write the declarations of core/.');
  writeFileSync(join(OUT, 'index.d.mts'), "export * from './index.js';\n");
}

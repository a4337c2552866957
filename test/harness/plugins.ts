import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import sirv from 'sirv';
import type { Plugin } from 'vite';
import { compileAsCreator, resolveKitImport, shipsInGame } from '../../tools/creator-compile';
import { isWithin, ROOT } from '../../tools/paths';

const HARNESS = join(ROOT, 'test', 'harness');
const STAND_IN = join(ROOT, 'test', 'stand-in');
const BUILD_URL = '/web-build/';
const REAL_CC = '\0cc';

/** Resolves and compiles the kit as a Creator build does. */
export function kit(): Plugin {
  return {
    name: 'glide-kit',
    enforce: 'pre',
    // Vite leaves what looks like a URL to the browser, unless an alias matches it.
    config: () => ({ resolve: { alias: [{ find: /^db:\/\//, replacement: 'db://' }] } }),
    resolveId(specifier, importer = '') {
      if (specifier === 'cc/env') return join(HARNESS, 'env.ts');
      const target = resolveKitImport(specifier, importer);
      return target && this.resolve(target, importer);
    },
    transform(source, id) {
      const path = id.split('?')[0];
      if (!path.endsWith('.ts')) return null;
      // An ES5 class cannot extend a native one, so the stand-in is compiled like the engine.
      if (shipsInGame(path) || isWithin(STAND_IN, path)) return compileAsCreator(source, path);
      return source.includes('@ccclass') ? compileAsCreator(source, path, 'preview') : null;
    },
  };
}

export function standIn(): Plugin {
  const modules = { cc: join(STAND_IN, 'index.ts'), '#back-end': join(HARNESS, 'stand-in-back-end.ts') };
  return { name: 'glide-stand-in', enforce: 'pre', resolveId: (specifier) => modules[specifier] };
}

/** Serves a web build, and makes its engine the module 'cc'. */
export function realEngine(folder: string): Plugin {
  const modules = { cc: REAL_CC, '#back-end': join(HARNESS, 'real-back-end.ts') };
  return {
    name: 'glide-real-engine',
    enforce: 'pre',
    configureServer: (server) => void server.middlewares.use(BUILD_URL, sirv(folder, { dev: true })),
    resolveId: (specifier) => modules[specifier],
    load: (id) =>
      id === REAL_CC
        ? `import { bootEngine } from '/test/harness/boot-engine.ts';
           export const { ${engineExports().join(', ')} } = await bootEngine('${BUILD_URL}');`
        : null,
  };
}

function engineExports(): string[] {
  const types = readFileSync(join(ROOT, 'node_modules/@cocos/creator-types/engine/cc.d.ts'), 'utf8');
  const declared = /^ {4}export (?:abstract )?(?:class|const|let|var|function|enum|namespace|import) (\w+)/gm;
  const listed = Array.from(types.matchAll(/^ {4}export \{(.+)\}/gm), (match) =>
    match[1].match(/\w+(?=,| $)/g)!,
  );
  return [...new Set([...Array.from(types.matchAll(declared), (match) => match[1]), ...listed.flat()])];
}

import { buildExternalHelpers, transformSync, version as babelVersion, type PluginItem } from '@babel/core';
import type { Plugin } from 'esbuild';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { CORE, isWithin, MOUNT, MOUNTED_CORE, ROOT, SAMPLES } from './paths';

export interface Compiled {
  code: string;
  map: string;
}

const CACHE = join(ROOT, 'node_modules', '.cache', 'glide-ui');
const DATABASES = { 'db://glide-ui/': MOUNT, 'db://assets/': SAMPLES };

const PRESET_CC: PluginItem = [
  '@cocos/creator-programming-babel-preset-cc',
  { allowDeclareFields: true, useDefineForClassFields: false },
];
const PRESET_ENV: PluginItem = ['@babel/preset-env', { loose: true, modules: false }];
const SHARED_HELPERS: PluginItem = {
  plugins: [['@babel/plugin-external-helpers', { helperVersion: babelVersion }]],
};
const PRESETS = {
  /** Loose ES5, as in a finished game. */
  build: [PRESET_ENV, PRESET_CC],
  /** The same, with Babel's helpers left to a shared `babelHelpers`: a game holds them once, not once a file. */
  bundle: [SHARED_HELPERS, PRESET_ENV, PRESET_CC],
  /** Types and decorators only, as in the editor's preview. */
  preview: [PRESET_CC],
};

/** Compiles one TypeScript file to an ES module as Creator does. Results are cached on disk. */
export function compileAsCreator(
  source: string,
  filename: string,
  mode: keyof typeof PRESETS = 'build',
): Compiled {
  const presets = PRESETS[mode];
  const key = JSON.stringify([babelVersion, presets, filename, source]);
  const entry = join(CACHE, createHash('sha1').update(key).digest('hex'));
  if (existsSync(entry)) return JSON.parse(readFileSync(entry, 'utf8')) as Compiled;

  const options = { filename, presets, cwd: ROOT, babelrc: false, configFile: false, sourceMaps: true };
  const result = transformSync(source, options)!;
  const compiled = { code: result.code!, map: JSON.stringify(result.map) };
  // Runs share the cache, so an entry must appear whole.
  mkdirSync(CACHE, { recursive: true });
  writeFileSync(`${entry}.${process.pid}`, JSON.stringify(compiled));
  renameSync(`${entry}.${process.pid}`, entry);
  return compiled;
}

/** The suffix-less path behind a db:// import or an import of the mounted core (which leads to core/ itself). */
export function resolveKitImport(specifier: string, importer: string): string | null {
  const database = Object.entries(DATABASES).find(([prefix]) => specifier.startsWith(prefix));
  if (!database && !specifier.startsWith('.')) return null;
  const path = database
    ? join(database[1], specifier.slice(database[0].length))
    : resolve(dirname(importer), specifier);
  if (isWithin(MOUNTED_CORE, path)) return join(CORE, relative(MOUNTED_CORE, path));
  return database ? path : null;
}

export function shipsInGame(path: string): boolean {
  return [CORE, MOUNT, SAMPLES].some((folder) => isWithin(folder, path));
}

/** An esbuild plugin that bundles the kit as a Creator build would. The caller decides what 'cc' and 'cc/env' are. */
export function creatorBuild(): Plugin {
  return {
    name: 'creator-build',
    setup(build): void {
      build.onResolve({ filter: /^(db:\/\/|\.)/ }, ({ path, importer, kind }) => {
        const target = resolveKitImport(path, importer);
        return target ? build.resolve(target, { kind, resolveDir: ROOT }) : null;
      });
      build.onResolve({ filter: /^babel-helpers$/ }, ({ path }) => ({ path, namespace: 'babel' }));
      build.onLoad({ filter: /./, namespace: 'babel' }, () => ({
        contents: buildExternalHelpers(undefined, 'module'),
      }));
      build.onLoad({ filter: /\.ts$/ }, ({ path }) => {
        if (!shipsInGame(path)) return null;
        const { code } = compileAsCreator(readFileSync(path, 'utf8'), path, 'bundle');
        return { contents: `import * as babelHelpers from 'babel-helpers';\n${code}` };
      });
    },
  };
}

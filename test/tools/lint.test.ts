import { ESLint } from 'eslint';
import { readdirSync } from 'node:fs';
import { join, relative } from 'node:path';
import { describe, expect, it } from 'vitest';
import { MOUNT, ROOT } from '../../tools/paths';

const eslint = new ESLint({
  cwd: ROOT,
  ruleFilter: ({ ruleId }) => /^(glide\/|no-restricted|no-eval|no-new-func)/.test(ruleId),
});

// The text stands in for a file that exists, because the rules need its TypeScript project.
const CORE_FILE = 'core/tick/index.ts';
const COMPONENT_FILE = readdirSync(MOUNT, { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.ts') && !name.startsWith('core'))
  .map((name) => relative(ROOT, join(MOUNT, name)))[0];

async function complaints(code: string, filePath: string): Promise<string> {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages.map(({ message }) => message).join('\n');
}

describe.each([CORE_FILE, COMPONENT_FILE])('in %s', (file) => {
  it.each([
    ['[...new Map<string, number>().keys()];', 'Array.from'],
    ['Math.max(...new Set([1]));', 'Array.from'],
    ["[...'text'];", 'Array.from'],
    ['[...new Float64Array(2)];', 'Array.from'],
    ['const [first] = new Set([1]);', 'Array.from'],
    ['let first; [first] = new Set([1]);', 'Array.from'],
    ['function f([first]: Set<number>) {}', 'Array.from'],
    ['const a = 1 satisfies number;', '4.1'],
    ['class A extends Error { override toString() { return ""; } }', '4.1'],
    ["import { type A } from './a';", 'import type'],
    ["export { type A } from './a';", 'export type'],
    ['const enum A { B }', 'const enum'],
    ['class A extends Error { get b() { return super.message; } }', 'super'],
    ['class A { b!: number; }', 'Initialise'],
    ['@ccclass class A { b: number; }', 'Initialise'],
    ['class A { #b = 1; }', '#private'],
    ['const a = 1n;', 'BigInt'],
    ['new Proxy({}, {});', 'Proxy'],
    ['document.title;', 'document'],
    ["eval('1');", 'eval'],
  ])('lint forbids %s', async (code, complaint) => {
    expect(await complaints(code, file)).toContain(complaint);
  });

  it('lint allows what survives the build', async () => {
    const code = `
      import type { A } from '../a';
      const list: readonly number[] = [1];
      const [a, b] = [...list, ...Array.from(new Set([1]))];
      for (const [key, value] of new Map<string, number>()) Math.max(...list);
      function f<T extends unknown[]>(...args: T) { return { ...{ args: [...args] } }; }
      class B extends Error { c = 0; toString() { return super.toString(); } }`;
    expect(await complaints(code, file)).toBe('');
  });
});

it.each([
  "import { Node } from 'cc';",
  "import type { Node } from 'cc';",
  "export * from 'db://glide-ui/index';",
  "import 'node:fs';",
  "import '../../extensions/glide-ui/assets/index';",
  "import '../../canvas/index';",
  "import('cc');",
  'Date.now();',
  'performance.now();',
  'setTimeout(() => {});',
  'wx.onHide();',
  'globalThis.cc;',
  'process.env;',
])('lint keeps %s out of the core', async (code) => {
  expect(await complaints(code, CORE_FILE)).toContain('knows no host');
});

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';
import { expect, it } from 'vitest';
import { ROOT } from '../../tools/paths';

const docs = readdirSync(join(ROOT, 'docs')).filter((name) => name.endsWith('.md'));
const pages = ['README.md', 'README.zh-CN.md', ...docs.map((name) => `docs/${name}`)].map((name) => ({
  name,
  text: readFileSync(join(ROOT, name), 'utf8'),
}));

it('every TypeScript sample type-checks', { timeout: 300_000 }, () => {
  const samples = new Map(
    pages.flatMap(({ name, text }) =>
      [...text.matchAll(/^```ts\n(.*?)^```/gms)].map(([, code], i) => [
        join(ROOT, `${name}.sample-${i + 1}.ts`),
        `${code}\nexport {};`,
      ]),
    ),
  );
  const { config } = ts.readConfigFile(join(ROOT, 'tsconfig.json'), ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, ROOT);
  Object.assign(options.paths, {
    'cocos-glide-ui/core': ['./core/index.ts'],
    'cocos-glide-ui/canvas': ['./canvas/index.ts'],
  });
  const host = ts.createCompilerHost(options);
  host.readFile = (file) => samples.get(file) ?? ts.sys.readFile(file);
  // The generated copy of the core may be stale; without it, imports reach core/ itself.
  host.fileExists = (file) => !file.includes('glide-ui/assets/core/') && ts.sys.fileExists(file);
  const program = ts.createProgram([...samples.keys(), join(ROOT, 'tools/types/cc-env.d.ts')], options, host);

  const problems = [...samples.keys()].flatMap((file) =>
    ts.getPreEmitDiagnostics(program, program.getSourceFile(file)),
  );
  expect(ts.formatDiagnostics(problems, host)).toBe('');
  expect(samples.size).toBeGreaterThan(10);
});

it('every link leads to a file, and the READMEs list every page', () => {
  const links = pages.flatMap(({ name, text }) =>
    [...text.matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) => join(dirname(name), target)),
  );
  expect(links.filter((target) => !existsSync(join(ROOT, target)))).toEqual([]);
  pages
    .slice(0, 2)
    .forEach(({ text }) => expect(docs.filter((name) => !text.includes(`docs/${name}`))).toEqual([]));
});

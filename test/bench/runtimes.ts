import { build, type BuildOptions, type Plugin } from 'esbuild';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { chromium, type CDPSession } from 'playwright-core';
import sirv from 'sirv';
import { creatorBuild } from '../../tools/creator-compile';
import { ROOT } from '../../tools/paths';
import { chromiumOptions } from '../harness/chromium';
import type { WebBuild } from '../harness/web-builds';

export const MODES = ['no JIT', 'JIT'] as const;
export type Mode = (typeof MODES)[number];

const WORK_URL = '/work.js';
/** Without these a page's clock ticks in steps of 0.1 ms. */
const ISOLATION = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

/** A script that defines the global `work`, with the kit compiled as in a Creator build. */
async function bundle(file: string, { plugins = [], ...options }: BuildOptions = {}): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [join(ROOT, 'test', file)],
    bundle: true,
    write: false,
    globalName: 'work',
    define: { 'process.env.NODE_ENV': '"production"' },
    plugins: [...plugins, creatorBuild()],
    ...options,
  });
  return outputFiles![0].text;
}

/** Calls an export of a file in work/, in a Node.js process of its own. */
export async function inNode<Result>(file: string, name: string, mode: Mode): Promise<Result> {
  const input = `${await bundle(`bench/work/${file}`)}
    const cpuTime = () => { const { user, system } = process.cpuUsage(); return (user + system) / 1000; };
    Promise.resolve(work.${name}({ cpuTime })).then((result) => console.log(JSON.stringify(result)));`;
  const flags = [
    '--expose-gc',
    '--single-threaded',
    ...(mode === 'JIT' ? [] : ['--jitless', '--no-expose-wasm']),
  ];
  return JSON.parse(execFileSync(process.execPath, flags, { input, encoding: 'utf8' }));
}

/** Binds each of the engine's exports to a variable, as a Creator build does. */
function engineModule(names: string[]): Plugin {
  return {
    name: 'engine',
    setup(plugin) {
      plugin.onResolve({ filter: /^cc\/env$/ }, () => ({ path: join(ROOT, 'test/harness/env.ts') }));
      plugin.onResolve({ filter: /^cc$/ }, () => ({ path: 'cc', namespace: 'engine' }));
      plugin.onLoad({ filter: /^cc$/, namespace: 'engine' }, () => ({
        contents: `export const { ${names.join(', ')} } = window.engine;`,
      }));
    },
  };
}

/** The bytes that functions of the work's script allocated, themselves or through built-ins, by function. */
async function stopSampling(session: CDPSession): Promise<Record<string, number>> {
  const bytes: Record<string, number> = {};
  const visit = ({ callFrame, selfSize, children }: any, caller: string | null) => {
    const owner = !callFrame.url ? caller : callFrame.url.endsWith(WORK_URL) ? callFrame.functionName : null;
    if (owner !== null && selfSize > 0) bytes[owner] = (bytes[owner] ?? 0) + selfSize;
    children.forEach((child: unknown) => visit(child, owner));
  };
  visit((await session.send('HeapProfiler.stopSampling')).profile.head, null);
  return bytes;
}

/** Calls an export of a file in work/, in a page that runs the web build's engine. */
export async function inEngine<Result>(
  web: WebBuild,
  file: string,
  name: string,
  mode: Mode,
): Promise<Result> {
  const options = chromiumOptions(mode === 'JIT' ? [] : ['--js-flags=--jitless']);
  if (!options)
    throw new Error('The engine benchmarks need Chromium: put it on PATH or name it in CHROMIUM.');
  const browser = await chromium.launch(options);
  const files = sirv(web.folder, { dev: true });
  const server = createServer((request, response) => {
    if (request.url === '/')
      response.writeHead(200, { ...ISOLATION, 'Content-Type': 'text/html; charset=utf-8' }).end();
    else files(request, response);
  });
  try {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const page = await browser.newPage({ viewport: { width: 720, height: 1280 } });
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(error.stack!));
    page.on(
      'console',
      (message) =>
        message.type() === 'error' && !message.location().url.endsWith('.ico') && errors.push(message.text()),
    );
    await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);

    const session = await page.context().newCDPSession(page);
    await session.send('Performance.enable', { timeDomain: 'threadTicks' });
    await page.exposeFunction('cpuTime', async () => {
      const { metrics } = await session.send('Performance.getMetrics');
      return metrics.find((metric) => metric.name === 'ThreadTime')!.value * 1000;
    });
    await page.exposeFunction('startSampling', () =>
      session.send('HeapProfiler.startSampling', {
        samplingInterval: 64,
        includeObjectsCollectedByMajorGC: true,
        includeObjectsCollectedByMinorGC: true,
      }),
    );
    await page.exposeFunction('stopSampling', () => stopSampling(session));

    await page.addScriptTag({ content: await bundle('harness/boot-engine.ts') });
    const names = await page.evaluate<string[]>(
      `work.bootEngine('/').then((cc) => Object.keys(window.engine = cc))`,
    );
    const script = await bundle(`bench/work/${file}`, { plugins: [engineModule(names)] });
    await page.route(`**${WORK_URL}`, (route) => route.fulfill({ body: script }));
    await page.addScriptTag({ url: WORK_URL });
    const result = await page.evaluate<Result>(`work.${name}({ cpuTime, startSampling, stopSampling })`);
    if (errors.length > 0) throw new Error(`The page logged an error: ${errors[0]}`);
    return result;
  } finally {
    await browser.close();
    server.close();
  }
}

import { build } from 'esbuild';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CANVAS, PLAYGROUND, SAMPLES } from '../paths';

const SOURCE = join(CANVAS, 'playground');

/** esbuild escapes closing script and style tags, so the result can stand inside the page. */
async function bundle(entry: string, define: Record<string, string> = {}): Promise<string> {
  const options = { bundle: true, minify: true, target: 'es2020', define };
  const { outputFiles } = await build({ ...options, entryPoints: [join(SOURCE, entry)], write: false });
  return outputFiles[0].text;
}

/** Builds the playground as one page that makes no request. */
export async function bundlePlayground(file = PLAYGROUND): Promise<void> {
  const hud = readFileSync(join(SAMPLES, 'layouts', 'hud.json'), 'utf8');
  const styles = await bundle('page.css');
  const script = await bundle('main.ts', { HUD_TEXT: JSON.stringify(hud) });
  const page = readFileSync(join(SOURCE, 'page.html'), 'utf8')
    .replace('<!-- styles -->', () => `<style>${styles}</style>`)
    .replace('<!-- script -->', () => `<script>${script}</script>`);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, page);
}

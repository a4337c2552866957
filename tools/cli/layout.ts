import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { designSizeOf, parseLayout, solveLayout } from '../../core/layout/index';
import type { LayoutSize } from '../../core/layout/index';

const USAGE = 'Usage: glide-ui layout <file> [--size WxH]';
/** A longer id pushes only its own line to the right. */
const ID_COLUMN = 40;

function parseSize(text: string): LayoutSize {
  const match = /^([1-9]\d{0,5})x([1-9]\d{0,5})$/i.exec(text);
  if (!match) throw new Error(`--size must be two whole numbers above 0, such as 390x844, but is "${text}".`);
  return { width: Number(match[1]), height: Number(match[2]) };
}

function describeLayout(path: string, requested: LayoutSize | undefined): string {
  const file = parseLayout(readFileSync(path, 'utf8'));
  const size = requested ?? designSizeOf(file);
  const solved = solveLayout(file, size);
  const idWidth = file.nodes.reduce((widest, { id }) => Math.max(widest, Math.min(id.length, ID_COLUMN)), 0);
  const lines = file.nodes.map(({ id }) => {
    const { x, y, w, h } = solved.rectOf(id);
    return `  ${id.padEnd(idWidth)}  ${x},${y},${w},${h}${solved.element(id).shown ? '' : '  hidden'}`;
  });
  return [
    `Rectangles at ${size.width}x${size.height} (x,y,w,h):`,
    ...lines,
    `Draw order, lowest first: ${solved.drawOrder.join(', ')}`,
  ].join('\n');
}

/** `glide-ui layout`: prints a layout file's rectangles and draw order. Returns the exit status. */
export function runLayout(args: string[]): number {
  let path = '';
  try {
    const { values, positionals } = parseArgs({
      args,
      allowPositionals: true,
      options: { size: { type: 'string' }, help: { type: 'boolean', short: 'h' } },
    });
    if (values.help) {
      console.log(USAGE);
      return 0;
    }
    if (positionals.length !== 1) throw new Error('Name one layout file.');
    const size = values.size === undefined ? undefined : parseSize(values.size);
    path = positionals[0];
    console.log(describeLayout(path, size));
    return 0;
  } catch (error) {
    const message = (error as Error).message.replace(/^Glide UI: /, '');
    console.error(path ? `${path}: ${message}` : `${message}\n${USAGE}`);
    return 1;
  }
}

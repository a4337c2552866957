import { build } from 'esbuild';
import { describe, expect, it } from 'vitest';
import { ROOT } from '../../tools/paths';
import { eventually, hasChromium, pixelAt, useBrowser } from './browser';

const APP = `
  import { browserScreen, CanvasHost, CanvasList, CanvasStage } from './canvas/index';
  const stage = new CanvasStage();
  const rows = stage.root.add(new CanvasList({ paintRow(context, index, width) {
    context.fillStyle = index % 2 ? '#ffffff' : '#ff0000';
    context.fillRect(0, 0, width, 101);
  }, style: { w: 200, h: 101, offsetY: 11 }, settings: { itemSize: 101 } }));
  rows.setSource({ count: 10, itemAt: (index) => index });
  const host = new CanvasHost(stage, browserScreen(document.querySelector('canvas')));
  host.start();
  Object.assign(window, { host, list: rows.list });`;

describe.skipIf(!hasChromium)('a canvas in a page', () => {
  const newPage = useBrowser();

  async function open(deviceScaleFactor = 1) {
    const page = await newPage({ deviceScaleFactor });
    const { outputFiles } = await build({
      stdin: { contents: APP, resolveDir: ROOT },
      bundle: true,
      write: false,
    });
    await page.goto(
      'data:text/html,<body style="margin:0;height:3000px"><canvas width="300" height="200"></canvas>',
    );
    await page.addScriptTag({ content: outputFiles[0].text });
    const frames = () =>
      page.evaluate(async () => {
        for (let i = 0; i < 5; i++) await new Promise(requestAnimationFrame);
      });
    await frames();
    return { page, frames, offset: () => frames().then(() => page.evaluate<number>('list.offset')) };
  }

  it.each([1, 1.5, 3])(
    'keeps its size without CSS, and clips on whole pixels at a ratio of %s',
    async (ratio) => {
      const { page } = await open(ratio);
      const sizes = await page.$eval('canvas', (canvas) => [
        canvas.clientWidth,
        canvas.clientHeight,
        canvas.width,
      ]);
      expect(sizes).toEqual([300, 200, 300 * ratio]);
      const [top, bottom] = [11, 112].map((y) => Math.round(y * ratio));
      const column = await Promise.all(
        [top - 1, top, bottom - 1, bottom].map((y) => pixelAt(page, 'canvas', 9, y)),
      );
      expect(column).toEqual(['#000000', '#ff0000', '#ff0000', '#000000']);
    },
  );

  it('follows a mouse that leaves the canvas, until the page is hidden', async () => {
    const { page, offset } = await open();
    await page.evaluate('list.offset = 800');
    await offset();
    await page.mouse.move(50, 50);
    await page.mouse.down();
    await page.mouse.move(50, 350, { steps: 3 });
    expect(await offset()).toBe(500);
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await page.mouse.move(50, 450);
    await page.mouse.up();
    expect(await offset()).toBe(500);
  });

  it('takes the wheel while it can move, and nothing once stopped', async () => {
    const { page, offset } = await open();
    await page.mouse.move(50, 50);
    await page.mouse.wheel(0, 120);
    await eventually(offset).toBe(120);
    expect(await page.evaluate('scrollY')).toBe(0);
    await page.evaluate('host.stop()');
    await page.mouse.wheel(0, 120);
    await eventually(() => page.evaluate('scrollY')).toBe(120);
    expect(await offset()).toBe(120);
  });
});

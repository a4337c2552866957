import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Browser, type BrowserContextOptions, type Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { chromiumOptions } from '../harness/chromium';

const options = chromiumOptions();
export const hasChromium = options !== null;

/** A folder that lasts as long as the file's tests. */
export function suiteFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'glide-ui-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs Chromium for a suite. Returns a function that opens a page, on which any error fails the test. */
export function useBrowser(): (context?: BrowserContextOptions) => Promise<Page> {
  let browser: Browser;
  // A 2D canvas needs no WebGL, and is much slower on its software stand-in.
  beforeAll(
    async () => void (browser = await chromium.launch({ ...options, args: ['--disable-gpu'] })),
    60_000,
  );
  afterAll(() => browser?.close(), 60_000);
  return async (context) => {
    const page = await browser.newPage(context);
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await page.addInitScript(recordTexts);
    onTestFinished(async () => {
      await page.close();
      expect(errors).toEqual([]);
    });
    return page;
  };
}

export interface Painted {
  text: string;
  /** In canvas pixels. */
  x: number;
  y: number;
  width: number;
}

/** Keeps on each canvas the texts painted since it was last cleared, and a count of its paints. */
function recordTexts(): void {
  const prototype = CanvasRenderingContext2D.prototype;
  const { clearRect, fillText } = prototype;
  prototype.clearRect = function (this: any, ...args) {
    this.canvas.texts = [];
    this.canvas.paints = (this.canvas.paints ?? 0) + 1;
    clearRect.apply(this, args);
  };
  prototype.fillText = function (this: any, text, x, y) {
    const matrix = this.getTransform();
    const at = matrix.transformPoint({ x, y });
    this.canvas.texts?.push({ text, x: at.x, y: at.y, width: this.measureText(text).width * matrix.a });
    fillText.call(this, text, x, y);
  };
}

export function painted(page: Page, canvas: string): Promise<Painted[]> {
  return page.$eval(canvas, (element: any) => element.texts ?? []);
}

export async function paintedTexts(page: Page, canvas: string): Promise<string[]> {
  return (await painted(page, canvas)).map(({ text }) => text);
}

/** The colour of a canvas pixel, as #rrggbb. */
export function pixelAt(page: Page, canvas: string, x: number, y: number): Promise<string> {
  return page.$eval(
    canvas,
    (element: HTMLCanvasElement, [left, top]) => {
      const rgb = Array.from(element.getContext('2d')!.getImageData(left, top, 1, 1).data).slice(0, 3);
      return `#${rgb.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
    },
    [x, y],
  );
}

export function countColors(page: Page, canvas: string): Promise<number> {
  return page.$eval(canvas, (element: HTMLCanvasElement) => {
    const { data } = element.getContext('2d')!.getImageData(0, 0, element.width, element.height);
    return new Set(new Uint32Array(data.buffer)).size;
  });
}

/** Waits for what `read` gives to pass the assertion that follows. */
export function eventually<T>(read: () => Promise<T>) {
  return expect.poll(read, { timeout: 20_000 });
}

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { BrowserContextOptions, Page } from 'playwright-core';
import { beforeAll, describe, expect, it } from 'vitest';
import { bundlePlayground } from '../../tools/build/bundle-playground';
import { SAMPLES } from '../../tools/paths';
import {
  countColors,
  eventually,
  hasChromium,
  painted,
  paintedTexts,
  pixelAt,
  suiteFolder,
  useBrowser,
} from './browser';

const HUD = readFileSync(join(SAMPLES, 'layouts', 'hud.json'), 'utf8');
const DESKTOP = { viewport: { width: 1360, height: 900 } };
const PHONE = {
  viewport: { width: 360, height: 740 },
  deviceScaleFactor: 2.5,
  hasTouch: true,
  isMobile: true,
};

describe.skipIf(!hasChromium)('the playground', () => {
  const file = join(suiteFolder(), 'playground.html');
  const newPage = useBrowser();
  beforeAll(() => bundlePlayground(file), 60_000);

  async function open(name: string, device: BrowserContextOptions = DESKTOP) {
    const page = await newPage(device);
    const requests: string[] = [];
    page.on('request', (request) => requests.push(request.url()));
    await page.goto(`${pathToFileURL(file)}#${name}`);
    const canvas = name === 'layout' ? '#picture' : '#demo';
    await eventually(() => paintedTexts(page, canvas)).not.toEqual([]);
    return {
      page,
      requests,
      texts: () => paintedTexts(page, canvas),
      text: (id: string) => page.innerText(id),
    };
  }

  describe('layout page', () => {
    const table = (page: Page) =>
      page.$$eval('#rects tr', (rows) =>
        rows.map((row) => Array.from(row.children, (cell) => cell.textContent)),
      );
    const rects = async (page: Page) =>
      Object.fromEntries((await table(page)).map(([id, , ...rect]) => [id, rect.join()]));

    it('shows the rectangles and the draw order of hud.json, and paints them', async () => {
      const { page, requests } = await open('layout');
      expect(await rects(page)).toMatchObject({
        topbar: '8,0,359,56',
        backBtn: '12,8,40,40',
        title: '107,16,160,24',
        coinBadge: '291,14,72,28',
        playBtn: '87,611,200,48',
        scrollView: '20,72,335,523',
      });
      expect(Object.keys(await rects(page)).join()).toBe(
        'root,boardPanel,scrollView,topbar,backBtn,title,coinBadge,footerBar,playBtn',
      );
      const row = await Promise.all([80, 86, 92, 282, 288].map((x) => pixelAt(page, '#picture', x, 635)));
      expect(row).toEqual([row[0], row[0], row[2], row[2], row[0]]);
      expect(row[2]).not.toBe(row[0]);
      expect(requests).toHaveLength(1);
    });

    it.each([DESKTOP, PHONE])('explains hits in a window of $viewport.width', async (device) => {
      const { page, text } = await open('layout', device);
      const box = (await page.locator('#picture').boundingBox())!;
      const click = (x: number, y: number) =>
        page.mouse.click(box.x + ((x + 0.5) * box.width) / 375, box.y + ((y + 0.5) * box.height) / 667);
      await click(187, 635);
      expect(await text('#hit')).toMatch(/^\(187, 635\) goes to playBtn\n.*takes it.*\n.*footerBar: covered/);
      await click(150, 20);
      expect(await text('#hit')).toMatch(/^\(150, 20\) goes to title/);
      expect(await text('#rects .selected')).toMatch(/^title/);
    });

    it('shows the live range at three positions of the slider', async () => {
      const { page, text, texts } = await open('layout');
      await eventually(() => text('#range')).toBe('offset 0 of 4277 · first 0 · count 7');
      await page.locator('#scroll').fill('960');
      await eventually(() => text('#range')).toBe('offset 960 of 4277 · first 9 · count 8');
      expect((await texts()).filter((each) => each.startsWith('Row')).sort()).toEqual(
        [10, 11, 12, 13, 14, 15].map((index) => `Row ${index}`),
      );
      await page.locator('#scroll').press('End');
      await eventually(() => text('#range')).toBe('offset 4277 of 4277 · first 43 · count 7');
      await page.hover('#picture');
      await page.mouse.wheel(0, -100);
      await eventually(() => page.inputValue('#scroll')).toBe('4177');
    });

    it('lays out again for another device', async () => {
      const { page, text } = await open('layout');
      await page.selectOption('#device', 'Landscape, 844 × 390');
      expect(await rects(page)).toMatchObject({ playBtn: '322,334,200,48', scrollView: '20,72,804,246' });
      await eventually(() => text('#range')).toContain('of 4554');
    });

    it('follows edits, and points at errors while the last good layout stays', async () => {
      const { page, text } = await open('layout');
      await page.fill('#file', HUD.replace('"w": 200', '"w": 100'));
      expect((await rects(page)).playBtn).toBe('137,611,100,48');

      await page.fill('#file', HUD.replace('"parent": "footerBar"', '"parent": "footer"'));
      expect(await text('#file-status')).toMatch(/^Line 17: .*"playBtn".*"footer"/);
      await page.click('#file-status');
      const selected = await page.$eval('#file', (area: any) =>
        area.value.slice(area.selectionStart, area.selectionEnd),
      );
      expect(selected).toBe('"parent": "footer"');
      await page.fill('#file', HUD.replace('375,', '375'));
      expect(await text('#file-status')).toMatch(/not valid JSON on line 6/);
      expect(await page.isEnabled('#file-status')).toBe(true);
      await page.fill('#file', HUD.replace('"itemCount": 50', '"itemCount": 1e12'));
      expect(await text('#file-status')).toContain('at most 100000000');
      expect((await rects(page)).playBtn).toBe('137,611,100,48');

      await page.fill('#file', '{"nodes": []}');
      expect([await table(page), await page.isHidden('#scroll')]).toEqual([[], true]);
      await page.click('#reset');
      expect([(await rects(page)).playBtn, await page.inputValue('#file')]).toEqual(['87,611,200,48', HUD]);
    });

    it('keeps text from the file as text', async () => {
      const { page, text, texts } = await open('layout');
      const id = '<b>play</b> &amp;';
      await page.fill('#file', HUD.replace('playBtn', id));
      await page.click('#picture', { position: { x: 187, y: 635 } });
      expect(await text('#hit')).toContain(id);
      await eventually(texts).toContain(id);
      await page.fill('#file', HUD.replace('"game"', JSON.stringify(id)));
      expect(await text('#file-status')).toContain(id);
      expect([await page.locator('b').count(), (await rects(page))[id]]).toEqual([0, '87,611,200,48']);
    });
  });

  describe('gallery', () => {
    async function pointAt(page: Page, words: string) {
      await eventually(() => paintedTexts(page, '#demo')).toContain(words);
      const box = (await page.locator('#demo').boundingBox())!;
      const { x, y } = (await painted(page, '#demo')).filter(({ text }) => text === words).pop()!;
      return [box.x + x + 4, box.y + y] as const;
    }
    const clickText = async (page: Page, words: string) => page.mouse.click(...(await pointAt(page, words)));

    async function rest(page: Page) {
      const paintsInThreeFrames = () =>
        page.$eval('#demo', async (canvas: any) => {
          const before = canvas.paints;
          for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame);
          return canvas.paints - before;
        });
      await eventually(paintsInThreeFrames).toBe(0);
    }

    it.each(['ranks', 'bag', 'masonry', 'chat', 'pager', 'settings'])(
      '%s is sharp on a phone, follows a finger and runs its buttons',
      async (name) => {
        const { page, requests, text } = await open(name, PHONE);
        const box = (await page.locator('#demo').boundingBox())!;
        expect(await page.$eval('#demo', (canvas: any) => canvas.width)).toBe(Math.round(box.width * 2.5));
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
        expect(await countColors(page, '#demo')).toBeGreaterThan(100);

        const before = await painted(page, '#demo');
        const session = await page.context().newCDPSession(page);
        const [dx, dy] = name === 'pager' ? [-40, 0] : [0, name === 'chat' ? 40 : -40];
        for (let i = 0; i <= 5; i++) {
          const type = i === 0 ? 'touchStart' : i === 5 ? 'touchEnd' : 'touchMove';
          const touchPoints = i === 5 ? [] : [{ x: 180 + dx * i, y: 380 + dy * i }];
          await session.send('Input.dispatchTouchEvent', { type, touchPoints });
        }
        await eventually(() => painted(page, '#demo')).not.toEqual(before);
        for (const button of await page.locator('#actions button').all()) await button.click();
        await eventually(() => text('#frame-time')).toMatch(/^\d+\.\d ms$/);
        expect(Number(await text('#nodes'))).toBeLessThan(80);
        expect(requests).toHaveLength(1);
      },
    );

    it('reaches the millionth row with the same few nodes, and then rests', async () => {
      const { page, text, texts } = await open('ranks');
      await page.click('text=Last place');
      await eventually(texts).toEqual(expect.arrayContaining(['1,000,000', 'You']));
      await rest(page);
      expect(await text('#items')).toBe('1,000,000');
      expect(Number(await text('#nodes'))).toBeLessThan(25);
    });

    it('sells an item through a popup', async () => {
      const { page, text } = await open('bag');
      await page.click('#demo', { position: { x: 50, y: 150 } });
      await rest(page);
      await clickText(page, 'Sell for 10,000 gold');
      await eventually(() => text('#items')).toBe('10,003');
    });

    it('holds the chat still while history loads above it', async () => {
      const { page, text } = await open('chat');
      await page.hover('#demo');
      await page.mouse.wheel(0, -300);
      await eventually(() => text('#frame-time')).toContain('ms');
      await rest(page);
      const before = await painted(page, '#demo');
      await page.click('text=Load 100 older');
      await page.click('text=Receive a message');
      await eventually(() => text('#items')).toBe('10,101');
      expect(await painted(page, '#demo')).toEqual(before);
    });

    it('keeps its place in the masonry when the lanes change', async () => {
      const { page, text, texts } = await open('masonry');
      const plays = async () => (await texts()).filter((each) => each.endsWith('plays'));
      await page.hover('#demo');
      await page.mouse.wheel(0, 20000);
      await eventually(() => text('#frame-time')).toContain('ms');
      await rest(page);
      const before = await plays();
      await page.click('text=3 lanes');
      await eventually(plays).not.toEqual(before);
      expect((await plays()).filter((each) => before.includes(each)).length).toBeGreaterThan(3);
    });

    it('picks from a dropdown', async () => {
      const { page, texts } = await open('settings');
      await clickText(page, 'High');
      await rest(page);
      await clickText(page, 'Low');
      await eventually(texts).not.toContain('High');
      expect(await texts()).toContain('Low');
    });
  });
});

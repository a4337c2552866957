import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { bundleLeaderboard } from '../../tools/build/bundle-leaderboard';
import { ROOT } from '../../tools/paths';
import { describeErrors, loadProgram } from '../../tools/typescript-project';
import { eventually, hasChromium, painted, paintedTexts, pixelAt, suiteFolder, useBrowser } from './browser';
import { makeFriends, openDataMock, VIEWPORT } from './open-data-mock';

const folder = suiteFolder();
const read = (name: string) => readFileSync(join(folder, name), 'utf8');
beforeAll(() => bundleLeaderboard(folder), 60_000);

it('is under 40 KB', () => {
  expect(statSync(join(folder, 'glide-leaderboard.js')).size + read('index.js').length).toBeLessThan(40_000);
});

it("calls wx as WeChat's typings describe it", () => {
  const from = (path: string) => JSON.stringify(join(ROOT, path));
  writeFileSync(
    join(folder, 'calls.ts'),
    `import type { TypedOpenData } from ${from('canvas/leaderboard/open-data')};
     import type { WeChat } from ${from('extensions/glide-ui/assets/platform/wechat')};
     export const calls: [TypedOpenData, Required<WeChat>] = [wx, wx];`,
  );
  const config = {
    extends: join(ROOT, 'canvas/tsconfig.json'),
    include: ['calls.ts', join(ROOT, 'node_modules/minigame-api-typings/index.d.ts')],
  };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(config));
  expect(describeErrors(loadProgram(join(folder, 'tsconfig.json')))).toBe('');
});

describe.skipIf(!hasChromium)('on a real canvas', () => {
  const newPage = useBrowser();
  const RED = `data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><path d="M0 0h9v9H0z" fill="red"/></svg>`;
  const SHOW = { type: 'glide-leaderboard', action: 'show' };

  /** The canvas has two pixels to each unit, and each unit is one logical pixel of the window. */
  async function start(options?: string) {
    const page = await newPage({ viewport: { width: 720, height: 1080 } });
    await page.goto('data:text/html,<body style="margin:0"><canvas width="720" height="1080"></canvas>');
    const entry = options ? `require().startLeaderboard(${options})` : read('index.js');
    await page.evaluate(`
      window.mock = (${openDataMock})(document.querySelector('canvas'), () => new Image());
      (({ wx, requestAnimationFrame, cancelAnimationFrame }, module, window, document) => {
        (() => { ${read('glide-leaderboard.js')} })();
        const require = () => module.exports;
        ${entry}
      })(mock.globals, {});`);
    const run = (code: string) => page.evaluate<any>(code);
    const post = (message: unknown) => run(`mock.post(${JSON.stringify(message)}); mock.tick()`);
    const answer = (data: unknown, request = -1) =>
      run(`mock.friendRequests.at(${request}).success({ data: ${JSON.stringify(data)} }); mock.tick()`);
    const identify = (own: object) =>
      run(`mock.userRequests[0].success({ data: [${JSON.stringify(own)}] }); mock.tick()`);
    const tap = (x: number, y: number) =>
      run(`mock.touch('Start', ${x}, ${y}); mock.touch('End', ${x}, ${y}); mock.tick(40)`);
    const drag = (x: number, from: number, to: number, end = 'Cancel') =>
      run(`mock.touch('Start', ${x}, ${from});
        for (let i = 1; i <= 10; i++) { mock.touch('Move', ${x}, ${from} + ${(to - from) / 10} * i); mock.tick(); }
        mock.touch('${end}', ${x}, ${to}); mock.tick()`);
    const texts = () => paintedTexts(page, 'canvas');
    /** The middle of a row, in units. */
    const middleOf = async (name: string) =>
      (await painted(page, 'canvas')).find(({ text }) => text === name)!.y / 2;
    await post(VIEWPORT);
    return { page, run, post, answer, identify, tap, drag, texts, middleOf };
  }

  it('loads, sorts and scrolls 1,000 friends, and rests in between', async () => {
    const { page, run, answer, drag, texts } = await start();
    expect([await texts(), await run('mock.friendRequests[0].keyList')]).toEqual([['加载中…'], ['score']]);
    await answer(makeFriends(1000, (rank) => `${RED}<!--${rank}-->`));
    const names = async () => (await texts()).filter((text) => text.startsWith('Friend'));
    expect(await names()).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9].map((rank) => `Friend ${rank}`));
    expect(await texts()).toContain('99,999');
    expect([await pixelAt(page, 'canvas', 4, 4), await pixelAt(page, 'canvas', 500, 40)]).toEqual([
      '#141729',
      '#1f2440',
    ]);
    expect(await run('mock.images.length')).toBe(9);

    await drag(200, 590, 90, 'End');
    await run('mock.tick(10, 100)');
    expect(await names()).not.toContain('Friend 20');
    await drag(200, 590, -60000);
    await run('mock.tick(20, 100)');
    expect((await names()).pop()).toBe('Friend 1000');
    const paintsAtRest = `{ const canvas = document.querySelector('canvas'); mock.tick(); canvas.paints = 0; mock.tick(60); canvas.paints }`;
    expect(await run(paintsAtRest)).toBe(0);
  });

  it("maps touches through SubContextView's viewport, whose y is up", async () => {
    const { post, answer, drag, middleOf } = await start();
    await answer(makeFriends(1000));
    const before = await middleOf('Friend 8');
    await drag(200, 700, 300);
    await drag(10, 400, 300);
    await drag(200, 59, 0);
    expect(await middleOf('Friend 8')).toBe(before);
    await drag(200, 100, 0);
    expect(await middleOf('Friend 8')).toBe(before - 100);
    await post({ ...VIEWPORT, x: 0, y: 0, width: 180, height: 270 });
    await drag(90, 790, 740);
    expect(await middleOf('Friend 8')).toBe(before - 200);
  });

  it("pins the player's row, and goes to it on a tap", async () => {
    const { page, answer, identify, tap, drag, texts, middleOf } = await start();
    await answer(makeFriends(1000));
    await identify({ openId: 'selfOpenId', nickName: 'Friend 500', avatarUrl: '' });
    expect([await middleOf('Friend 500'), await pixelAt(page, 'canvas', 500, 1000)]).toEqual([
      510,
      '#5b4bf0',
    ]);
    await tap(200, 60 + 510);
    expect([await middleOf('Friend 500'), await middleOf('Friend 501')]).toEqual([270, 330]);
    await drag(200, 590, 90);
    expect(await middleOf('Friend 500')).toBe(30);
    expect(await texts()).not.toContain('Friend 501');
  });

  it('draws avatars, survives those that fail, and keeps names as text within their room', async () => {
    const { page, run, answer, texts } = await start();
    const friends: any[] = makeFriends(5, (rank) => (rank === 1 ? RED : 'data:image/png,broken'));
    const named = (rank: number) => friends.find(({ openid }) => openid === `id${rank}`);
    named(2).nickname = '很长的名字😀'.repeat(9);
    named(3).nickname = '<b>a</b>\n&amp;';
    named(4).KVDataList[0].value = '{"wxgame":';
    Object.assign(named(5), { KVDataList: undefined, nickname: undefined, avatarUrl: undefined });
    await answer([...friends, null]);
    await eventually(() => run('mock.tick()').then(() => pixelAt(page, 'canvas', 130, 74))).toBe('#ff0000');
    expect(await texts()).toEqual(expect.arrayContaining(['很', '<b>a</b> &amp;', 'Friend 4', '–']));

    const all = await painted(page, 'canvas');
    const name = all.find(({ text }) => text.endsWith('…'))!;
    const score = all.find(({ text }) => text === '99,998')!;
    expect(name.x + name.width).toBeLessThan(score.x - score.width);
    expect(() => encodeURIComponent(name.text)).not.toThrow();
  });

  it('says when it is empty or has failed, and tries again on a tap', async () => {
    const { run, post, answer, tap, texts } = await start();
    await answer([{ nickname: 'a', KVDataList: [] }]);
    expect(await texts()).toEqual(['还没有好友上榜']);
    await post(SHOW);
    await run(`mock.friendRequests[1].fail({ errMsg: 'auth deny' }); mock.tick()`);
    expect(await texts()).toEqual(['加载失败，点击重试']);
    await tap(200, 300);
    expect(await texts()).toEqual(['加载中…']);
    await answer(makeFriends(3), 2);
    expect(await texts()).toContain('Friend 3');
  });

  it('drops an answer for an earlier key, and opens another key at its top', async () => {
    const { run, post, answer, drag, texts } = await start();
    await answer(makeFriends(100));
    await drag(200, 590, 90);
    await post(SHOW);
    await post({ ...SHOW, scoreKey: 'weekly' });
    await answer(makeFriends(100), 1);
    expect([await texts(), await run('mock.friendRequests[2].keyList')]).toEqual([['加载中…'], ['weekly']]);
    await post({ ...SHOW, scoreKey: 'score', order: 'lowest', openId: 'id1' });
    await answer(makeFriends(100));
    expect(await texts()).toEqual(expect.arrayContaining(['Friend 100', 'Friend 1']));
  });

  it('does nothing while hidden, and comes back where it was', async () => {
    const { run, post, answer, drag, middleOf } = await start();
    await answer(makeFriends(100));
    await drag(200, 300, 200);
    const before = await middleOf('Friend 5');
    await run(`mock.touch('Start', 200, 300)`);
    for (const message of [{ ...SHOW, action: 'hide' }, VIEWPORT, null, 'text', { type: 'other' }])
      await post(message);
    expect(await run('mock.busy()')).toBe(0);
    await post(SHOW);
    await run(`mock.touch('Move', 200, 100); mock.tick()`);
    await answer(makeFriends(100));
    expect(await middleOf('Friend 5')).toBe(before);
  });

  it('takes colours, a key, a format and a painter', async () => {
    const { page, run, answer, texts } = await start(`{
      scoreKey: 'time', order: 'lowest', rowHeight: 100, colors: { background: '#00ff00' },
      parseScore: (value) => parseFloat(value), formatScore: (score) => score + ' s',
      paintRow: (context, row) => context.fillText([row.rank, row.nickname, row.scoreText, row.height], 0, 50),
    }`);
    const timed = (nickname: string, value: string) => ({ nickname, KVDataList: [{ key: 'time', value }] });
    await answer([timed('slow', '9.5s'), timed('fast', '3s')]);
    expect((await texts()).map(String)).toEqual(['1,fast,3 s,100', '2,slow,9.5 s,100']);
    expect([await pixelAt(page, 'canvas', 700, 900), await run('mock.friendRequests[0].keyList')]).toEqual([
      '#00ff00',
      ['time'],
    ]);
  });
});

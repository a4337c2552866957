import * as cc from 'cc';
import { GlideLeaderboard } from 'db://glide-ui/platform/index';
import { expect, it } from 'vitest';
import { WeChatScreen } from '../../../canvas/host/wechat-screen';
import { stage } from '../../harness/stage';
import { fakeWx } from './fake-wx';

const type = 'glide-leaderboard';
const BOX = { x: 100, y: 40, w: 320, h: 480 };

it('shows the leaderboard while its node is active, and reloads it', () => {
  const { messages } = fakeWx();
  const board = stage.box(BOX).addComponent(GlideLeaderboard);
  board.reload({ scoreKey: 'weekly' });
  board.node.active = false;
  expect(messages.splice(0)).toEqual([
    { type, action: 'show' },
    { type, action: 'show', scoreKey: 'weekly' },
    { type, action: 'hide' },
  ]);
  board.reload({ scoreKey: 'daily' });
  expect(messages.pop()).toEqual({ type, action: 'hide' });
});

it('has its node announce a move of an ancestor, once, also outside WeChat', () => {
  const parent = stage.box(BOX);
  const { node } = stage.box(BOX, parent).addComponent(GlideLeaderboard);
  stage.tick();
  let moves = 0;
  node.on(cc.Node.EventType.TRANSFORM_CHANGED, () => moves++);
  parent.setPosition(30, 30, 0);
  stage.tick(3);
  expect(moves).toBe(1);
});

// It needs private members, which a build may have mangled.
const canOpenView = stage.isReal && '_initSharedCanvas' in cc.SubContextView.prototype;

it.runIf(canOpenView)("keeps a WeChatScreen's viewport where the engine's SubContextView is", () => {
  const wx = { getSystemInfoSync: () => ({ windowWidth: 800, windowHeight: 800 }) };
  const canvas = document.createElement('canvas');
  const screen = new WeChatScreen(wx as any, canvas);
  const parent = stage.box(BOX);
  const node = stage.box(BOX, parent);
  // On the web the view finds no open data context and turns itself off. This is the rest of its onLoad.
  const subContext = node.addComponent(cc.SubContextView) as any;
  subContext._openDataContext = { canvas, postMessage: (message: unknown) => screen.takeMessage(message) };
  subContext._initSharedCanvas();
  subContext._initContentNode();
  subContext.enabled = true;
  node.addComponent(GlideLeaderboard);
  const viewport = () => Object.values(screen.viewport).map(Math.round);
  stage.tick();
  expect(viewport()).toEqual([100, 40, 320, 480]);

  parent.setWorldPosition(400, 200, 0);
  parent.setScale(0.5, 0.5, 1);
  stage.tick();
  expect(viewport()).toEqual([320, 480, 160, 240]);
});

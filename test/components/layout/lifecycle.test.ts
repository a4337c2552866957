import { Color } from 'cc';
import {
  GlideAnchor,
  GlideItem,
  GlideLayer,
  GlideLayout,
  GlideRow,
  GlideStack,
} from 'db://glide-ui/layout/index';
import { GlideOverlays } from 'db://glide-ui/overlay/index';
import { ticker } from 'db://glide-ui/support/frame-loop';
import { expect, it } from 'vitest';
import { randomLayout } from '../../core/layout/random-layout';
import { stage } from '../../harness/stage';
import { add, at, corner, inDrawOrder, label, leakedFrameListeners, ui } from './helpers';

it('takes settings before onLoad and while inactive', () => {
  const stack = add(ui(null), GlideStack, { spacing: 3 });
  add(stack.node, GlideAnchor, { offsetX: 7 });
  const last = [0, 1].map(() => ui(stack.node, 10, 10))[1];
  stack.node.parent = stage.root;
  stage.tick();
  expect(at(last)).toBe('7,13,10,10');
  stack.node.active = false;
  stage.tick();
  stack.spacing = 5;
  stage.tick();
  stack.node.active = true;
  stage.tick();
  expect(at(last)).toBe('7,15,10,10');
  stack.node.active = false;
  stage.tick();
  stack.node.children[0].active = false;
  stack.node.active = true;
  stage.tick();
  expect(at(last)).toBe('7,0,10,10');
});

it('follows a Label again after an ancestor was inactive', () => {
  const screen = corner();
  const text = label(add(ui(screen), GlideStack).node, 'a');
  for (const active of [true, false, true]) {
    screen.active = active;
    stage.tick(2);
  }
  text.string = 'a much longer text';
  stage.tick();
  expect(stage.rectOf(text.node.parent).w).toBeGreaterThan(100);
});

it('keeps laying out a stack that was moved out of one that is then destroyed', () => {
  const outer = add(corner(), GlideStack).node;
  const inner = add(ui(outer), GlideStack).node;
  stage.tick();
  inner.parent = stage.root;
  outer.destroy();
  ui(inner, 30, 40);
  stage.tick();
  expect(stage.rectOf(inner)).toMatchObject({ w: 30, h: 40 });
});

it('ignores calls after destroy', () => {
  const [stack, row, anchor, item, layer, layout] = [
    GlideStack,
    GlideRow,
    GlideAnchor,
    GlideItem,
    GlideLayer,
    GlideLayout,
  ].map((type) => add<any>(ui(stage.root), type));
  stage.tick();
  stage.root.children.filter((node) => node.name === 'Node').forEach((node) => node.destroy());
  stage.tick();
  expect(() => {
    Object.assign(stack, { spacing: 1, background: Color.RED }).layoutNow();
    Object.assign(anchor, { offsetX: 1 }).readWidget();
    row.labelWidth = item.grow = layer.layer = 1;
    layout.build({ nodes: [] });
    stage.tick();
  }).not.toThrow();
  expect(() => layout.nodeOf('a')).toThrow('destroyed');
});

it('lets go of the nodes when only the component goes', () => {
  const stack = add(corner(), GlideStack, { background: Color.RED });
  const child = ui(stack.node);
  stage.tick();
  stack.destroy();
  stage.tick(2);
  const node = child.parent;
  expect([
    node.children.length,
    node.hasEventListener('child-added'),
    child.hasEventListener('size-changed'),
  ]).toEqual([1, false, false]);
});

it('leaves no node, listener or ticker root after a screen has opened 500 times', async () => {
  const file = randomLayout(6, 12);
  const state = () => [inDrawOrder().length, ticker.rootCount, stage.root.hasEventListener('child-added')];
  stage.tick();
  const before = state();
  const leaked = await leakedFrameListeners(() => {
    for (let i = 0; i < 500; i++) {
      const screen = GlideLayout.create(file, stage.root).node;
      label(add(ui(screen), GlideStack).node, 'text');
      add(ui(screen), GlideLayer, { layer: 9 });
      add(screen, GlideOverlays).popup(ui(null));
      stage.tick();
      screen.destroy();
    }
    stage.tick(3);
  });
  expect([leaked, ...state()]).toEqual([0, ...before]);
}, 240_000);

it('survives a scene change', async () => {
  const roots = ticker.rootCount;
  const leaked = await leakedFrameListeners(async () => {
    const screen = GlideLayout.create(randomLayout(4), stage.root).node;
    add(screen, GlideOverlays).toast('bye');
    stage.tick(2);
    await stage.changeScene();
    stage.tick(2);
  });
  expect([leaked, ticker.rootCount]).toEqual([0, roots]);
});

import * as cc from 'cc';
import {
  Button,
  Color,
  Component,
  Label,
  Layout,
  Mask,
  Node,
  ScrollView,
  Sprite,
  UITransform,
  Widget,
} from 'cc';
import { EDITOR, EDITOR_NOT_IN_PREVIEW } from 'cc/env';
import { GlideError } from 'db://glide-ui/core/errors';
import { describe, expect, it } from 'vitest';
import { GlideError as CoreError } from '../../core/errors';
import { setEditor } from '../harness/env';
import { stage } from '../harness/stage';

const { ccclass, executionOrder, property } = cc._decorator;
const calls: string[] = [];

@ccclass('HarnessProbe')
class Probe extends Component {
  @property label = 'probe';
  @property(Node) partner: Node | null = null;
  unsaved = 0;
  onLoad() {
    calls.push('onLoad');
  }
  onEnable() {
    calls.push('onEnable');
  }
  start() {
    calls.push('start');
  }
  update() {
    calls.push('update');
  }
  lateUpdate() {
    calls.push('lateUpdate');
  }
  onDisable() {
    calls.push('onDisable');
  }
  onDestroy() {
    calls.push('onDestroy');
  }
}

@ccclass('HarnessEarly')
@executionOrder(-1)
class Early extends Component {
  update() {
    calls.push('early');
  }
}

const box = (x: number, y: number, w: number, h: number, parent?: Node) => stage.box({ x, y, w, h }, parent);

function record(node: Node, types: string[]): string[] {
  const seen: string[] = [];
  for (const type of types) node.on(type, () => seen.push(type));
  return seen;
}

function scrollView() {
  const node = box(0, 0, 400, 400);
  const content = box(0, 0, 400, 2000, box(0, 0, 400, 400, node));
  node.active = false;
  const view = Object.assign(node.addComponent(ScrollView), { content, horizontal: false });
  node.active = true;
  stage.tick();
  return view;
}

describe('the stage', () => {
  it('loads one copy of the core, compiled to ES5', () => {
    expect(GlideError).toBe(CoreError);
    expect(String(GlideError)).toMatch(/^function/);
  });

  it('switches cc/env to the editor', () => {
    expect(EDITOR).toBe(false);
    setEditor(true);
    expect([EDITOR, EDITOR_NOT_IN_PREVIEW]).toEqual([true, true]);
  });

  it('measures scaled and turned nodes', () => {
    const parent = box(100, 100, 200, 100);
    const child = box(100, 100, 50, 20, parent);
    expect(stage.rectOf(child)).toEqual({ x: 100, y: 100, w: 50, h: 20 });
    parent.setScale(2, 2, 1);
    parent.angle = 90;
    expect(stage.rectOf(child)).toEqual({ x: 100, y: 250, w: 40, h: 100 });
  });

  it('resizes, with Widgets and touches following', async () => {
    const node = box(0, 0, 50, 50);
    Object.assign(node.addComponent(Widget), {
      isAlignRight: true,
      isAlignBottom: true,
      right: 10,
      bottom: 20,
    });
    stage.tick();
    await stage.resize(1000, 600);
    stage.tick();
    expect(stage.rectOf(node)).toEqual({ x: 940, y: 530, w: 50, h: 50 });
    expect(cc.view.getVisibleSize()).toMatchObject({ width: 1000, height: 600 });
    const seen = record(node, ['touch-end']);
    await stage.tap(945, 535);
    expect(seen).toHaveLength(1);
  });

  it('tells fingers apart, and clips touches to a Mask', async () => {
    const clip = box(0, 0, 200, 200);
    clip.addComponent(Mask);
    const node = box(0, 0, 400, 400, clip);
    const seen: string[] = [];
    for (const type of ['touch-start', 'touch-move', 'touch-end', 'touch-cancel']) {
      node.on(type, (event) => seen.push(`${type} ${event.getID()} ${event.getUILocation().y}`));
    }
    stage.tick();
    await stage.tap(300, 300);
    await stage.down(10, 10);
    await stage.down(20, 20, 1);
    await stage.move(20, 300.5, 1);
    await stage.up(1);
    await stage.up();
    expect(seen).toEqual([
      'touch-start 0 790',
      'touch-start 1 780',
      'touch-move 1 499.5',
      'touch-cancel 1 499.5',
      'touch-end 0 790',
    ]);
  });

  it('hides, shows and changes scene', async () => {
    const seen: string[] = [];
    for (const type of [cc.Game.EVENT_HIDE, cc.Game.EVENT_SHOW]) cc.game.once(type, () => seen.push(type));
    stage.hide();
    stage.show();
    expect(seen).toEqual(['game_on_hide', 'game_on_show']);
    const node = box(0, 0, 1, 1);
    await stage.changeScene();
    expect([cc.isValid(node), cc.isValid(stage.root)]).toEqual([false, true]);
  });

  it('collects errors, logged or thrown', async () => {
    cc.error('logged');
    box(0, 0, 100, 100).on('touch-end', () => {
      throw new Error('thrown');
    });
    stage.tick();
    await stage.tap(50, 50);
    expect(stage.takeErrors().join()).toMatch(/logged.*thrown/);
    expect(stage.takeErrors()).toEqual([]);
  });

  it.runIf(stage.isReal)('draws', async () => {
    await stage.resize(600, 400);
    const sprite = box(100, 50, 200, 100).addComponent(Sprite);
    Object.assign(sprite, {
      sizeMode: Sprite.SizeMode.CUSTOM,
      spriteFrame: stage.whiteFrame(),
      color: Color.RED,
    });
    box(100, 200, 200, 100).addComponent(Label).string = 'Glide UI';
    stage.tick();
    await stage.screenshot('harness');
    const { at } = stage.pixels();
    expect([at(100, 50), at(299, 149)]).toEqual([
      [255, 0, 0, 255],
      [255, 0, 0, 255],
    ]);
    expect([at(99, 50), at(299, 150)]).toEqual([
      [0, 0, 0, 255],
      [0, 0, 0, 255],
    ]);
    expect(stage.drawCalls()).toBe(2);
  });
});

describe('both back ends', () => {
  it('run the lifecycle in order', () => {
    const node = box(0, 0, 10, 10);
    calls.length = 0;
    node.addComponent(Probe);
    node.addComponent(Early);
    stage.tick();
    node.destroy();
    stage.tick();
    expect(calls).toEqual([
      'onLoad',
      'onEnable',
      'start',
      'early',
      'update',
      'lateUpdate',
      'onDisable',
      'onDestroy',
    ]);
  });

  it('clone what is serialised', () => {
    const node = box(0, 0, 10, 20);
    Object.assign(node.addComponent(Probe), { label: 'x', partner: box(0, 0, 1, 1, node), unsaved: 1 });
    for (const source of [node, Object.assign(new cc.Prefab(), { data: node })]) {
      const clone = cc.instantiate(source as Node);
      expect(clone.getComponent('HarnessProbe')).toMatchObject({ label: 'x', unsaved: 0 });
      expect(clone.getComponent(Probe)!.partner === clone.children[0]).toBe(true);
      expect(clone.getComponent(UITransform)!.height).toBe(20);
    }
  });

  it('wrap text and lay it out', () => {
    const column = box(0, 0, 200, 10);
    const label = box(0, 0, 200, 10, column).addComponent(Label);
    label.overflow = Label.Overflow.RESIZE_HEIGHT;
    label.getComponent(UITransform)!.width = 200;
    label.string = 'wrapped wrapped wrapped';
    box(0, 0, 200, 30, column);
    const layout = column.addComponent(Layout);
    Object.assign(layout, {
      type: Layout.Type.VERTICAL,
      resizeMode: Layout.ResizeMode.CONTAINER,
      spacingY: 5,
    });
    label.updateRenderData(true);
    layout.updateLayout(true);
    expect(stage.rectOf(column).h).toBeCloseTo(3.26 * 40 + 35);
  });

  it('drag, fling and bounce a ScrollView, cancelling the Button under the finger', async () => {
    const view = scrollView();
    const clicks = record(box(0, 200, 400, 200, view.content!).addComponent(Button).node, ['click']);
    const seen = record(view.node, ['scroll-began', 'scroll-ended', 'bounce-top']);
    await stage.drag({ x: 200, y: 300 }, { x: 200, y: 100 });
    expect(view.getScrollOffset().y).toBeCloseTo(200);
    stage.tick(60, 0.25);
    expect(view.getScrollOffset().y).toBeGreaterThan(300);
    view.scrollToTop();
    await stage.drag({ x: 200, y: 50 }, { x: 200, y: 150 });
    stage.tick(6, 0.25);
    expect(view.getScrollOffset().y).toBeCloseTo(0);
    expect(seen).toEqual(['scroll-began', 'scroll-ended', 'scroll-began', 'bounce-top', 'scroll-ended']);
    expect(clicks).toHaveLength(0);
    await stage.tap(200, 300);
    expect(clicks).toHaveLength(1);
  });

  it('scroll by wheel and move the bar', async () => {
    const view = scrollView();
    const bar = box(390, 0, 10, 400, view.node).addComponent(cc.ScrollBar);
    const handle = box(390, 0, 10, 10, bar.node).addComponent(Sprite);
    handle.getComponent(UITransform)!.setAnchorPoint(0, 0);
    view.verticalScrollBar = Object.assign(bar, { direction: cc.ScrollBar.Direction.VERTICAL, handle });
    await stage.wheel(200, 200, 200);
    stage.tick(10);
    expect(view.getScrollOffset().y).toBeCloseTo(100);
    expect(stage.rectOf(handle.node)).toEqual({ x: 390, y: 20, w: 10, h: 80 });
  });

  it('tween until stopped', () => {
    const node = new Node();
    cc.tween(node)
      .to(1, { position: new cc.Vec3(100, 0, 0) })
      .start();
    stage.tick(3, 0.25);
    cc.Tween.stopAllByTarget(node);
    stage.tick(3, 0.25);
    expect(node.position.x).toBeCloseTo(50);
  });
});

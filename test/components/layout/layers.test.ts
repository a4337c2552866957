import { BlockInputEvents, Button, UIOpacity } from 'cc';
import { explainHit, GlideLayer, GlideOverflow, GlideStack } from 'db://glide-ui/layout/index';
import { describe, expect, it, vi } from 'vitest';
import { stage } from '../../harness/stage';
import { add, at, corner, inDrawOrder, listen, ui } from './helpers';

const box = { x: 0, y: 0, w: 100, h: 100 };

/** A badge deep inside a panel, which outranks the cover that follows the panel. */
function liftedBadge() {
  const panel = stage.box(box, stage.root, 'panel');
  const badge = stage.box(box, stage.box(box, panel, 'inner'), 'badge');
  const cover = stage.box(box, stage.root, 'cover');
  const inner = badge.parent;
  const layer = add(badge, GlideLayer, { layer: 5 });
  stage.tick();
  return { panel, inner, badge, cover, layer, tap: listen([badge, cover]) };
}

describe('GlideLayer', () => {
  it("lets a deep child outrank its parent's sibling, and puts it back", async () => {
    const { inner, badge, layer, tap } = liftedBadge();
    expect([await tap(5, 5), inDrawOrder().at(-1) === badge]).toEqual(['badge', true]);
    layer.layer = 0;
    stage.tick();
    expect([await tap(5, 5), inner.children.length, badge.parent === inner]).toEqual(['cover', 1, true]);
  });

  it('stays above nodes that are added later', async () => {
    const { tap } = liftedBadge();
    add(stage.box(box), BlockInputEvents);
    stage.tick();
    expect(await tap(5, 5)).toBe('badge');
  });

  it('keeps a lifted node moving, fading, hiding and bubbling with its ancestors', async () => {
    const { panel, badge, tap } = liftedBadge();
    const bubbled = vi.fn();
    panel.on('touch-end', bubbled);
    panel.setPosition(0, 0, 0);
    panel.setScale(2, 2, 1);
    add(panel, UIOpacity, { opacity: 9 });
    stage.tick();
    await tap(400, 400);
    expect([at(badge), bubbled.mock.calls.length]).toEqual(['300,300,200,200', 1]);
    expect(badge.parent.parent.getComponent(UIOpacity).opacity).toBe(9);
    panel.active = false;
    expect(badge.activeInHierarchy).toBe(false);
    stage.tick();
    panel.active = true;
    stage.tick();
    expect(inDrawOrder().at(-1) === badge && badge.activeInHierarchy).toBe(true);
  });

  it.each(['panel', 'badge'])('leaves no helper when the %s is destroyed', (name) => {
    const nodes = liftedBadge();
    nodes[name].destroy();
    stage.tick(2);
    expect([nodes.badge.isValid, inDrawOrder().filter((node) => node.name.includes('glide'))]).toEqual([
      false,
      [],
    ]);
  });

  it('lets its owner move a lifted node elsewhere', () => {
    const { inner, badge, cover } = liftedBadge();
    badge.parent = cover;
    stage.tick(2);
    expect([badge.parent === cover, inner.children.length]).toEqual([true, 0]);
  });

  it("keeps a lifted row's place in its stack, its clipping and its scrolling", async () => {
    const stack = add(corner(200, 100), GlideStack, { overflow: GlideOverflow.SCROLL });
    const rows = [0, 1, 2, 3].map((i) => ui(stack.node, 200, 60, `row${i}`));
    add(rows[1], GlideLayer, { layer: 2 });
    const tap = listen([...rows, stage.box({ x: 0, y: 0, w: 50, h: 300 }, stage.root, 'cover')]);
    stage.tick();
    expect([at(rows[1]), at(rows[2])]).toEqual(['0,60,200,60', '0,120,200,60']);
    expect([await tap(5, 70), await tap(5, 110), await tap(5, 5)]).toEqual(['row1', 'cover', 'cover']);
    await stage.drag({ x: 20, y: 90 }, { x: 20, y: 40 }, { release: false });
    expect(at(rows[1])).toBe('0,10,200,60');
  });
});

describe('explainHit', () => {
  it('names the invisible node that covers a button', () => {
    add(stage.box(box, stage.root, 'play'), Button);
    const veil = add(stage.box(box, stage.root, 'veil'), BlockInputEvents).node;
    stage.box(box, veil, 'decoration');
    stage.box(box, stage.root, 'off').active = false;
    stage.tick();
    const report = explainHit(50, 750);
    expect(report.taker === veil).toBe(true);
    expect(report.text.split('\n').slice(0, 4)).toEqual([
      '(50, 750) goes to Canvas/veil',
      '  Canvas/veil/decoration: lets it through',
      '  Canvas/veil: takes it (BlockInputEvents, draws nothing itself)',
      '  Canvas/play: covered (Button, draws nothing itself)',
    ]);
    expect(explainHit(500, 500).taker).toBeNull();
  });

  it('names a lifted node by its own place', () => {
    liftedBadge();
    expect(explainHit(50, 750).text).toContain('goes to Canvas/panel/inner/badge');
  });
});

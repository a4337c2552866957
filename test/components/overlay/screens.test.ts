import type { Node } from 'cc';
import { GlideLayer } from 'db://glide-ui/layout/index';
import { GlideList } from 'db://glide-ui/list/index';
import { GlideOverlays } from 'db://glide-ui/overlay/index';
import { ticker } from 'db://glide-ui/support/frame-loop';
import { describe, expect, it, vi } from 'vitest';
import { stage } from '../../harness/stage';
import { add, corner, listen, ui } from '../layout/helpers';

function listOn(node: Node) {
  const list = add(node, GlideList, { itemSize: 50 });
  list.setSource({ count: 1000, create: () => ui(null, 200, 50), bind() {} });
  return list;
}

describe('with lists', () => {
  it('scrolls a list in a popup, while the fling beneath runs on untouched', async () => {
    const overlays = add(stage.root, GlideOverlays);
    const beneath = listOn(corner(800, 800));
    stage.tick();
    await stage.drag({ x: 100, y: 700 }, { x: 100, y: 300 }, { frames: 5 });
    const inside = listOn(ui(null, 200, 300));
    overlays.popup(inside.node);
    stage.tick(12);
    await stage.tap(50, 50);
    const offset = beneath.offset;
    await stage.drag({ x: 400, y: 500 }, { x: 400, y: 300 });
    expect([beneath.offset > offset, inside.offset > 150]).toEqual([true, true]);
    stage.tick(300);
    const rest = beneath.offset;
    await stage.wheel(50, 50, 100);
    stage.tick(30);
    expect(beneath.offset).toBe(rest);
  });

  it('closes a tooltip whose row has been put away', () => {
    const overlays = add(stage.root, GlideOverlays);
    const list = listOn(corner(200, 300));
    stage.tick();
    const tip = overlays.tooltip('Hint', list.nodeAt(3));
    stage.tick(15);
    list.remove(0, 1000);
    stage.tick(30);
    expect([tip.isOpen, overlays.count]).toEqual([false, 0]);
  });

  it('closes a tooltip whose row goes straight to another item, but not for a refresh', () => {
    const overlays = add(stage.root, GlideOverlays);
    const list = listOn(corner(200, 300));
    stage.tick(10);
    const row = list.nodeAt(3);
    const tip = overlays.tooltip('Hint', ui(row, 20, 20));
    list.refresh();
    stage.tick(15);
    expect(tip.isOpen).toBe(true);
    list.scrollToIndex(500);
    stage.tick(2);
    expect([list.indexOf(row) > 400, tip.isOpen]).toEqual([true, false]);
  });

  it('leaves nothing when the scene changes under a popup in mid-fling', async () => {
    const roots = ticker.rootCount;
    const list = listOn(ui(null, 200, 300));
    const closed = vi.fn();
    add(stage.root, GlideOverlays).popup(list.node).closed.on(closed);
    stage.tick(15);
    await stage.drag({ x: 400, y: 500 }, { x: 400, y: 300 }, { frames: 3 });
    await stage.changeScene();
    stage.tick(2);
    expect([ticker.rootCount, closed.mock.calls.length]).toEqual([roots, 1]);
  });
});

describe('a borrowed node', () => {
  function showAndClose(node: Node) {
    const popup = add(stage.root, GlideOverlays).popup(node);
    stage.tick(15);
    popup.close();
    stage.tick(15);
  }

  it('goes back to its place', () => {
    const home = corner();
    const [, node] = [0, 1, 2].map(() => ui(home));
    node.setPosition(7, 9, 0);
    showAndClose(node);
    expect([node.getSiblingIndex(), node.position.x, node.position.y]).toEqual([1, 7, 9]);
  });

  it('goes back to its own parent after layers had lifted it', () => {
    const home = corner();
    const node = add(ui(home), GlideLayer, { layer: 3 }).node;
    corner();
    stage.tick();
    showAndClose(node);
    expect([node.isValid, node.parent === home]).toEqual([true, true]);
  });

  it('outlives the scene that showed it', async () => {
    const home = ui(null);
    const node = ui(home);
    add(stage.root, GlideOverlays).popup(node);
    stage.tick(15);
    await stage.changeScene();
    stage.tick();
    expect([node.isValid, node.parent === home]).toEqual([true, true]);
  });

  it.runIf(stage.isReal)('takes touches again when its owner takes it back while it closes', async () => {
    const node = ui(null, 100, 100, 'dialog');
    const tap = listen([node]);
    const popup = add(stage.root, GlideOverlays).popup(node);
    stage.tick(15);
    popup.close();
    node.parent = stage.root;
    stage.tick(15);
    expect(await tap(400, 400)).toBe('dialog');
  });

  it('takes touches whatever its layer', async () => {
    const node = add(ui(null, 100, 100, 'dialog'), GlideLayer, { layer: -1 }).node;
    const tap = listen([node]);
    add(stage.root, GlideOverlays).popup(node);
    stage.tick(15);
    expect(await tap(400, 400)).toBe('dialog');
  });
});

it('puts the last one shown on top, also with two components in a Canvas', async () => {
  const overlays = add(stage.root, GlideOverlays);
  const other = add(ui(stage.root), GlideOverlays);
  overlays.toast('a');
  stage.tick();
  other.popup(ui(null));
  stage.tick();
  const node = ui(null, 100, 100, 'dialog');
  const tap = listen([node]);
  overlays.popup(node);
  stage.tick(15);
  expect(await tap(400, 400)).toBe('dialog');
});

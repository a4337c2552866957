import { Button, Color, Label, Prefab, UIOpacity } from 'cc';
import * as layout from 'db://glide-ui/layout/index';
import { GlideOverlays } from 'db://glide-ui/overlay/index';
import { ticker } from 'db://glide-ui/support/frame-loop';
import { describe, expect, it, vi } from 'vitest';
import { stage } from '../../harness/stage';
import { add, at, inDrawOrder, listen, ui } from '../layout/helpers';

const prefabOf = (data) => Object.assign(new Prefab(), { data });

function scene() {
  const overlays = add(ui(stage.root, 1, 1), GlideOverlays);
  const page = stage.box({ x: 0, y: 0, w: 800, h: 800 }, stage.root, 'page');
  stage.tick();
  return { overlays, page, tap: listen([page]) };
}

describe('popups', () => {
  it('shows a prefab as a modal that blocks until it has closed, and leaves nothing', async () => {
    const { overlays, page, tap } = scene();
    add(page, layout.GlideLayer, { layer: 1000 });
    const before = [inDrawOrder().length, ticker.rootCount];
    const popup = overlays.popup(prefabOf(add(ui(null, 201, 100), Button).node));
    const [clicked, closed] = [vi.fn(() => popup.close()), vi.fn()];
    popup.node.on('click', clicked);
    overlays.node.on(GlideOverlays.EventType.CLOSED, closed);
    stage.tick(15);
    expect([at(popup.node), await tap(5, 5), popup.isOpen]).toEqual(['299,350,201,100', null, true]);
    expect([await tap(400, 400), await tap(400, 400), clicked.mock.calls.length]).toEqual([null, null, 1]);
    stage.tick(15);
    expect([await tap(400, 400), popup.node.isValid, closed.mock.calls.length]).toEqual(['page', false, 1]);
    expect([inDrawOrder().length, ticker.rootCount]).toEqual(before);
  });

  it('borrows a node, gives it back inactive, and can show it again', async () => {
    const { overlays, page } = scene();
    const dialog = ui(page, 100, 100, 'dialog');
    const tap = listen([dialog]);
    for (let i = 0; i < 2; i++) {
      overlays.popup(dialog);
      overlays.popup(dialog);
      stage.tick(15);
      expect([overlays.count, await tap(400, 400)]).toEqual([1, 'dialog']);
      expect([overlays.closeTop(), overlays.closeTop()]).toEqual([true, false]);
      stage.tick(15);
      expect([dialog.parent === page, dialog.active]).toEqual([true, false]);
    }
  });

  it('stacks popups, last on top', async () => {
    const { overlays } = scene();
    const nodes = ['first', 'second'].map((name) => overlays.popup(ui(null, 100, 100, name)).node);
    const tap = listen(nodes);
    stage.tick(15);
    expect(await tap(400, 400)).toBe('second');
    overlays.closeTop();
    stage.tick(15);
    expect(await tap(400, 400)).toBe('first');
  });

  it('keeps a dropdown by its target and on screen, and closes it on a touch outside', async () => {
    const { overlays, page, tap } = scene();
    const attachTo = stage.box({ x: 740, y: 700, w: 50, h: 30 }, page);
    const menu = overlays.popup(ui(null, 120, 200), { attachTo });
    stage.tick(15);
    expect(at(menu.node)).toBe('680,496,120,200');
    attachTo.setPosition(0, 0, 0);
    stage.tick();
    expect([at(menu.node), await tap(380, 450), menu.isOpen]).toEqual(['375,419,120,200', null, true]);
    expect([await tap(5, 5), menu.isOpen]).toEqual([null, false]);
  });

  it('lets anchored content place itself, through a resize', async () => {
    const { overlays } = scene();
    const anchors = { anchorX: layout.GlideAnchorX.STRETCH, anchorY: layout.GlideAnchorY.BOTTOM };
    const sheet = overlays.popup(add(ui(null, 10, 90), layout.GlideAnchor, anchors).node);
    stage.tick(15);
    await stage.resize(500, 600);
    stage.tick();
    expect(at(sheet.node)).toBe('0,510,500,90');
  });

  it.runIf(stage.isReal)('dims what lies beneath', async () => {
    const { overlays, page } = scene();
    add(page, layout.GlideContainer, { background: Color.WHITE });
    const dialog = add(ui(null, 300, 200), layout.GlideContainer, { background: Color.RED }).node;
    overlays.popup(dialog);
    overlays.toast('Saved');
    overlays.toast('A longer message, which has to wrap because it is wider than most of the screen');
    overlays.tooltip('A hint', dialog);
    stage.tick(15);
    await stage.screenshot('overlays');
    expect(stage.pixels().at(400, 400)).toEqual([255, 0, 0, 255]);
    expect(Math.abs(stage.pixels().at(5, 5)[0] - 127)).toBeLessThan(2);
  });
});

describe('toasts and tooltips', () => {
  it('shows text for its time, wrapped to the screen, without blocking', async () => {
    const { overlays, tap } = scene();
    const toast = overlays.toast('word '.repeat(30), { duration: 1 });
    stage.tick(60);
    const { x, y, w, h } = stage.rectOf(toast.node);
    expect([x > 0, x + w < 800, y + h, h > 80, await tap(400, y + 5)]).toEqual([
      true,
      true,
      680,
      true,
      'page',
    ]);
    expect(toast.node.getComponentInChildren(Label).string).toContain('word');
    stage.tick(25);
    expect(overlays.count).toBe(0);
  });

  it('eases a tooltip in, takes no touch, and closes it when its target goes', async () => {
    const { overlays, page } = scene();
    const target = stage.box({ x: 100, y: 100, w: 40, h: 20 }, page);
    const tip = overlays.tooltip(ui(null, 60, 30, 'tip'), target);
    const tap = listen([tip.node, page]);
    stage.tick(3);
    expect(stage.rectOf(tip.node).w).toBeLessThan(60);
    expect(tip.node.parent.getComponent(UIOpacity).opacity).toBeLessThan(255);
    stage.tick(15);
    expect([at(tip.node), await tap(100, 80)]).toEqual(['90,66,60,30', 'page']);
    target.destroy();
    stage.tick(15);
    expect(overlays.count).toBe(0);
  });
});

describe('lifecycle', () => {
  it('waits while inactive, also before onLoad', async () => {
    const { tap } = scene();
    const overlays = add(ui(null), GlideOverlays);
    overlays.popup(ui(null));
    overlays.node.parent = stage.root;
    for (const active of [true, false, true]) {
      overlays.node.active = active;
      stage.tick();
      expect(await tap(5, 5)).toBe(active ? null : 'page');
    }
  });

  it('closes an overlay whose content is destroyed', async () => {
    const { overlays, tap } = scene();
    const popup = overlays.popup(ui(null));
    stage.tick();
    popup.node.destroy();
    stage.tick();
    expect([overlays.count, await tap(5, 5)]).toEqual([0, 'page']);
  });

  it('opens the next from a closed listener', () => {
    const { overlays } = scene();
    const first = overlays.popup(ui(null));
    first.closed.on(() => overlays.popup(first.node));
    stage.tick(15);
    first.close();
    stage.tick(30);
    expect([overlays.count, at(first.node), first.node.activeInHierarchy]).toEqual([
      1,
      '350,350,100,100',
      true,
    ]);
  });

  it('gives back what it borrowed when destroyed, and then shows nothing', () => {
    const { overlays, page } = scene();
    const dialog = overlays.popup(ui(page)).node;
    stage.tick();
    overlays.node.destroy();
    stage.tick(2);
    expect(dialog.parent === page).toBe(true);
    expect([overlays.toast('late').isOpen, overlays.closeTop(), overlays.count]).toEqual([false, false, 0]);
  });

  it('names bad content', () => {
    const { overlays } = scene();
    expect(() => overlays.popup(null)).toThrow("An overlay's content must be");
    expect(() => overlays.popup(stage.root)).toThrow('does not hold GlideOverlays');
    expect(() => overlays.tooltip('hint', undefined)).toThrow("An overlay's target must be a Node");
    expect(overlays.count).toBe(0);
  });
});

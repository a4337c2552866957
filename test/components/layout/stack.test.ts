import { Button, Color, Label, ScrollView, Sprite, UITransform, Widget } from 'cc';
import * as kit from 'db://glide-ui/layout/index';
import { layoutQueue } from 'db://glide-ui/layout/layout-queue';
import { GlideList } from 'db://glide-ui/list/index';
import { GlideScrollView } from 'db://glide-ui/scroll/index';
import { describe, expect, it, vi } from 'vitest';
import { stage } from '../../harness/stage';
import { add, at, corner, label, listen, ui } from './helpers';

const { GlideItem, GlideOverflow, GlideRow, GlideRowSlot, GlideStack, GlideStackAlign, GlideStackDirection } =
  kit;
const sizeOf = (part) => part.getComponent(UITransform);

describe('GlideStack', () => {
  it('settles 40 levels in one frame', () => {
    const top = add(corner(), GlideStack);
    let inner = top.node;
    for (let i = 0; i < 40; i++) {
      ui(inner, 10, 2);
      inner = add(ui(inner), GlideStack).node;
    }
    const leaf = ui(inner, 30, 10);
    stage.tick();
    expect([at(top.node), at(leaf)]).toEqual(['0,0,30,90', '0,80,30,10']);
    sizeOf(leaf).setContentSize(50, 25);
    stage.tick();
    expect([at(top.node), at(leaf)]).toEqual(['0,0,50,105', '0,80,50,25']);
  });

  it('follows children that come, go, hide and change places', () => {
    const stack = add(corner(), GlideStack, { spacing: 5 });
    const [a, b, c] = [10, 20, 30].map((h) => ui(stack.node, 10, h));
    const steps: [() => unknown, number][] = [
      [() => (a.active = false), 25],
      [() => (a.active = true), 40],
      [() => c.setSiblingIndex(0), 0],
      [() => stack.node.insertChild(ui(null, 10, 7), 0), 12],
      [() => stack.node.children[0].destroy(), 0],
      [() => (stack.reversed = true), 40],
      [() => b.removeFromParent(), 15],
    ];
    stage.tick();
    for (const [change, y] of steps) {
      change();
      stage.tick();
      expect(stage.rectOf(c).y).toBe(y);
    }
  });

  it('wraps a Label to its width and makes room, in the frame that the text changes', () => {
    const stack = add(corner(150, 10), GlideStack, { autoWidth: false, align: GlideStackAlign.STRETCH });
    const text = label(stack.node, 'one', { overflow: Label.Overflow.RESIZE_HEIGHT });
    const below = ui(stack.node, 10, 10);
    stage.tick();
    text.string = 'one two three four five six seven eight nine';
    stage.tick();
    const { w, h } = stage.rectOf(text.node);
    expect([w, h > 48, at(below)]).toEqual([150, true, `0,${Math.ceil(h)},150,10`]);
  });

  it('does no work in a clean frame', () => {
    const stack = add(corner(300, 10), GlideStack, { autoWidth: false, align: GlideStackAlign.STRETCH });
    const labels = ['text', ''].map((string) => label(stack.node, string));
    add(ui(stack.node), kit.GlideAnchor, { anchorX: kit.GlideAnchorX.STRETCH });
    stage.tick(3);
    const spies = [vi.spyOn(layoutQueue, 'add'), ...labels.map((text) => vi.spyOn(text, 'updateRenderData'))];
    stage.tick(3);
    expect(spies.map((spy) => spy.mock.calls.length)).toEqual([0, 0, 0]);
    vi.restoreAllMocks();
  });

  it('makes room for a scaled child in that frame, when asked to', () => {
    const stack = add(corner(), GlideStack, {
      direction: GlideStackDirection.HORIZONTAL,
      affectedByScale: true,
    });
    const children = [0, 1, 2].map(() => ui(stack.node, 100, 50));
    stage.tick();
    children[1].setScale(2, 2, 1);
    stage.tick();
    expect([stack.node, ...children].map(at)).toEqual([
      '0,0,400,100',
      '0,0,100,50',
      '100,0,200,100',
      '300,0,100,50',
    ]);
    stack.affectedByScale = false;
    stage.tick();
    expect(at(stack.node)).toBe('0,0,300,50');
  });

  it('scales a nested stack without changing its inside', () => {
    const outer = add(corner(), GlideStack, { affectedByScale: true });
    const inner = add(ui(outer.node), GlideStack, { spacing: 10 });
    const leaves = [0, 1].map(() => ui(inner.node, 20, 20));
    inner.node.setScale(-2, 2, 1);
    stage.tick();
    expect([outer.node, ...leaves].map(at)).toEqual(['0,0,40,100', '0,0,40,40', '0,60,40,40']);
  });

  it('gives a growing list what is left, and less when the stack shrinks', () => {
    const stack = add(corner(200, 600), GlideStack, { autoHeight: false });
    ui(stack.node, 200, 50);
    const list = add(ui(stack.node, 200, 900), GlideList, { itemSize: 50 });
    add(list.node, GlideItem, { grow: 1 });
    list.setSource({ count: 100, create: () => ui(null, 200, 50), bind() {} });
    stage.tick();
    expect([at(list.node), list.visibleRange.last]).toEqual(['0,50,200,550', 10]);
    sizeOf(stack).height = 300;
    stage.tick();
    expect([at(list.node), list.visibleRange.last]).toEqual(['0,50,200,250', 4]);
  });

  it('sizes the measured rows of a list', () => {
    const list = add(corner(200, 300), GlideList, { itemSize: 99, measure: true });
    const create = () => ui(add(ui(null), GlideStack, { autoWidth: false }).node).parent;
    list.setSource({ count: 50, create, bind: (row, i) => (sizeOf(row.children[0]).height = 20 + i) });
    stage.tick();
    expect(at(list.nodeAt(3))).toBe('0,63,200,23');
  });

  it('leaves a child with a Widget to it', () => {
    const stack = add(corner(), GlideStack);
    add(ui(stack.node, 5, 500), Widget, { isAlignTop: true });
    ui(stack.node, 10, 10);
    stack.layoutNow();
    expect(at(stack.node)).toBe('0,0,10,10');
  });

  it("has its own Widget and its children's follow its size in the same frame", () => {
    const stack = add(ui(stage.root), GlideStack);
    add(stack.node, Widget, { isAlignLeft: true, isAlignBottom: true, left: 0, bottom: 0 });
    const edges = { isAlignTop: true, isAlignBottom: true, top: 0, bottom: 0 };
    const plate = add(ui(stack.node, 10, 10), Widget, edges).node;
    const child = ui(stack.node, 10, 10);
    stage.tick();
    sizeOf(child).height = 70;
    stage.tick();
    expect([stack.node, plate, child].map(at)).toEqual(['0,730,10,70', '0,730,10,70', '0,730,10,70']);
  });

  it('reports sizes that chase each other, and goes on', () => {
    const leaf = ui(add(corner(), GlideStack).node);
    const chase = () => (sizeOf(leaf).height = sizeOf(leaf.parent).height + 1);
    leaf.parent.on('size-changed', chase);
    chase();
    stage.tick();
    expect(stage.takeErrors().join()).toContain('does not settle');
    leaf.parent.off('size-changed', chase);
    sizeOf(leaf).height = 5;
    stage.tick();
    expect(at(leaf.parent)).toBe('0,0,100,5');
  });
});

describe('GlideRow', () => {
  it('puts the control flush right, and gives it its width back when there is room', () => {
    const row = add(corner(200, 0), GlideRow);
    const control = add(ui(row.node, 300, 40), GlideItem, { slot: GlideRowSlot.RIGHT }).node;
    const name = ui(row.node, 80, 10);
    stage.tick();
    expect([row.node, name, control].map(at)).toEqual(['0,0,200,40', '0,15,80,10', '88,0,112,40']);
    sizeOf(row).width = 600;
    stage.tick();
    expect(at(control)).toBe('340,0,260,40');
  });
});

describe('overflow', () => {
  function scrollingStack(settings = {}) {
    const stack = add(corner(200, 200), GlideStack, { overflow: GlideOverflow.SCROLL, ...settings });
    const rows = Array.from({ length: 20 }, (_, i) => ui(stack.node, 200, 40, `row${i}`));
    stage.tick();
    return { stack, rows, thumb: () => stack.node.children.at(-1).getComponentInChildren(Sprite) };
  }

  it('scrolls with a GlideScrollView, keeping its children, and clips touches', async () => {
    const { stack, rows } = scrollingStack();
    const clicked = vi.fn();
    add(rows[4], Button).node.on('click', clicked);
    const tap = listen(rows);
    await stage.drag({ x: 50, y: 190 }, { x: 50, y: 90 }, { release: false });
    stage.tick(30);
    await stage.up();
    expect([at(rows[3]), rows[3].parent === stack.node, clicked.mock.calls]).toEqual([
      '0,20,200,40',
      true,
      [],
    ]);
    expect([await tap(50, 30), await tap(50, 210)]).toEqual(['row3', null]);
    expect(stack.getComponent(ScrollView)).toBeInstanceOf(GlideScrollView);
    stack.getComponent(ScrollView).scrollToBottom();
    expect(at(rows[19])).toBe('0,160,200,40');
  });

  it('moves 20 a notch, and holds its offset through a resize', async () => {
    const { stack, rows } = scrollingStack();
    await stage.wheel(50, 50, 100);
    stage.tick(30);
    sizeOf(stack).setAnchorPoint(0.5, 0.5);
    sizeOf(stack).height = 300;
    stage.tick(2);
    expect(stage.rectOf(rows[0]).y - stage.rectOf(stack.node).y).toBe(-20);
  });

  it('starts a reversed stack at its first child, and stays there as it grows', () => {
    const { stack, rows } = scrollingStack({ reversed: true });
    ui(stack.node, 200, 40);
    stage.tick(3);
    expect(at(rows[0])).toBe('0,160,200,40');
  });

  it('has a bar that brightens and drags', async () => {
    const { stack, rows, thumb } = scrollingStack({ background: new Color(20, 40, 80) });
    ui(stack.node, 200, 0);
    stage.tick();
    expect([at(thumb().node), thumb().color.r]).toEqual(['196,0,4,50', 128]);
    await stage.drag({ x: 198, y: 10 }, { x: 150, y: 60 }, { release: false });
    expect([at(thumb().node), thumb().color.r, at(rows[5])]).toEqual(['196,50,4,50', 168, '0,0,200,40']);
    await stage.up();
    stage.tick(5);
    expect([thumb().color.r, at(rows[5])]).toEqual([128, '0,0,200,40']);
  });

  it('stops scrolling and clipping when told to', async () => {
    const { stack, rows } = scrollingStack({ autoHeight: false });
    stack.getComponent(ScrollView).scrollToBottom();
    stack.overflow = GlideOverflow.VISIBLE;
    stage.tick();
    expect([at(rows[0]), await listen(rows)(50, 210)]).toEqual(['0,0,200,40', 'row5']);
  });

  it('says why a node with a Sprite cannot clip', () => {
    add(add(corner(), Sprite).node, GlideStack, { overflow: GlideOverflow.HIDDEN });
    stage.tick();
    expect(stage.takeErrors().join()).toContain('move that to a child');
  });
});

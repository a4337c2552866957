import { instantiate, Label, ResolutionPolicy, UITransform, view, Widget } from 'cc';
import * as kit from 'db://glide-ui/layout/index';
import { GlideList } from 'db://glide-ui/list/index';
import { describe, expect, it } from 'vitest';
import { stage } from '../../harness/stage';
import { add, at, corner, label, listen, ui } from './helpers';

const { GlideAnchor, GlideAnchorX, GlideAnchorY, GlideLayer, GlideStack, GlideStackAlign } = kit;
const sizeOf = (part) => part.getComponent(UITransform);
const STRETCH = { anchorX: GlideAnchorX.STRETCH, anchorY: GlideAnchorY.STRETCH };
const EDGES = { isAlignLeft: true, isAlignRight: true, isAlignTop: true, isAlignBottom: true };
const filling = (parent) => add(ui(parent), Widget, { ...EDGES, left: 0, right: 0, top: 0, bottom: 0 }).node;

describe('plain Widgets', () => {
  it('follow a child that a stack stretches, at any depth, in the same frame', () => {
    const stack = add(corner(300, 100), GlideStack, { autoWidth: false, align: GlideStackAlign.STRETCH });
    const inner = filling(filling(ui(stack.node, 10, 40)));
    stage.tick();
    expect(at(inner)).toBe('0,0,300,40');
    sizeOf(stack).width = 200;
    stage.tick();
    expect(at(inner)).toBe('0,0,200,40');
  });

  it('follow an anchored node through a window resize and a change of margin', async () => {
    const anchor = add(ui(stage.root), GlideAnchor, { ...STRETCH, maxWidth: 500 });
    const inner = filling(anchor.node);
    stage.tick();
    expect(at(inner)).toBe('150,0,500,800');
    await stage.resize(701, 400);
    stage.tick();
    expect(at(inner)).toBe('100,0,500,400');
    anchor.marginTop = 30;
    stage.tick();
    expect(at(inner)).toBe('100,30,500,370');
  });

  it('are left alone beside an anchored node', () => {
    const parent = corner(200, 200);
    add(ui(parent), GlideAnchor);
    const inner = filling(parent);
    stage.tick();
    sizeOf(parent).width = 300;
    stage.tick();
    expect(sizeOf(inner).width).toBe(200);
  });
});

it.runIf(stage.isReal)('anchors and explains hits at a design resolution unlike the canvas', async () => {
  const button = add(ui(stage.root, 41, 41, 'button'), GlideAnchor, {
    anchorX: GlideAnchorX.RIGHT,
    anchorY: GlideAnchorY.MIDDLE,
    offsetX: 10,
  }).node;
  const tap = listen([button]);
  add(stage.root, Widget, { ...EDGES, left: 0, right: 0, top: 0, bottom: 0 });
  stage.tick();
  try {
    view.setDesignResolutionSize(200, 400, ResolutionPolicy.FIXED_HEIGHT);
    stage.tick();
    expect([sizeOf(stage.root).width, button.position.x, button.position.y]).toEqual([400, 169.5, 0.5]);
    expect(kit.explainHit(button.worldPosition.x, button.worldPosition.y).taker?.name).toBe('button');
    expect([await tap(740, 400), await tap(790, 400)]).toEqual(['button', null]);
  } finally {
    view.setDesignResolutionSize(stage.width, stage.height, ResolutionPolicy.FIXED_HEIGHT);
  }
});

describe('as the rows of a list', () => {
  function listOf(create, settings = {}, bind = (_row, _index) => {}) {
    const list = add(corner(200, 300), GlideList, { itemSize: 50, ...settings });
    list.setSource({ count: 50, create, bind });
    stage.tick(2);
    return list;
  }

  it('a stack with its default settings has the width and the height that the list gives it', () => {
    const list = listOf(() => ui(add(ui(null), GlideStack).node, 30, 20).parent);
    expect([list.nodeAt(2), list.nodeAt(2).children[0]].map(at)).toEqual(['0,100,200,50', '0,100,30,20']);
  });

  it('a stack wraps its Label to the width of the list', () => {
    const create = () => {
      const row = add(ui(null), GlideStack, { align: GlideStackAlign.STRETCH }).node;
      return label(row, '', { overflow: Label.Overflow.RESIZE_HEIGHT }).node.parent;
    };
    const bind = (row, i) => (row.getComponentInChildren(Label).string = 'word '.repeat(1 + 6 * i));
    const list = listOf(create, { measure: true }, bind);
    const [first, second] = [0, 1].map((i) => stage.rectOf(list.nodeAt(i)));
    expect([second.x, second.w, second.h > first.h]).toEqual([0, 200, true]);
    expect(second.y).toBeCloseTo(first.h);
  });

  it('an anchored template is placed by the list', () => {
    const list = listOf(() => add(ui(null), GlideAnchor, { anchorX: GlideAnchorX.STRETCH }).node);
    expect([0, 3].map((i) => at(list.nodeAt(i)))).toEqual(['0,0,200,50', '0,150,200,50']);
  });

  it('anchored children follow the width of the list', () => {
    const create = () => add(ui(ui(null), 20, 20), GlideAnchor, { anchorX: GlideAnchorX.RIGHT }).node.parent;
    const list = listOf(create);
    sizeOf(list).width = 150;
    stage.tick();
    expect(at(list.nodeAt(1).children[0])).toBe('130,50,20,20');
  });
});

describe('changes to the tree', () => {
  it('lets a stack and its child change places in one frame', () => {
    const outer = add(ui(stage.root), GlideStack).node;
    const inner = add(ui(add(ui(outer), GlideStack).node), GlideStack).node;
    ui(inner, 10, 10);
    ui(outer, 10, 20);
    stage.tick();
    inner.parent = stage.root;
    outer.parent = inner;
    stage.tick();
    expect(sizeOf(inner).height).toBe(30);
  });

  it('names a node whose size is no number, and lays out the rest', () => {
    const [bad, good] = ['bad', 'good'].map((name) => ui(add(corner(), GlideStack).node, 10, 10, name));
    stage.tick();
    sizeOf(bad).height = NaN;
    sizeOf(good).height = 30;
    stage.tick();
    expect([stage.takeErrors().join(), at(good.parent)]).toEqual([
      expect.stringContaining('"bad"'),
      '0,0,10,30',
    ]);
  });

  it('lays out a stack once its size is a number', () => {
    const stack = add(corner(NaN, 5), GlideStack).node;
    const leaf = ui(stack, 10, 10);
    stack.getComponent(GlideStack).layoutNow();
    expect(stage.takeErrors().join()).toContain('NaNx5');
    sizeOf(stack).width = 50;
    stage.tick();
    expect(at(leaf)).toBe('0,0,10,10');
  });

  it('lays out the rest when a listener throws', () => {
    const leaves = [0, 1, 2].map(() => ui(add(corner(), GlideStack).node, 10, 10));
    stage.tick();
    leaves[1].parent.once('size-changed', () => {
      throw new Error('from a listener');
    });
    leaves.forEach((leaf) => (sizeOf(leaf).height = 30));
    stage.tick();
    expect(stage.takeErrors().join()).toContain('from a listener');
    expect([at(leaves[0].parent), at(leaves[2].parent)]).toEqual(['0,0,10,30', '0,0,10,30']);
  });

  function lifted() {
    const screen = add(corner(), GlideLayer).node;
    const panel = ui(screen, 100, 100, 'panel');
    const badge = add(ui(panel, 10, 10, 'badge'), GlideLayer, { layer: 5 }).node;
    ui(screen, 100, 100, 'cover');
    stage.tick();
    expect(badge.parent === panel).toBe(false);
    return { screen, panel, badge };
  }

  it('keeps a lifted node whose parent is moved out of a screen that is then destroyed', () => {
    const { screen, panel, badge } = lifted();
    panel.parent = stage.root;
    screen.destroy();
    stage.tick(2);
    expect([badge.isValid, badge.parent === panel]).toEqual([true, true]);
  });

  it('takes a lifted node along at once when its parent is pooled', () => {
    const { panel, badge } = lifted();
    panel.removeFromParent();
    expect([badge.activeInHierarchy, panel.getChildByName('badge') === badge]).toEqual([false, true]);
    stage.tick();
  });

  it('shows a clone without its lifted node, if the original was destroyed first', () => {
    const { screen, panel } = lifted();
    const copy = instantiate(panel);
    screen.destroy();
    stage.tick(2);
    copy.parent = stage.root;
    stage.tick(2);
    expect(copy.children.length).toBe(0);
  });
});

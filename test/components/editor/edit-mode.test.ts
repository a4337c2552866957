import { CCObject, Color, Graphics, instantiate, JsonAsset, Layout, Node, ScrollView, UITransform } from 'cc';
import {
  GlideAnchor,
  GlideAnchorX,
  GlideLayout,
  GlideList,
  GlideOverflow,
  GlideStack,
} from 'db://glide-ui/index';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { setEditor } from '../../harness/env';
import { stage } from '../../harness/stage';

const BOX = { x: 100, y: 100, w: 300, h: 400 };
const isSaved = (node: Node) => !(node.hideFlags & CCObject.Flags.DontSave);
const unsaved = (node: Node): Node[] =>
  node.children.flatMap((child) => (isSaved(child) ? unsaved(child) : child));

/** The nodes and components that the editor would write to a file. */
const saved = (node: Node): unknown => [
  node.name,
  node.components.length,
  node.children.filter(isSaved).map(saved),
];

function duplicate(node: Node): Node {
  const copy = instantiate(node);
  copy.parent = stage.root;
  stage.tick(2);
  return copy;
}

beforeEach(() => setEditor(true));
afterEach(() => void vi.restoreAllMocks());

describe('a list in edit mode', () => {
  const createList = () => stage.box(BOX).addComponent(GlideList);

  it('draws placeholders that follow its settings and its size, and only when they change', () => {
    const rect = vi.spyOn(Graphics.prototype, 'rect');
    const drawn = () => {
      rect.mockClear();
      stage.tick();
      return rect.mock.calls.map(([, , w, h]) => `${w}x${h}`);
    };
    const list = createList();
    expect(drawn()).toEqual(Array(4).fill('300x100'));
    expect(drawn()).toEqual([]);
    list.lanes = 3;
    list.itemSize = 200;
    expect(drawn()).toEqual(Array(6).fill('100x200'));
    list.getComponent(UITransform)!.setContentSize(600, 200);
    expect(drawn()).toEqual(Array(3).fill('200x200'));
  });

  it('adds nothing that is saved or listed, and leaves its template showing', () => {
    const list = createList();
    const template = stage.box(BOX, list.node);
    list.templateNodes = [template];
    const before = saved(list.node);
    stage.tick(2);
    expect(saved(list.node)).toEqual(before);
    expect(unsaved(list.node).map(({ hideFlags }) => hideFlags & CCObject.Flags.HideInHierarchy)).toEqual([
      CCObject.Flags.HideInHierarchy,
    ]);
    expect(template.active).toBe(true);
  });

  it('has one preview however often it is duplicated, and none once disabled or removed', () => {
    const list = createList();
    stage.tick();
    const copy = duplicate(duplicate(list.node));
    expect(unsaved(copy)).toHaveLength(1);
    list.enabled = false;
    copy.getComponent(GlideList)!.destroy();
    stage.tick();
    expect([unsaved(list.node).length, unsaved(copy).length]).toEqual([0, 0]);
  });

  it.each([
    ['the game', () => setEditor(false)],
    ["the editor's own preview", () => setEditor(true, { preview: true })],
  ])('shows no placeholders in %s', (_, start) => {
    const { node } = createList();
    stage.tick();
    const [{ name }] = unsaved(node);
    start();
    expect(duplicate(node).getChildByName(name)).toBe(null);
  });
});

describe('a layout in edit mode', () => {
  function createStack() {
    const stack = stage.box(BOX).addComponent(GlideStack);
    const children = [0, 1].map(() => stage.box({ x: 0, y: 0, w: 50, h: 40 }, stack.node));
    return { stack, children };
  }

  it('follows its settings', () => {
    const { stack, children } = createStack();
    const anchor = stack.addComponent(GlideAnchor);
    stage.tick();
    stack.spacing = 10;
    anchor.anchorX = GlideAnchorX.RIGHT;
    stage.tick();
    expect(stage.rectOf(children[1])).toEqual({ x: 750, y: 50, w: 50, h: 40 });
  });

  it('saves neither its background nor its scroll view, and a duplicate has one background', () => {
    const { stack } = createStack();
    const before = saved(stack.node);
    stack.background = Color.RED;
    stack.overflow = GlideOverflow.SCROLL;
    stage.tick(2);
    expect(saved(stack.node)).toEqual(before);
    expect(unsaved(duplicate(duplicate(stack.node)))).toHaveLength(1);
  });
});

describe('a layout file in edit mode', () => {
  const withNodes = (nodes) =>
    Object.assign(stage.box(BOX).addComponent(GlideLayout), {
      file: Object.assign(new JsonAsset(), { json: { version: 1, nodes } }),
    });

  it('draws placeholders that follow the size of its node, and saves none', () => {
    const rect = vi.spyOn(Graphics.prototype, 'rect');
    const layout = withNodes([{ id: 'bar', anchorX: 'stretch', h: 40 }]);
    const before = saved(layout.node);
    stage.tick(2);
    layout.getComponent(UITransform).width = 500;
    stage.tick(2);
    expect(rect.mock.calls).toEqual([
      [-150, 160, 300, 40],
      [-250, 160, 500, 40],
    ]);
    expect(saved(layout.node)).toEqual(before);
    expect(unsaved(duplicate(layout.node))).toHaveLength(1);
    expect(layout.exportFile().nodes).toEqual([]);
    setEditor(false);
    expect(duplicate(layout.node).children.map(({ name }) => name)).toEqual(['bar']);
  });

  it('reports a bad file once', () => {
    withNodes([{ id: 'bar', parent: 'nobody' }]);
    stage.tick(5);
    expect(stage.takeErrors()).toEqual([expect.stringMatching(/nobody/)]);
  });
});

describe('a wrong set-up gets one message', () => {
  it.each([true, false])('a cc.Layout on the content (in the editor: %s)', (inEditor) => {
    setEditor(inEditor);
    const node = stage.box(BOX, stage.root, 'Ranks');
    const content = stage.box(BOX, stage.box(BOX, node));
    content.addComponent(Layout);
    node.addComponent(ScrollView).content = content;
    node.addComponent(GlideList);
    stage.tick(5);
    expect(stage.takeErrors()).toEqual([expect.stringMatching(/"Ranks" has a cc\.Layout/)]);
  });

  it('no template', () => {
    setEditor(false);
    const list = stage.box(BOX, stage.root, 'Ranks').addComponent(GlideList);
    list.setItems([1, 2, 3], () => {});
    stage.tick(5);
    expect(stage.takeErrors()).toEqual([expect.stringMatching(/"Ranks" has no template/)]);
  });

  it.runIf(!stage.isReal).each([true, false])(
    'Mask cropped out of the engine (in the editor: %s)',
    async (inEditor) => {
      setEditor(inEditor);
      vi.spyOn(await import('cc'), 'Mask', 'get').mockReturnValue(undefined as never);
      stage.box(BOX, stage.root, 'Ranks').addComponent(GlideList);
      stage.tick(5);
      expect(stage.takeErrors()).toEqual([expect.stringMatching(/"Ranks" cannot clip.*Feature Cropping/)]);
    },
  );
});

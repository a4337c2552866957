import {
  _decorator,
  Component,
  director,
  EventHandler,
  instantiate,
  Node,
  PageView,
  Prefab,
  ScrollBar,
  ScrollView,
  Sprite,
} from 'cc';
import * as kit from 'db://glide-ui/index';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import hudText from '../../../assets/layouts/hud.json?raw';
import { parseLayout, solveLayout } from '../../../core/index';
import en from '../../../extensions/glide-ui/i18n/en.js?raw';
import { methods } from '../../../extensions/glide-ui/src/scene/methods';
import { EditorMock } from '../../editor/editor-mock';
import { setEditor } from '../../harness/env';
import { stage } from '../../harness/stage';

const { ccclass, property } = _decorator;
const texts = new Function('module', `${en}; return module.exports`)({});

@ccclass('ConvertedTab')
class Tab {
  @property(ScrollView) view: ScrollView | null = null;
}

@ccclass('ConvertedUser')
class User extends Component {
  @property(ScrollView) view: ScrollView | null = null;
  @property([ScrollView]) views: ScrollView[] = [];
  @property([Tab]) tabs: Tab[] = [];
  scrolls = 0;
  onScroll() {
    this.scrolls++;
  }
}

const run = (method: string, ...args: unknown[]): Promise<any> => (methods[method] as any)(...args);
const nodeOf = (uuid: string) => stage.root.getChildByUuid(uuid)!;

function stockView() {
  const box = { x: 100, y: 100, w: 300, h: 400 };
  const node = stage.box(box, stage.root, 'Stock');
  const view = node.addComponent(ScrollView);
  node.addComponent(Sprite);
  view.content = stage.box({ ...box, h: 2000 }, stage.box(box, node));
  const bar = stage.box({ ...box, w: 10 }, node).addComponent(ScrollBar);
  bar.direction = ScrollBar.Direction.VERTICAL;
  bar.handle = stage.box({ ...box, w: 10 }, bar.node).addComponent(Sprite);
  Object.assign(view, { verticalScrollBar: bar, horizontal: false, brake: 0.9, elastic: false });
  return view;
}

// The scene script reads the engine's own record of what it saves.
describe.runIf(stage.isReal)('the scene script', () => {
  beforeEach(() => {
    vi.stubGlobal('Editor', Object.assign(new EditorMock(texts), { kit }).api);
    setEditor(true);
  });
  afterEach(() => void vi.unstubAllGlobals());

  it('puts new nodes in the selected UI node, or else the Canvas, or else the scene', async () => {
    const scene = director.getScene()!;
    const panel = stage.box({ x: 0, y: 0, w: 10, h: 10 });
    const light = new Node();
    light.parent = scene;
    expect(await run('findParent', [panel.uuid])).toEqual({ value: panel.uuid });
    expect(await run('findParent', [light.uuid])).toEqual({ value: stage.root.uuid });
    stage.root.parent = null;
    expect(await run('findParent', [])).toEqual({ value: scene.uuid });
    expect(await run('importLayout', scene.uuid, 'Hud', hudText)).toEqual({
      problem: texts.problem.noCanvas,
    });
    stage.root.parent = scene;
  });

  it('converts a ScrollView with its content, bars, handlers and the references to it', async () => {
    const stock = stockView();
    const { node, content, verticalScrollBar } = stock;
    const user = stage.box({ x: 0, y: 0, w: 1, h: 1 }).addComponent(User);
    user.node.active = false;
    Object.assign(user, { view: stock, views: [stock], tabs: [Object.assign(new Tab(), { view: stock })] });
    stock.scrollEvents = [
      Object.assign(new EventHandler(), {
        target: user.node,
        component: 'ConvertedUser',
        handler: 'onScroll',
      }),
    ];
    const prefabId = (stock.__prefab = new Prefab._utils.CompPrefabInfo());

    const touched = [node, verticalScrollBar!.node, user.node].map(({ uuid }) => uuid);
    expect(await run('planConversion', [node.uuid])).toEqual({ value: touched });
    expect(await run('convertScrollViews', [node.uuid])).toEqual({ value: 1 });

    const view = node.getComponent(kit.GlideScrollView)!;
    expect(node.components.map((each) => each === view)).toEqual([false, true, false]);
    expect([view.horizontal, view.brake, view.elastic, view.enabled]).toEqual([false, 0.9, false, true]);
    expect(
      view.content === content && view.verticalScrollBar === verticalScrollBar && view.__prefab === prefabId,
    ).toBe(true);
    expect([user.view, user.views[0], user.tabs[0].view].every((each) => each === view)).toBe(true);

    // A copy has only what a saved scene would.
    setEditor(false);
    const copy = instantiate(node);
    node.active = false;
    copy.parent = stage.root;
    stage.tick();
    const handle = copy.getComponentInChildren(ScrollBar)!.handle!.node;
    const handleY = handle.position.y;
    await stage.drag({ x: 250, y: 400 }, { x: 250, y: 200 });
    stage.tick();
    expect(handle.position.y).toBeLessThan(handleY);
    expect(user.scrolls).toBeGreaterThan(0);
  });

  it('converts nothing if the selection has no stock view, a subclass or a prefab instance', async () => {
    const [plain, pages, inPrefab] = [stockView(), stockView(), stockView()].map(({ node }) => node);
    pages.getComponent(ScrollView)!.destroy();
    stage.tick();
    pages.addComponent(PageView);
    const { PrefabInfo, PrefabInstance } = Prefab._utils;
    inPrefab['_prefab'] = Object.assign(new PrefabInfo(), { root: inPrefab, instance: new PrefabInstance() });
    const problemWith = async (...nodes: Node[]) =>
      (
        await run(
          'convertScrollViews',
          nodes.map(({ uuid }) => uuid),
        )
      ).problem;
    expect(await problemWith(stage.root)).toBe(texts.problem.noScrollView);
    expect(await problemWith(plain, pages)).toContain('"Stock" has a subclass');
    expect(await problemWith(plain, inPrefab)).toContain('"Stock" is part of a prefab instance');
    expect(plain.getComponent(kit.GlideScrollView)).toBe(null);
  });

  it.each([
    ['as it is', hudText],
    ['as Notepad saves it', `\ufeff${hudText.replace(/\n/g, '\r\n')}`],
  ])('exports the layout that it imported %s, also after a save', async (_, text) => {
    const root = nodeOf((await run('importLayout', stage.root.uuid, 'hud', text)).value);
    stage.tick();
    const playBtn = root.getComponent(kit.GlideLayout)!.nodeOf('playBtn');
    expect(stage.rectOf(playBtn)).toEqual(solveLayout(parseLayout(hudText), stage).rectOf('playBtn'));
    const saved = instantiate(root);
    saved.parent = stage.root;
    stage.tick();
    for (const { uuid } of [root, saved]) {
      const { value } = await run('exportLayout', [uuid]);
      expect([value.name, JSON.parse(value.text)]).toEqual(['hud', JSON.parse(hudText)]);
    }
  });

  it('exports edits, and nodes that came from no file', async () => {
    const root = nodeOf((await run('importLayout', stage.root.uuid, 'hud', hudText)).value);
    const layout = root.getComponent(kit.GlideLayout)!;
    layout.nodeOf('playBtn').getComponent(kit.GlideAnchor)!.offsetX = 9;
    const exported = async (node: Node) =>
      JSON.parse((await run('exportLayout', [node.uuid])).value.text).nodes;
    expect((await exported(root)).pop()).toMatchObject({ id: 'playBtn', offsetX: 9 });
    expect(await exported(layout.nodeOf('footerBar'))).toMatchObject([
      { id: 'playBtn', parent: null, w: 200 },
    ]);
  });

  it('refuses a bad file and an empty export, and adds nothing', async () => {
    const before = stage.root.children.length;
    const outcome = await run('importLayout', stage.root.uuid, 'hud', hudText.replace('"left"', '"lft"'));
    expect(outcome.problem).toContain('lft');
    expect(stage.root.children.length).toBe(before);
    expect((await run('exportLayout', [])).problem).toBe(texts.problem.selectOne);
    expect((await run('exportLayout', [stage.root.uuid])).problem).toContain('Nothing under "Canvas"');
  });
});

import { CCObject, instantiate, JsonAsset, Mask, Node, UITransform, Widget } from 'cc';
import { exportNodes, GlideAnchor, GlideItem, GlideLayout, GlideStack } from 'db://glide-ui/layout/index';
import { describe, expect, it } from 'vitest';
import hud from '../../../assets/layouts/hud.json';
import { DisplayList, parseLayout, solveLayout } from '../../../core/layout/index';
import { text } from '../../core/layout/helpers';
import { randomLayout, seeded } from '../../core/layout/random-layout';
import { setEditor } from '../../harness/env';
import { stage } from '../../harness/stage';
import { add, at, inDrawOrder, listen, ui } from './helpers';

/** Compares rectangles, draw order and real touches with the core's. */
async function expectCoreResult(file, layout: GlideLayout, random = seeded(1), taps = 40) {
  const solved = solveLayout(parseLayout(file), stage);
  const ids = solved.drawOrder;
  const nodes = ids.map((id) => layout.nodeOf(id));
  const expected = ids.map((id) => `${id} ${text(solved.rectOf(id))}`);
  const actual = () => nodes.map((node) => `${node.name} ${at(node)}`);
  expect(actual()).toEqual(expected);
  nodes.forEach((node) => node.getComponent(Widget)?.updateAlignment());
  expect(actual()).toEqual(expected);
  expect(inDrawOrder().flatMap((node) => (nodes.includes(node) ? [node.name] : []))).toEqual(ids);

  const tap = listen(nodes);
  const display = new DisplayList(solved.root);
  for (let i = 0; i < taps; i++) {
    const { x, y, w, h } = solved.rectOf(ids[i % ids.length]);
    const point = [x + random() * w, y + random() * h].map(Math.floor) as [number, number];
    const onStage = point[0] >= 0 && point[1] >= 0 && point[0] < stage.width && point[1] < stage.height;
    if (!onStage || display.itemsAt(...point)[0].bar) continue;
    expect(`${point} ${await tap(...point)}`).toBe(`${point} ${solved.topmostAt(...point)}`);
  }
}

describe('the engine agrees with the core', () => {
  it('on hud.json, through four window sizes', async () => {
    const layout = GlideLayout.create(hud, stage.root);
    for (const [width, height] of [
      [375, 667],
      [390, 844],
      [768, 1024],
      [667, 375],
    ]) {
      await stage.resize(width, height);
      stage.tick();
      await expectCoreResult(hud, layout);
    }
    expect(layout.nodeOf('title').parent).toBe(layout.nodeOf('topbar'));
  });

  it.each(Array.from({ length: 24 }, (_, i) => i + 1))('on random tree %i', async (seed) => {
    const file = randomLayout(seed);
    const random = seeded(seed);
    await stage.resize(375, 667);
    const layout = GlideLayout.create(file, stage.root);
    for (const { id } of file.nodes) {
      layout
        .nodeOf(id)
        .getComponent(UITransform)
        .setAnchorPoint(Math.floor(random() * 5) / 4, random());
    }
    stage.tick();
    await expectCoreResult(file, layout, random);
    await stage.resize(390, 501);
    stage.tick();
    await expectCoreResult(file, layout, random);
    expect(layout.exportFile()).toEqual(file);
  });

  it.runIf(stage.isReal)('on the colour of every pixel', async () => {
    await stage.resize(375, 667);
    for (const seed of [3, 4, 6]) {
      const file = randomLayout(seed);
      const reds = file.nodes.map((_, i) => 16 + i * 8);
      file.nodes.forEach((node, i) => (node.background = `#${reds[i].toString(16)}${i % 2 ? 'c0' : '40'}80`));
      const layout = GlideLayout.create(file, stage.root);
      stage.tick();
      await stage.screenshot(`layout-${seed}`);
      const pixels = stage.pixels();
      const display = new DisplayList(solveLayout(parseLayout(file)).root);
      const wrong = [];
      for (let i = 0; i < 375 * 667; i += 13) {
        const [x, y] = [i % 375, Math.floor(i / 375)];
        const top = display.itemsAt(x, y)[0];
        if (!top.bar && pixels.at(x, y)[0] !== (reds[top.element.order] ?? 0)) wrong.push([x, y]);
      }
      expect(wrong.slice(0, 5)).toEqual([]);
      layout.node.destroy();
    }
  });
});

describe('GlideLayout', () => {
  const asset = () => Object.assign(new JsonAsset(), { json: hud });

  it('builds its JsonAsset once, also before onLoad', () => {
    const node = ui(null, 375, 667);
    const layout = add(node, GlideLayout, { file: asset() });
    const title = layout.nodeOf('title');
    node.parent = stage.root;
    stage.tick();
    expect([node.children.length, layout.nodeOf('title') === title]).toEqual([1, true]);
    expect(() => layout.nodeOf('titel')).toThrow('Did you mean "title"?');
  });

  it('keeps its nodes when a new file is bad, and replaces only its own when it is good', () => {
    const layout = GlideLayout.create(hud, stage.root);
    ui(layout.node, 1, 1, 'mine');
    expect(() => layout.build('{"nodes":[{"id":"a","w":0.5}]}')).toThrow('node "a", field "w"');
    expect(layout.nodeOf('title').isValid).toBe(true);
    layout.build('{"nodes":[{"id":"a"}]}');
    stage.tick();
    expect(layout.node.children.map((child) => child.name)).toEqual(['mine', 'a']);
  });

  it('can be cloned while layers have moved its nodes', async () => {
    await stage.resize(375, 667);
    const file = randomLayout(4);
    const original = GlideLayout.create(file, stage.root);
    stage.tick();
    const clone = instantiate(original.node);
    original.node.destroy();
    clone.parent = stage.root;
    stage.tick();
    await expectCoreResult(file, clone.getComponent(GlideLayout));
  });
});

describe('in the editor', () => {
  it.each([hud, randomLayout(2), randomLayout(5)])(
    'a saved import exports as the file that it was',
    (file) => {
      setEditor(true);
      const saved = instantiate(GlideLayout.create(file, stage.root).node);
      saved.parent = stage.root;
      stage.tick();
      expect(saved.getComponent(GlideLayout).exportFile()).toEqual(file);
      const kept = (node: Node) => !(node.hideFlags & CCObject.Flags.DontSave);
      expect(inDrawOrder(saved).filter(kept)).toHaveLength(file.nodes.length);
      expect(saved.getComponentsInChildren(Mask)).toEqual([]);
    },
  );

  it('edits show at once and are exported', () => {
    setEditor(true);
    const layout = GlideLayout.create(hud, stage.root);
    const back = layout.nodeOf('backBtn');
    back.getComponent(GlideAnchor).offsetX = 10;
    layout.nodeOf('title').setSiblingIndex(0);
    stage.tick();
    expect(at(back)).toBe('18,8,40,40');
    expect(layout.exportFile().nodes.slice(4, 6)).toEqual([hud.nodes[5], { ...hud.nodes[4], offsetX: 10 }]);
  });

  it('exports nodes that were made by hand', () => {
    const menu = ui(stage.root, 0, 0, 'menu');
    add(menu, GlideAnchor, { offsetY: 9 });
    add(menu, GlideStack, { spacing: 4 });
    ui(menu, 80, 30, 'play');
    add(ui(menu, 60, 30, 'quit'), GlideItem, { marginLeft: 2, marginRight: 2 });
    stage.tick();
    expect(exportNodes(stage.root).nodes).toEqual([
      { id: 'menu', parent: null, type: 'stack', offsetY: 9, spacing: 4 },
      { id: 'play', parent: 'menu', w: 80, h: 30 },
      { id: 'quit', parent: 'menu', w: 60, h: 30, marginX: 2 },
    ]);
  });
});

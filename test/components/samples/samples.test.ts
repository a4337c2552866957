import { CCObject, director, instantiate, Label, ScrollView, Toggle, UITransform, view } from 'cc';
import { GlideLayout, GlideList, GlideOverlays, GlidePager, GlidePinnedRow } from 'db://glide-ui/index';
import { afterEach, beforeAll, beforeEach, describe, expect, it, vi } from 'vitest';
import { parseLayout, solveLayout } from '../../../core/index';
import { DROP_INS } from '../../../extensions/glide-ui/src/drop-ins';
import { setEditor } from '../../harness/env';
import { stage } from '../../harness/stage';
import { centreOf, named, play, swipe, tap, textsIn } from './player';
import { loadAsset, openProject, PREFABS, readAsset, SCENES, unknownParts } from './project-assets';

const listOn = (name: string) => named(name).getComponent(GlideList)!;

function shownRows(list: GlideList) {
  const { first, last } = list.visibleRange;
  return Array.from({ length: last - first + 1 }, (_, i) => list.nodeAt(first + i)!);
}

async function shoot(name: string) {
  vi.runAllTimers();
  stage.tick();
  await stage.screenshot(`sample-${name}`);
}

// The stand-in cannot read the editor's files.
describe.runIf(stage.isReal)('on the real engine', () => {
  let loadScene;
  beforeAll(openProject, 120_000);
  beforeEach(() => {
    vi.useFakeTimers({ toFake: ['setTimeout'] });
    loadScene = vi.spyOn(director, 'loadScene').mockReturnValue(true);
  });
  afterEach(async () => {
    // Avatars that arrive after their scene has gone must do no harm.
    await stage.changeScene();
    vi.runAllTimers();
    vi.useRealTimers();
    vi.restoreAllMocks();
  });

  it.each([...SCENES, ...PREFABS])('%s has only classes and fields that exist', (file) => {
    expect(unknownParts(readAsset(file))).toEqual([]);
  });

  it('the menu opens every other scene', async () => {
    await play('Menu');
    await shoot('menu');
    for (const row of shownRows(listOn('List'))) await tap(row);
    const opened = loadScene.mock.calls.map(([name]) => `${name}.scene`);
    expect([...opened, 'Menu.scene'].sort()).toEqual([...SCENES].sort());
  });

  it.each(SCENES.filter((file) => file !== 'Menu.scene'))(
    '%s fits a tall phone and leads back',
    async (file) => {
      const name = file.replace('.scene', '');
      await play(name, 1560);
      await shoot(`tall-${name}`);
      const back = named(name === 'Hud' ? 'backBtnLabel' : 'Back');
      expect(centreOf(back).y).toBeLessThan(130);
      await tap(back);
      expect(loadScene.mock.calls).toEqual([['Menu']]);
    },
  );

  it('the leaderboard pins my row, and gives a late avatar only to its player', async () => {
    const { FACES, pick } = await import('../../../assets/samples/shared/made-up');
    await play('Leaderboard');
    const list = listOn('List');
    const pinned = list.getComponent(GlidePinnedRow)!;
    expect([list.count, pinned.dock]).toEqual([1_000_000, 'end']);
    await shoot('leaderboard');
    await swipe(list.node, 0, -400);
    expect(list.visibleRange.first).toBeGreaterThan(3);
    await tap(named('FindMe'));
    stage.tick(60);
    expect(pinned.dock).toBe(null);
    const faces = () => shownRows(list).map((row) => named('Face', row).getComponent(Label)!.string);
    expect(faces().filter(Boolean)).toHaveLength(1);
    await shoot('leaderboard-scrolled');
    expect(faces()).toEqual(shownRows(list).map((row) => pick(FACES, list.indexOf(row))));
    list.scrollToIndex(999_999);
    stage.tick();
    expect(textsIn(list.nodeAt(999_999)!)).toContain('1000000');
    await shoot('leaderboard-end');
  });

  it('the shop measures its rows, and sells the one that was tapped', async () => {
    await play('Shop');
    const list = listOn('List');
    await shoot('shop');
    const rects = shownRows(list).map((row) => stage.rectOf(row));
    expect(new Set(rects.map(({ h }) => h)).size).toBeGreaterThan(3);
    rects.slice(1).forEach(({ y }, i) => expect(y - rects[i].y - rects[i].h).toBeCloseTo(12, -0.4));
    await swipe(list.node, 0, -400);
    expect(list.offset).toBeGreaterThan(400);
    const row = list.nodeAt(list.visibleRange.first + 2)!;
    await tap(named('Buy', row));
    expect(textsIn()).toContain(`Bought: ${textsIn(named('Title', row))}`);
    await shoot('shop-scrolled');
  });

  it('the bag shows the selected item', async () => {
    const { LOOT } = await import('../../../assets/samples/bag/loot');
    await play('Bag');
    const list = listOn('List');
    expect(textsIn(named('Details'))).toContain(LOOT[0].title);
    await shoot('bag');
    // Each emoji has a texture of its own. All else is batched.
    expect(stage.drawCalls()).toBeLessThan(shownRows(list).length + 20);
    await swipe(list.node, 0, -400);
    const index = list.visibleRange.first + 12;
    expect(index).toBeGreaterThan(20);
    await tap(list.nodeAt(index)!);
    expect(textsIn(named('Details'))).toContain(LOOT[index].title);
    expect(shownRows(list).filter((slot) => slot.getChildByName('Highlight')!.active)).toEqual([
      list.nodeAt(index),
    ]);
    await shoot('bag-scrolled');
  });

  it('the chat opens at its end, and returns there with a reply', async () => {
    await play('Chat');
    const list = listOn('List');
    expect(list.visibleRange.last).toBe(499);
    await shoot('chat');
    await swipe(list.node, 0, 400);
    expect(list.visibleRange.last).toBeLessThan(497);
    for (const row of shownRows(list)) {
      const [outer, bubble, text] = [row, named('Bubble', row), named('Detail', row)].map((node) =>
        stage.rectOf(node),
      );
      expect(bubble.w - text.w).toBeCloseTo(48, -0.4);
      expect(bubble.y + bubble.h).toBeCloseTo(outer.y + outer.h);
    }
    await tap(named('Reply1'));
    stage.tick(60);
    expect(textsIn(list.nodeAt(500)!)).toContain('Count me in!');
    await shoot('chat-scrolled');
  });

  it('the banners turn by themselves, and loop', async () => {
    await play('Banners');
    const pager = named('Banners').getComponent(GlidePager)!;
    await shoot('banners');
    stage.tick(220);
    expect(pager.page).toBe(1);
    await swipe(pager.node, 300, 0);
    await swipe(pager.node, 300, 0);
    expect(pager.page).toBe(3);
    for (const name of ['Rewards', 'Heroes']) {
      await swipe(named(name), -300, 0);
      expect(listOn(name).offset).toBeGreaterThan(200);
    }
    await shoot('banners-scrolled');
  });

  it('the HUD stands where hud.json says, and gives the design size back', async () => {
    await play('Hud');
    const solved = solveLayout(parseLayout(readAsset('hud.json')), view.getVisibleSize());
    const layout = named('Layout').getComponent(GlideLayout)!;
    for (const id of solved.drawOrder) {
      const { x, y, w, h } = solved.rectOf(id);
      const centre = centreOf(layout.nodeOf(id));
      expect(Math.hypot(centre.x / 1.92 - x - w / 2, centre.y / 1.92 - y - h / 2), id).toBeLessThan(1);
    }
    await shoot('hud');
    const list = stage.root.getComponentInChildren(GlideList)!;
    await swipe(list.node, 0, -400);
    expect(list.count).toBe(50);
    expect(list.visibleRange.first).toBeGreaterThan(1);
    await shoot('hud-scrolled');
    await stage.changeScene();
    expect(view.getDesignResolutionSize().width).toBe(720);
  });

  it('the settings page toggles, scrolls, and opens its popups', async () => {
    const overlays = (await play('Settings')).getComponent(GlideOverlays)!;
    await tap(named('Toggle', named('Effects')));
    expect(named('Effects').getComponentInChildren(Toggle)!.isChecked).toBe(false);
    await tap(named('Quality'));
    await shoot('settings');
    await tap(named('Low'));
    expect(textsIn(named('Quality'))).toEqual(['Low']);
    await tap(named('Explain'));
    expect(textsIn()).toContain('Saved after every battle');
    await shoot('settings-tooltip');
    stage.tick(150);
    await tap(named('AskToReset'));
    await shoot('settings-dialog');
    await tap(named('Cancel'));
    expect(overlays.count).toBe(0);
    await tap(named('AskToReset'));
    await tap(named('Reset'));
    expect(textsIn()).toContain('Progress was reset');
    await swipe(named('Page'), 0, -400);
    expect(centreOf(named('Reminder6')).y).toBeLessThan(1280);
    await shoot('settings-scrolled');
  });

  it.each(['VerticalList', 'HorizontalList', 'Grid', 'Chat', 'Pager'])(
    '%s needs only a bind function',
    async (name) => {
      const node = instantiate(loadAsset(`${name}.prefab`));
      node.parent = stage.root;
      const list = node.getComponent(GlideList)!;
      const items = Array.from({ length: 200 }, (_, i) => `Item ${i}`);
      list.setItems(items, (row, item) => (row.getComponentInChildren(Label)!.string = item), {
        kind: (_, index) => index % list.templates.length,
      });
      stage.tick(2);
      const before = list.offset;
      const distance = list.stickToEnd ? 280 : -280;
      const { horizontal } = node.getComponent(ScrollView)!;
      await swipe(node, horizontal ? distance : 0, horizontal ? 0 : distance);
      expect(Math.abs(list.offset - before)).toBeGreaterThan(250);
      const { first, last } = list.visibleRange;
      expect(shownRows(list).flatMap((row) => textsIn(row))).toEqual(items.slice(first, last + 1));
      await shoot(`prefab-${name}`);
    },
  );

  it.each(Object.values(DROP_INS))('%s stays as it was saved when it is opened in edit mode', (name) => {
    setEditor(true);
    const node = instantiate(loadAsset(`${name}.prefab`));
    const nodes = node.getComponentsInChildren(UITransform).map((transform) => transform.node);
    const state = () => nodes.map((each) => [each.name, each.active, each.components.length]);
    const before = state();
    node.parent = stage.root;
    stage.tick(3);
    expect(state()).toEqual(before);
    const added = node.getComponentsInChildren(UITransform).filter((each) => !nodes.includes(each.node));
    expect(added.filter((each) => !(each.node.hideFlags & CCObject.Flags.DontSave))).toEqual([]);
  });

  it('SettingsRow keeps its control at the right, and Popup grows with its message', async () => {
    const row = instantiate(loadAsset('SettingsRow.prefab'));
    row.parent = stage.root;
    row.setPosition(0, 330);
    const popup = stage.root.addComponent(GlideOverlays).popup(loadAsset('Popup.prefab')).node;
    stage.tick(20);
    const [outer, control] = [row, named('Toggle')].map((node) => stage.rectOf(node));
    expect(outer.x + outer.w - control.x - control.w).toBe(28);
    const { h } = stage.rectOf(popup);
    named('Message').getComponent(Label)!.string += ' More words.'.repeat(8);
    stage.tick(2);
    expect(stage.rectOf(popup).h).toBeGreaterThan(h + 36);
    await shoot('prefab-Popup');
  });
});

import { Rect, ResolutionPolicy, sys, view, type Node } from 'cc';
import { GlideAnchor, GlideAnchorX, GlideAnchorY } from 'db://glide-ui/layout/index';
import { GlideCapsule, GlideSafeArea } from 'db://glide-ui/platform/index';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { stage } from '../../harness/stage';
import { fakeWx } from './fake-wx';

const WHOLE = { x: 0, y: 0, w: 800, h: 800 };
const SAFE = { x: 20, y: 88, w: 770, h: 644 };
const ZEROS = { left: 0, top: 0, right: 0, bottom: 0 };

function panel(settings: Partial<GlideSafeArea> = {}, parent: Node = stage.root) {
  const node = stage.box({ x: 0, y: 0, w: 100, h: 50 }, parent);
  const safeArea = Object.assign(node.addComponent(GlideSafeArea), settings);
  const anchor = node.getComponent(GlideAnchor)!;
  anchor.anchorX = GlideAnchorX.STRETCH;
  anchor.anchorY = GlideAnchorY.STRETCH;
  return { node, anchor, safeArea };
}

function rectAfterFrame(node: Node) {
  stage.tick();
  return stage.rectOf(node);
}

describe('on WeChat', () => {
  it('keeps clear of each edge by its own amount, in the first frame', () => {
    fakeWx();
    expect(rectAfterFrame(panel().node)).toEqual(SAFE);
  });

  it.each([
    ['top', { ...SAFE, y: 0, h: 732 }],
    ['bottom', { ...SAFE, h: 712 }],
    ['left', { ...SAFE, x: 0, w: 790 }],
    ['right', { ...SAFE, w: 780 }],
  ])('can ignore the %s edge', (edge, rect) => {
    fakeWx();
    expect(rectAfterFrame(panel({ [edge]: false }).node)).toEqual(rect);
  });

  it('keeps below or beside the capsule, on top of the offsets', () => {
    fakeWx();
    const { node, anchor, safeArea } = panel({ capsule: GlideCapsule.BELOW });
    Object.assign(anchor, { anchorX: GlideAnchorX.RIGHT, anchorY: GlideAnchorY.TOP, offsetX: 4, offsetY: 6 });
    expect(rectAfterFrame(node)).toEqual({ x: 686, y: 166, w: 100, h: 50 });
    safeArea.capsule = GlideCapsule.BESIDE;
    expect(rectAfterFrame(node)).toEqual({ x: 496, y: 94, w: 100, h: 50 });
  });

  // cocos/cocos-engine#17816
  it.each([
    ['missing', { safeArea: undefined, getMenuButtonBoundingClientRect: undefined }],
    ['empty', { safeArea: {}, capsule: {} }],
    ['zero', { safeArea: ZEROS, capsule: ZEROS }],
  ])('takes %s reports as no inset', (_, reports) => {
    fakeWx(reports);
    const panels = [GlideCapsule.BELOW, GlideCapsule.BESIDE].map((capsule) => panel({ capsule }));
    expect(panels.map(({ node }) => rectAfterFrame(node))).toEqual([WHOLE, WHOLE]);
  });

  it('asks again after the zeros of start-up, and then no more', () => {
    const wx = fakeWx();
    const { capsule } = wx;
    wx.capsule = ZEROS;
    const { node } = panel({ capsule: GlideCapsule.BELOW });
    panel();
    stage.tick(5);
    wx.capsule = capsule;
    stage.tick(5);
    expect(stage.rectOf(node).y).toBe(160);
    wx.getSystemInfoSync.mockClear();
    stage.tick(40);
    expect(wx.getSystemInfoSync).not.toHaveBeenCalled();
  });

  it('follows a new report after a resize, and after the game was hidden', async () => {
    const wx = fakeWx();
    const { node } = panel();
    stage.tick();
    wx.safeArea = { left: 0, top: 20, right: 400, bottom: 400 };
    await stage.resize(400, 400);
    expect(rectAfterFrame(node)).toEqual({ x: 0, y: 20, w: 400, h: 380 });
    stage.hide();
    wx.safeArea = { left: 30, top: 0, right: 400, bottom: 400 };
    stage.show();
    expect(rectAfterFrame(node)).toEqual({ x: 30, y: 0, w: 370, h: 400 });
  });

  it('insets only by what reaches into the parent, so nesting adds nothing', () => {
    fakeWx();
    expect(rectAfterFrame(panel({}, panel().node).node)).toEqual(SAFE);
    const parent = stage.box({ x: 100, y: 60, w: 200, h: 200 });
    expect(rectAfterFrame(panel({}, parent).node)).toEqual({ x: 100, y: 88, w: 200, h: 172 });
  });

  it('goes with a parent that slides off the screen, and allows for its scale', () => {
    fakeWx();
    const parent = stage.box(WHOLE);
    const { node } = panel({}, parent);
    parent.setPosition(0, 300, 0);
    expect(rectAfterFrame(node).y).toBe(88 - 300);
    const small = stage.box({ x: 200, y: 200, w: 400, h: 400 });
    small.setScale(2, 2, 1);
    expect(rectAfterFrame(panel({}, small).node)).toEqual(SAFE);
  });

  it.runIf(stage.isReal)('counts the bars around a letterboxed view', () => {
    fakeWx();
    const policy = view.getResolutionPolicy();
    const restorePolicy = () => view.setDesignResolutionSize(800, 800, policy);
    // This leaves bars of 50 pixels above and below.
    view.setDesignResolutionSize(1600, 1400, ResolutionPolicy.SHOW_ALL);
    onTestFinished(restorePolicy);
    const { anchor } = panel({}, stage.box({ x: 0, y: -600, w: 1600, h: 1400 }));
    anchor.node.parent!.setWorldPosition(800, 700, 0);
    stage.tick();
    expect(anchor.insets).toEqual({ left: 40, top: 76, right: 20, bottom: 36 });
  });

  it('gives the room back when disabled, and stops asking once destroyed', () => {
    const wx = fakeWx();
    const { node, safeArea } = panel();
    stage.tick();
    safeArea.enabled = false;
    expect(rectAfterFrame(node)).toEqual(WHOLE);
    safeArea.enabled = true;
    expect(rectAfterFrame(node)).toEqual(SAFE);
    node.destroy();
    wx.getSystemInfoSync.mockClear();
    stage.hide();
    stage.show();
    stage.tick(3);
    expect(wx.getSystemInfoSync).not.toHaveBeenCalled();
  });
});

describe('elsewhere', () => {
  it('has no inset on a screen without a notch', () => {
    expect(rectAfterFrame(panel({ capsule: GlideCapsule.BELOW }).node)).toEqual(WHOLE);
  });

  it("uses the engine's safe area", () => {
    const spy = vi.spyOn(sys, 'getSafeAreaRect').mockReturnValue(new Rect(20, 68, 770, 644));
    onTestFinished(() => spy.mockRestore());
    expect(rectAfterFrame(panel().node)).toEqual(SAFE);
  });
});

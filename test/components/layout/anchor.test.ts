import { Node, UITransform, Widget } from 'cc';
import { GlideAnchor, GlideAnchorX, GlideAnchorY } from 'db://glide-ui/layout/index';
import { expect, it } from 'vitest';
import { stage } from '../../harness/stage';
import { add, at, corner, label, ui } from './helpers';

const centred = { anchorX: GlideAnchorX.CENTER, anchorY: GlideAnchorY.MIDDLE };

it("centres the node's own odd size on whole pixels, also after its parent resizes", () => {
  const parent = corner(300, 200);
  const node = add(ui(parent, 41, 21), GlideAnchor, centred).node;
  stage.tick();
  expect(at(node)).toBe('129,89,41,21');
  expect(node.getComponent(Widget)).toMatchObject({ isAlignHorizontalCenter: true, horizontalCenter: -0.5 });
  parent.getComponent(UITransform).setContentSize(301, 100);
  stage.tick();
  expect(at(node)).toBe('130,39,41,21');
  stage.tick(2);
  expect(at(node)).toBe('130,39,41,21');
});

it('gets its own size back after a stretch', async () => {
  const anchor = add(ui(stage.root, 40, 20), GlideAnchor, { anchorX: GlideAnchorX.STRETCH, marginLeft: 5 });
  stage.tick();
  await stage.resize(600, 400);
  stage.tick();
  expect(at(anchor.node)).toBe('5,0,595,20');
  anchor.anchorX = GlideAnchorX.RIGHT;
  stage.tick();
  expect(at(anchor.node)).toBe('560,0,40,20');
});

it('keeps clear of insets, and follows a new parent', () => {
  const anchor = add(ui(stage.root, 40, 20), GlideAnchor, { anchorY: GlideAnchorY.BOTTOM });
  anchor.insets = { left: 3, top: 44, right: 0, bottom: 34 };
  stage.tick();
  expect(at(anchor.node)).toBe('3,746,40,20');
  anchor.node.parent = corner(100, 100);
  stage.tick();
  expect(at(anchor.node)).toBe('3,46,40,20');
});

it('keeps a Label flush right in the frame that its text changes', () => {
  const text = label(stage.root, 'a');
  add(text.node, GlideAnchor, { anchorX: GlideAnchorX.RIGHT });
  stage.tick();
  text.string = 'a much longer text';
  stage.tick();
  const { x, w } = stage.rectOf(text.node);
  expect([w > 100, x]).toEqual([true, 800 - Math.ceil(w)]);
});

it('lets a tween move and scale the node', () => {
  const [node, sibling] = [0, 1].map(() => add(ui(stage.root, 40, 20), GlideAnchor).node);
  stage.tick();
  node.setScale(2, 2, 1);
  node.setPosition(0, 0, 0);
  sibling.getComponent(GlideAnchor).offsetX = 5;
  stage.tick(2);
  expect(at(node)).toBe('360,380,80,40');
});

it('takes its settings from a Widget, percentages included', () => {
  const node = ui(corner(300, 200), 40, 21);
  add(node, Widget, { isAlignLeft: true, isAlignRight: true, isAlignVerticalCenter: true });
  Object.assign(node.getComponent(Widget), { isAbsoluteLeft: false, left: 0.1, right: 7, verticalCenter: 5 });
  const anchor = add(node, GlideAnchor);
  anchor.readWidget();
  stage.tick();
  expect([anchor.anchorX, anchor.marginLeft, anchor.marginRight]).toEqual([GlideAnchorX.STRETCH, 30, 7]);
  expect([anchor.anchorY, anchor.offsetY, at(node)]).toEqual([GlideAnchorY.MIDDLE, -5, '30,84,263,21']);
});

it('names the cause of a bad value or a bad parent', () => {
  const plain = new Node('plain');
  plain.parent = stage.root;
  const anchor = add(ui(plain, 1, 1, 'badge'), GlideAnchor);
  expect(() => (anchor.width = -1)).toThrow('width must be');
  expect(() => (anchor.anchorX = 'left' as any)).toThrow('LEFT, CENTER, RIGHT, STRETCH');
  stage.tick();
  expect(stage.takeErrors().join()).toContain('"badge" needs a parent with a UITransform');
});

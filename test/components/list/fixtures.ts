import { Button, Label, Mask, Node, ScrollView, Sprite, Color, UIOpacity, UITransform } from 'cc';
import { GlideList } from 'db://glide-ui/index';
import { expect } from 'vitest';
import { stage } from '../../harness/stage';

export const VIEWPORT = { x: 0, y: 0, w: 400, h: 600 };
export const range = (count, from = 0) => Array.from({ length: count }, (_, i) => from + i);

export function uiNode(name = 'Row', w = 100, h = 100, parent = null) {
  const node = new Node(name);
  node.layer = stage.root.layer;
  node.addComponent(UITransform).setContentSize(w, h);
  if (parent) node.parent = parent;
  return node;
}

export function paint(node, color) {
  const sprite = node.getComponent(Sprite) ?? node.addComponent(Sprite);
  sprite.sizeMode = Sprite.SizeMode.CUSTOM;
  sprite.spriteFrame = stage.whiteFrame();
  sprite.color = new Color().fromHEX(color);
  return node;
}

/** A row that a screenshot can be read from. */
export function paintedRow() {
  const row = paint(uiNode(), '#334455');
  uiNode('Text', 100, 30, row).addComponent(Label).fontSize = 24;
  return row;
}

export function showText(row, text, color = ['#3d5a80', '#4f772d', '#9e2a2b'][(parseInt(text) || 0) % 3]) {
  paint(row, color).getComponentInChildren(Label).string = String(text);
}

/** A scroll view as the editor makes one: a masked view, and content in it. */
export function scrollViewAt(rect, type = ScrollView, contentSize = rect, parent = stage.root) {
  const node = stage.box(rect, parent, 'ScrollView');
  node.active = false;
  const view = uiNode('view', rect.w, rect.h, node);
  view.addComponent(Mask);
  const content = uiNode('content', contentSize.w, contentSize.h, view);
  content.getComponent(UITransform).setAnchorPoint(0, 1);
  content.setPosition(-rect.w / 2, rect.h / 2, 0);
  const scrollView = node.addComponent(type);
  scrollView.content = content;
  scrollView.horizontal = contentSize.w > rect.w;
  scrollView.vertical = !scrollView.horizontal || contentSize.h > rect.h;
  node.active = true;
  return scrollView;
}

export function setMainSize(list, node, size) {
  node.getComponent(UITransform)[list.core.settings.direction === 'vertical' ? 'height' : 'width'] = size;
}

/** A list of numbers, drawn once. Each row is named after its item, and `measured` gives an item's real size. */
export function makeList({
  count = 1000,
  rect = VIEWPORT,
  node = stage.box(rect),
  measured = null,
  source = {},
  features = [],
  draw = true,
  ...settings
} = {}) {
  const list = Object.assign(node.addComponent(GlideList), settings);
  if (measured) list.measure = true;
  const data = range(Math.min(count, 10000));
  const binds = [];
  const made = [];
  const plugged = features.map(([type, options]) => Object.assign(node.addComponent(type), options));
  list.setSource(
    Object.defineProperties(
      {
        count,
        create: () => (made.push(uiNode()), made.at(-1)),
        bind(row, index) {
          const item = data[index] ?? index;
          binds.push(index);
          row.name = String(item);
          if (measured) setMainSize(list, row, measured(item));
        },
      },
      Object.getOwnPropertyDescriptors(source),
    ),
  );
  if (draw) stage.tick();
  return { list, node, data, binds, made, feature: plugged[0], features: plugged };
}

export const isDrawn = (row) => row.activeInHierarchy && row.getComponent(UIOpacity).opacity > 0;
export const drawnRows = (list) => list.scrollView.content.children.filter(isDrawn);
export const rectAt = (list, index) => stage.rectOf(list.nodeAt(index));
export const topOf = (list, index) => rectAt(list, index).y;

/** The rows of a vertical list meet edge to edge over the whole viewport. */
export function expectCovered(list, { y, h } = VIEWPORT) {
  const rects = drawnRows(list)
    .map((row) => stage.rectOf(row))
    .sort((a, b) => a.y - b.y);
  expect(rects[0].y).toBeLessThanOrEqual(y + 0.01);
  rects.slice(1).forEach((rect, i) => expect(rect.y).toBeCloseTo(rects[i].y + rects[i].h, 2));
  expect(rects.at(-1).y + rects.at(-1).h).toBeGreaterThanOrEqual(y + h - 0.01);
}

/** Records the arguments of each event of a type. */
export function listen(node, type) {
  const events = [];
  node.on(type, (...args) => events.push(args.slice(0, 2).filter((arg) => arg !== undefined)));
  return events;
}

export function countClicks(node) {
  node.addComponent(Button);
  return listen(node, 'click');
}

/** Drags, rests so that nothing flings, and lifts. */
export async function dragAndRest(from, dx, dy) {
  await stage.drag(from, { x: from.x + dx, y: from.y + dy }, { frames: 5, release: false });
  stage.tick(8);
  await stage.up();
  stage.tick();
}

/** Lifts the finger at `speed` px/s; positive scrolls down. */
export async function fling(speed, fps = 60, from = { x: 200, y: speed > 0 ? 590 : 10 }) {
  await stage.down(from.x, from.y);
  for (let frame = 1; frame <= Math.round(fps * 0.2); frame++) {
    await stage.move(from.x, from.y - (speed * frame) / fps);
    stage.tick(1, 1 / fps);
  }
  await stage.up();
}

export function tickUntilRest(scrollView, fps = 60) {
  for (let frames = 0; frames < 10 * fps && (frames === 0 || scrollView.isAutoScrolling()); frames++)
    stage.tick(1, 1 / fps);
  expect(scrollView.isAutoScrolling()).toBe(false);
}

export const MIDDLE = { x: 200, y: 300 };
export const indexes = (events) => events.map(([, index]) => index);
export const jump = (list, offset) => ((list.offset = offset), stage.tick());

/** Shows `items` by key, each row named after its item. */
export const showItems = (list, items, options = {}) =>
  list.setItems(items, (row, item) => (row.name = String(item)), {
    key: (item) => item,
    create: () => uiNode(),
    ...options,
  });

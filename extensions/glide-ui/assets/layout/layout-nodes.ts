import { Node, UITransform } from 'cc';
import { nodeFromStyle, parseLayout, styleOfNode } from '../core/index';
import type { LayoutFile, LayoutNode, LayoutStyle } from '../core/index';
import { colorFromHex, hexFromColor } from './background';
import { GlideAnchor } from './glide-anchor';
import { GlideContainer } from './glide-container';
import { GlideItem } from './glide-item';
import { GlideLayer } from './glide-layer';
import { GlideRow } from './glide-row';
import { homeChildren } from './glide-seat';
import { GlideStack } from './glide-stack';
import { isHelper, transformOf } from './helper-nodes';
import { growthOf, settingsFrom, sourcesOf } from './layout-source';
import { layoutQueue } from './layout-queue';
import { boxOf } from './node-box';
import { rectInParent } from './widget-mirror';

const CONTAINERS = { free: GlideContainer, stack: GlideStack, row: GlideRow };

function createNode(spec: LayoutNode, parent: LayoutNode | undefined, index: number): Node {
  const style = styleOfNode(spec);
  const node = new Node(spec.id);
  node.active = style.visible;
  node.addComponent(UITransform).setContentSize(0, 0);
  const inFlow = (parent?.type ?? 'free') !== 'free' && !style.floating;
  (inFlow ? node.addComponent(GlideItem) : node.addComponent(GlideAnchor)).applyStyle(style);
  if (style.type !== 'free' || style.overflow !== 'visible' || style.background) {
    node.addComponent(CONTAINERS[style.type]).applyStyle(style);
  }
  const layer = node.addComponent(GlideLayer);
  layer.layer = style.layer ?? 0;
  layer.inherits = style.layer === null;
  layer.fileOrder = index;
  return node;
}

/** Makes a node, named by its id, for each of a file's nodes. Returns them in the file's order. */
export function buildNodes(file: LayoutFile, root: Node): Node[] {
  const indices = new Map(file.nodes.map(({ id }, index) => [id, index]));
  const parents = file.nodes.map(({ parent }) => (parent ? (indices.get(parent) ?? -1) : -1));
  const nodes = file.nodes.map((spec, index) => createNode(spec, file.nodes[parents[index]], index));
  nodes.forEach((node, index) => {
    node.layer = root.layer;
    if (parents[index] >= 0) node.parent = nodes[parents[index]];
  });
  // The top nodes go in last, so that the engine activates each tree once.
  nodes.forEach((node, index) => parents[index] < 0 && root.addChild(node));
  return nodes;
}

/** A node's settings. What a file cannot say, such as "this node's own size", becomes plain numbers. */
function styleOf(
  node: Node,
  parent: Node,
  around: Readonly<LayoutStyle>,
  was: LayoutStyle | null,
): LayoutStyle {
  const { style, autoWidth, autoHeight } = settingsFrom(sourcesOf(node));
  const own = boxOf(node).placement.own;
  own.read();
  const inFlow = around.type !== 'free' && !style.floating;
  if (!inFlow && !style.floating) {
    const { x, y } = rectInParent(node, transformOf(parent));
    style.offsetX = Math.round(x);
    style.offsetY = Math.round(y);
  }
  // After a save, a node that the file left without a size has whatever size layout gave it.
  const free = style.type === 'free';
  const growsAlong = growthOf(style, around);
  if ((free || !autoWidth) && style.anchorX !== 'stretch' && growsAlong !== 'horizontal' && was?.w !== 0) {
    style.w = style.w || own.width.value;
  }
  if ((free || !autoHeight) && style.anchorY !== 'stretch' && growsAlong !== 'vertical' && was?.h !== 0) {
    style.h = style.h || own.height.value;
  }
  style.w = Math.round(style.w);
  style.h = Math.round(style.h);
  style.floating = style.floating && around.type !== 'free';
  if (!inFlow || around.type !== 'stack') style.grow = 0;
  if (!inFlow || around.type !== 'row') style.slot = 'auto';
  style.visible = node.active;
  const layer = node.getComponent(GlideLayer);
  style.layer = layer?.enabled && !layer.inherits ? layer.layer : null;
  style.hittable = was?.hittable ?? true;
  if (was && hexFromColor(colorFromHex(was.background)) === style.background)
    style.background = was.background;
  return style;
}

interface Exported {
  readonly spec: LayoutNode;
  order: number;
}

/**
 * The inverse of `buildNodes`: a file for the nodes under `root` that have a layout component, or that a stack or a
 * row lays out. What is unchanged since `original` is written as it was there.
 */
export function exportNodes(root: Node, original?: LayoutFile): LayoutFile {
  layoutQueue.layoutNow();
  const originals = new Map((original?.nodes ?? []).map((spec) => [spec.id, spec]));
  const found: Exported[] = [];
  const matters = (node: Node): boolean => sourcesOf(node).length > 0 || homeChildren(node).some(matters);
  const visit = (parent: Node, parentId: string | null, around: Readonly<LayoutStyle>): void => {
    const siblings: Exported[] = [];
    homeChildren(parent).forEach((node) => {
      if (isHelper(node) || !node.getComponent(UITransform) || (around.type === 'free' && !matters(node)))
        return;
      const was = originals.get(node.name);
      const style = styleOf(node, parent, around, was ? styleOfNode(was) : null);
      const order = node.getComponent(GlideLayer)?.fileOrder ?? -1;
      const spec = nodeFromStyle(node.name, parentId, style, was);
      const entry = { spec, order: order >= 0 ? order : (found[found.length - 1]?.order ?? 0) };
      found.push(entry);
      siblings.push(entry);
      visit(node, node.name, style);
    });
    // Siblings keep the places that they had in the file, but take them in today's order.
    const places = siblings.map(({ order }) => order).sort((a, b) => a - b);
    siblings.forEach((entry, i) => (entry.order = places[i]));
  };
  visit(root, null, settingsFrom([]).style);

  const positions = new Map(found.map((entry, i) => [entry, i]));
  found.sort((a, b) => a.order - b.order || (positions.get(a) ?? 0) - (positions.get(b) ?? 0));
  const { width, height } = transformOf(root);
  const header = original ?? { version: 1, designWidth: Math.round(width), designHeight: Math.round(height) };
  return parseLayout({ ...header, nodes: found.map(({ spec }) => spec) });
}

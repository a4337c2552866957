import { fieldError, nodeName, quote, suggest } from './file-errors';
import { LAYOUT_LIMITS } from './layout-file';
import type { LayoutNode } from './layout-file';
import { defaultStyle } from './style';
import type { LayoutStyle } from './style';

const DEFAULTS = /* @__PURE__ */ defaultStyle();
const CYCLE_IDS_SHOWN = 8;

type ParentOf = (node: LayoutNode) => LayoutNode | undefined;

function indexById(nodes: readonly LayoutNode[]): Map<string, LayoutNode> {
  const byId = new Map<string, LayoutNode>();
  nodes.forEach((node, index) => {
    const first = byId.get(node.id);
    if (first) {
      const places = `nodes[${nodes.indexOf(first)}] and nodes[${index}]`;
      throw fieldError(nodeName(node.id), 'id', `is repeated, in ${places}.`);
    }
    byId.set(node.id, node);
  });
  return byId;
}

/** Refuses cycles and excessive depth, climbing through each node once. */
function checkAncestry(nodes: readonly LayoutNode[], parentOf: ParentOf): void {
  const CLIMBING = 0;
  const depths = new Map<LayoutNode, number>();
  nodes.forEach((node) => {
    const path: LayoutNode[] = [];
    let top: LayoutNode | undefined = node;
    for (; top && !depths.has(top); top = parentOf(top)) {
      depths.set(top, CLIMBING);
      path.push(top);
    }
    const base = (top && depths.get(top)) ?? 0;
    if (top && base === CLIMBING) {
      const cycle = path.slice(path.indexOf(top));
      const ids = cycle.slice(0, CYCLE_IDS_SHOWN).map(({ id }) => quote(id));
      ids.push(cycle.length > CYCLE_IDS_SHOWN ? '...' : quote(top.id));
      throw fieldError(nodeName(top.id), 'parent', `makes a cycle: ${ids.join(' in ')}.`);
    }
    if (base + path.length > LAYOUT_LIMITS.depth) {
      const problem = `nests it ${base + path.length} deep; the limit on depth is ${LAYOUT_LIMITS.depth}.`;
      throw fieldError(nodeName(node.id), 'parent', problem);
    }
    path.forEach((member, i) => depths.set(member, base + path.length - i));
  });
}

function isInFlow(node: LayoutNode, parent: LayoutNode | undefined): boolean {
  return (parent?.type ?? 'free') !== 'free' && !node.floating;
}

/** A setting that would be ignored is nearly always a mistake, so it is refused. */
function checkFieldsApply(node: LayoutNode, parent: LayoutNode | undefined): void {
  const allowIf = (applies: boolean, fields: (keyof LayoutStyle)[], where: string): void => {
    const stray = applies ? null : fields.find((name) => (node[name] ?? DEFAULTS[name]) !== DEFAULTS[name]);
    if (stray) throw fieldError(nodeName(node.id), stray, `applies only ${where}.`);
  };
  const flow = isInFlow(node, parent) ? parent?.type : null;
  allowIf(node.type === 'stack', ['direction', 'reversed', 'spacing', 'align'], 'with "type": "stack"');
  allowIf(node.type === 'row', ['labelWidth', 'controlLimit'], 'with "type": "row"');
  allowIf(flow === 'stack', ['grow'], 'in the flow of a stack');
  allowIf(flow === 'row', ['slot'], 'in the flow of a row');
  allowIf((parent?.type ?? 'free') !== 'free', ['floating'], 'in a stack or a row');
  allowIf(!flow, ['anchorX', 'anchorY', 'offsetX', 'offsetY'], 'with "floating": true in a stack or a row');
}

function checkRowSlots(nodes: readonly LayoutNode[], parentOf: ParentOf): void {
  const slotsByRow = new Map<LayoutNode, string[]>();
  nodes.forEach((node) => {
    const row = parentOf(node);
    if (row?.type !== 'row' || !isInFlow(node, row)) return;
    const slots = slotsByRow.get(row) ?? [];
    const slot = node.slot ?? 'auto';
    if (slots.length === 2) {
      throw fieldError(nodeName(node.id), 'parent', `row ${quote(row.id)} already has both its children.`);
    }
    if (slot !== 'auto' && slots[0] === slot) {
      throw fieldError(nodeName(node.id), 'slot', `the ${slot} slot of row ${quote(row.id)} is taken.`);
    }
    slotsByRow.set(row, slots.concat(slot));
  });
}

/** Checks how well-formed nodes fit together. */
export function checkTree(nodes: readonly LayoutNode[]): void {
  const byId = indexById(nodes);
  const parentOf: ParentOf = ({ id, parent }) => {
    if (parent === null || parent === undefined) return undefined;
    const found = byId.get(parent);
    if (found) return found;
    const others = Array.from(byId.keys()).filter((other) => other !== id);
    throw fieldError(nodeName(id), 'parent', `there is no node ${quote(parent)}.${suggest(parent, others)}`);
  };
  checkAncestry(nodes, parentOf);
  nodes.forEach((node) => checkFieldsApply(node, parentOf(node)));
  checkRowSlots(nodes, parentOf);
}

import { defaultStyle, writeStyle } from './style';
import type { LayoutStyle, StylePatch } from './style';

export const LAYOUT_VERSION = 1;
const DEFAULT_DESIGN_SIZE = { width: 375, height: 667 } as const;
export const LAYOUT_LIMITS = { nodes: 100000, depth: 256, pixels: 1000000, characters: 50000000 } as const;

/** A node as its file has it: fields that the file omits are absent. */
export interface LayoutNode extends StylePatch {
  id: string;
  parent?: string | null;
  note?: string;
}

/** A checked layout file. */
export interface LayoutFile {
  $schema?: string;
  version?: number;
  game?: string;
  note?: string;
  designWidth?: number;
  designHeight?: number;
  /** Figures for the game's own list. Layout does not use them. */
  scroll?: { itemHeight?: number; itemCount?: number; overscan?: number };
  nodes: LayoutNode[];
}

export function designSizeOf(file: LayoutFile): { width: number; height: number } {
  return {
    width: file.designWidth ?? DEFAULT_DESIGN_SIZE.width,
    height: file.designHeight ?? DEFAULT_DESIGN_SIZE.height,
  };
}

export function styleOfNode(node: LayoutNode): LayoutStyle {
  const style = defaultStyle();
  writeStyle(style, node);
  return style;
}

/** The inverse of `styleOfNode`. What has not changed since `original` keeps its spelling; defaults are left out. */
export function nodeFromStyle(
  id: string,
  parent: string | null,
  style: Readonly<LayoutStyle>,
  original?: LayoutNode,
): LayoutNode {
  const node: LayoutNode = original ? { ...original, id } : { id, parent };
  if ((node.parent ?? null) !== parent) node.parent = parent;
  const before = styleOfNode(node);
  if (style.marginLeft === style.marginRight && before.marginLeft !== style.marginLeft) {
    node.marginX = style.marginLeft;
  }
  if (style.marginTop === style.marginBottom && before.marginTop !== style.marginTop) {
    node.marginY = style.marginTop;
  }
  const written = styleOfNode(node);
  (Object.keys(style) as (keyof LayoutStyle)[]).forEach((name) => {
    if (style[name] !== written[name]) Object.assign(node, { [name]: style[name] });
  });
  return node;
}

/** The file as JSON text, one node a line. */
export function formatLayout(file: LayoutFile): string {
  const field = (owner: unknown, name: string): string =>
    `${JSON.stringify(name)}: ${JSON.stringify((owner as Record<string, unknown>)[name])}`;
  const inline = (node: LayoutNode): string =>
    `    {${Object.keys(node)
      .map((name) => field(node, name))
      .join(', ')}}`;
  const fields = Object.keys(file).map((name) =>
    name === 'nodes' ? `"nodes": [\n${file.nodes.map(inline).join(',\n')}\n  ]` : field(file, name),
  );
  return `{\n  ${fields.join(',\n  ')}\n}\n`;
}

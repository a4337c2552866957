import { CCObject, Widget } from 'cc';
import type { Component, Node } from 'cc';
import { defaultStyle } from '../core/index';
import type { EdgeInsets, LayoutStyle } from '../core/index';
import type { NodeBox } from './node-box';
import type { OwnSize } from './own-size';

/** What a node's components say of it, together. */
export interface NodeSettings {
  readonly style: LayoutStyle;
  insets: EdgeInsets;
  /** The flow makes room for its children's scale. */
  scaleAware: boolean;
  /** Whether a stack or a row takes its length from its children, and not from its node. */
  autoWidth: boolean;
  autoHeight: boolean;
}

/** A component that has a say in its node's layout. */
export interface LayoutSource extends Component {
  /** Whether it places the node by anchors. */
  readonly anchors?: boolean;
  describeLayout(settings: NodeSettings): void;
  /** Runs once the node has its size, before its children are placed. */
  afterLayout?(box: NodeBox): void;
}

export const NO_INSETS: EdgeInsets = { left: 0, top: 0, right: 0, bottom: 0 };

/** A list marks its rows as unsaved and switches their Widgets off, since it places them itself. */
function isListRow(node: Node): boolean {
  return (node.hideFlags & CCObject.Flags.DontSave) !== 0 && node.getComponent(Widget)?.enabled === false;
}

export function sourcesOf(node: Node): LayoutSource[] {
  return (node.components as readonly LayoutSource[]).filter(
    (part) => 'describeLayout' in part && part.enabled && !(part.anchors && isListRow(node)),
  );
}

export function isAnchored(node: Node): boolean {
  return sourcesOf(node).some((source) => source.anchors);
}

export function settingsFrom(sources: readonly LayoutSource[]): NodeSettings {
  const settings = {
    style: defaultStyle(),
    insets: NO_INSETS,
    scaleAware: false,
    autoWidth: true,
    autoHeight: true,
  };
  sources.forEach((source) => source.describeLayout(settings));
  return settings;
}

/** The direction in which a node grows. What it has grown to must never become the size that it grows from. */
export function growthOf(
  style: LayoutStyle,
  around?: Readonly<LayoutStyle>,
): LayoutStyle['direction'] | null {
  return style.grow > 0 && around?.type === 'stack' ? around.direction : null;
}

/** Gives a stack or a row its node's own length, on each axis that has no set size and is not automatic. */
export function applyOwnSize(
  { style, autoWidth, autoHeight }: NodeSettings,
  own: OwnSize,
  around?: Readonly<LayoutStyle>,
): void {
  const growsAlong = growthOf(style, around);
  if (!autoWidth && growsAlong !== 'horizontal') style.w = style.w || own.width.value;
  if (!autoHeight && growsAlong !== 'vertical') style.h = style.h || own.height.value;
}

import { UITransform } from 'cc';
import type { Node, Size } from 'cc';
import { alignWidget } from '../support/align-widget';
import { isAnchored } from './layout-source';
import { aligningWidget } from './widget-mirror';

/** Aligns a node that has a plain Widget, and so on downwards while sizes change. */
function followResize(node: Node): void {
  const widget = node.isValid ? aligningWidget(node) : null;
  const size = widget && !isAnchored(node) ? node.getComponent(UITransform)?.contentSize : null;
  if (!widget || !size) return;
  const { width, height } = size;
  alignWidget(widget);
  if (width !== size.width || height !== size.height) node.children.forEach(followResize);
}

/** Nodes that plain Widgets may hold to one that layout sizes. The engine would align them a frame late, or never. */
export class WidgetFollowers {
  nodes: readonly Node[] = [];
  private width: number;
  private height: number;

  /** `size` is the live content size of the node that they follow. */
  constructor(private readonly size: Readonly<Size>) {
    this.width = size.width;
    this.height = size.height;
  }

  follow(): void {
    const { width, height } = this.size;
    if (width === this.width && height === this.height) return;
    this.width = width;
    this.height = height;
    this.nodes.forEach(followResize);
  }
}

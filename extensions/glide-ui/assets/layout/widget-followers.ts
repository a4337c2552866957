import type { Node, UITransform } from 'cc';
import { alignWidget } from '../support/align-widget';
import { isAnchored } from './layout-source';
import { aligningWidget } from './widget-mirror';

/** Nodes that plain Widgets hold to a stack or a row. The engine would align them a frame late, or never. */
export class WidgetFollowers {
  private nodes: readonly Node[] = [];
  private width = NaN;
  private height = NaN;

  /** Null if no node has such a Widget. */
  static among(candidates: readonly Node[], known: WidgetFollowers | null): WidgetFollowers | null {
    const nodes = candidates.filter((node) => node.isValid && aligningWidget(node) && !isAnchored(node));
    if (nodes.length === 0) return null;
    const followers = known ?? new WidgetFollowers();
    followers.nodes = nodes;
    return followers;
  }

  follow({ width, height }: UITransform): void {
    if (width === this.width && height === this.height) return;
    this.width = width;
    this.height = height;
    this.nodes.forEach((node) => {
      const widget = node.isValid ? aligningWidget(node) : null;
      if (widget) alignWidget(widget);
    });
  }
}

import { error, instantiate, Node } from 'cc';
import type { Prefab } from 'cc';
import { badValue, GlideError, VirtualList } from '../core/index';
import type { Kind, ListHost, Row } from '../core/index';
import { requestLayout } from '../support/frame-loop';
import { markAsHelper } from '../support/helper-node';
import { noteRecycled } from '../support/recycling';
import { settle } from '../support/settle';
import { InnerEditBoxes } from './inner-edit-boxes';
import { InnerScrollViews } from './inner-scroll-views';
import type { ListLink } from './list-link';
import { RowNode } from './row-node';

export type Template = Prefab | Node;

export interface NodeHostOwner {
  readonly node: Node;
  readonly templates: readonly Template[];
}

function nameOf(template: Template): string {
  return template instanceof Node ? template.name : (template.data as Node).name;
}

/** The core list's rows, as children of a scroll view's content. */
export class NodeHost implements ListHost<Node> {
  readonly list: VirtualList<Node> = new VirtualList(this);
  /** Set before the first layout. */
  link: ListLink | null = null;
  private readonly rows = new Map<Node, RowNode>();
  private readonly innerScrollViews = new InnerScrollViews(this.list);
  private readonly innerEditBoxes = new InnerEditBoxes(this.list);

  constructor(private readonly owner: NodeHostOwner) {}

  create(kind: Kind): Node {
    const { templates, node } = this.owner;
    if (templates.length === 0) {
      throw new GlideError(
        `The list "${node.name}" has no template. Set a row prefab or node in the inspector, or pass create().`,
      );
    }
    const template =
      typeof kind === 'number' ? templates[kind] : templates.find((each) => nameOf(each) === kind);
    if (!template) {
      throw new GlideError(
        `The list "${node.name}" has no template for kind ${JSON.stringify(kind)}. It has: ${templates.map(nameOf).join(', ')}.`,
      );
    }
    return instantiate(template) as Node;
  }

  adopt(node: Node): void {
    if (!(node instanceof Node) || this.rows.has(node))
      throw badValue('What create() returns', 'a new Node', node);
    const row = new RowNode(markAsHelper(node));
    this.rows.set(node, row);
    row.park();
    node.active = true;
    node.parent = this.attached.frame.content;
    node.on(Node.EventType.SIZE_CHANGED, () => {
      if (row.resizing || !this.list.settings.measure) return;
      this.list.remeasure(node);
      requestLayout(this.attached);
    });
    // Code written for a plain ScrollView clears its content before it fills it.
    const replaceRows = (): unknown => this.rows.has(node) && this.list.recreateRows();
    node.on(Node.EventType.PARENT_CHANGED, replaceRows);
    node.on(Node.EventType.NODE_DESTROYED, replaceRows);
  }

  fit(row: Row<Node>): void {
    const rowNode = this.rowNode(row.view);
    rowNode.resizing = true;
    // The bind sees the row's own opacity, and may change it.
    rowNode.setOpacity(1);
    if (row.needsBind || this.list.settings.measure) rowNode.forgetSize();
    rowNode.fit(row, this.attached.axis, this.list.settings.measure);
    if (this.list.settings.measure) settle(row.view, false);
  }

  bound(row: Row<Node>): void {
    this.rowNode(row.view).adoptScale();
    this.innerScrollViews.inspect(row.view);
    this.innerEditBoxes.inspect(row.view);
    if (!this.list.settings.measure) settle(row.view, false);
  }

  measure(row: Row<Node>): number {
    settle(row.view);
    return this.rowNode(row.view).measure(this.attached.axis);
  }

  placeContent(): boolean {
    return this.attached.resizeContent();
  }

  place(row: Row<Node>): void {
    const { frame, batcher } = this.attached;
    const rowNode = this.rowNode(row.view);
    if (rowNode.fit(row.pose, frame.axis, this.list.settings.measure)) settle(row.view, false);
    rowNode.resizing = false;
    rowNode.place(row.pose, frame);
    rowNode.setOpacity(row.shown ? row.pose.opacity : 0);
    if (row.broken) rowNode.park();
    if (row.shown && !rowNode.shown) batcher.rowShown(row.view);
    rowNode.shown = row.shown;
  }

  raise(node: Node): void {
    node.setSiblingIndex(this.attached.frame.content.children.length - 1);
  }

  recycle(node: Node): void {
    noteRecycled(node);
    this.attached.touches.cancelPressOn(node);
    if (node.isValid) this.rowNode(node).reset();
  }

  park(node: Node): void {
    this.rowNode(node).park();
  }

  destroy(node: Node): void {
    this.rows.delete(node);
    if (node.isValid) node.destroy();
  }

  report(problem: Error): void {
    error(problem);
  }

  private get attached(): ListLink {
    return this.link as ListLink;
  }

  private rowNode(node: Node): RowNode {
    return this.rows.get(node) as RowNode;
  }
}

import { Graphics, Layout, Mask, Node, ScrollView, UITransform, Widget } from 'cc';
import { GlideError } from '../core/index';
import { GlideScrollView } from '../scroll/glide-scroll-view';
import { requestLayout } from '../support/frame-loop';
import { createHelperNode, removeHelperNodes } from '../support/helper-node';

const VIEW_NAME = 'GlideView';

/** Both are features that a project can crop. */
function canClip(): boolean {
  return Mask !== undefined && Graphics !== undefined;
}

/** What is wrong with the set-up of the list on `node`. */
export function findSetUpFaults(node: Node): GlideError[] {
  const faults: string[] = [];
  const content = node.getComponent(ScrollView)?.content;
  if (content?.isValid && content.getComponent(Layout)?.enabled)
    faults.push('has a cc.Layout on its content, but places the rows itself. Remove the Layout');
  if (!canClip())
    faults.push('cannot clip its rows. Turn on Mask and Graphics in Project Settings > Feature Cropping');
  return faults.map((fault) => new GlideError(`The list "${node.name}" ${fault}.`));
}

/** Finds the scroll view on a list's node and readies its content, or makes whatever is missing. */
export function prepareScrollView(node: Node): ScrollView {
  const scrollView = node.getComponent(ScrollView) ?? node.addComponent(GlideScrollView);
  removeHelperNodes(node, VIEW_NAME);
  const content = scrollView.content;
  if (content?.isValid && content.isChildOf(node)) {
    takeOverContent(content);
    raiseBars(scrollView, content.parent as Node);
  } else {
    // A stock view listens only to the content that it had when it was enabled.
    const enabled = scrollView.enabled;
    scrollView.enabled = false;
    scrollView.content = createContent(node);
    scrollView.enabled = enabled;
  }
  return scrollView;
}

function takeOverContent(content: Node): void {
  removeHelperNodes(content);
  // Placeholders, such as the Label in the editor's ScrollView, would drift about among the rows.
  content.children.forEach((child) => (child.active = false));
  const widget = content.getComponent(Widget);
  if (widget) {
    widget.enabled = false;
    widget.alignFlags = 0;
  }
  const layout = content.getComponent(Layout);
  if (layout) layout.enabled = false;
}

/** The editor's ScrollView draws its bar first, and relies on narrow content. Rows fill the view. */
function raiseBars(scrollView: ScrollView, view: Node): void {
  const raise = (): void =>
    [scrollView.horizontalScrollBar, scrollView.verticalScrollBar].forEach((bar) => {
      if (bar?.node?.parent === view.parent && bar.node.getSiblingIndex() < view.getSiblingIndex())
        bar.node.setSiblingIndex(view.getSiblingIndex());
    });
  // In onLoad the engine may still be walking these siblings.
  requestLayout({ layoutNow: () => scrollView.isValid && view.isValid && raise() });
}

function createContent(node: Node): Node {
  const view = createHelperNode(VIEW_NAME, node);
  const outer = node.getComponent(UITransform) as UITransform;
  const inner = view.getComponent(UITransform) as UITransform;
  const follow = (): void => {
    inner.setAnchorPoint(outer.anchorPoint);
    inner.setContentSize(outer.contentSize);
  };
  follow();
  node.on(Node.EventType.SIZE_CHANGED, follow);
  node.on(Node.EventType.ANCHOR_CHANGED, follow);

  if (canClip()) view.addComponent(Mask);
  const content = createHelperNode('content', node);
  content.parent = view;
  // Below whatever the designer has put on the node, such as a scroll bar.
  node.insertChild(view, 0);
  return content;
}

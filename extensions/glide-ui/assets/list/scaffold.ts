import { error, Graphics, Layout, Mask, Node, ScrollView, UITransform, Widget } from 'cc';
import { GlideError } from '../core/index';
import { GlideScrollView } from '../scroll/glide-scroll-view';
import { createHelperNode, removeHelperNodes } from '../support/helper-node';

const VIEW_NAME = 'GlideView';

/** Finds the scroll view on a list's node and readies its content, or makes whatever is missing. */
export function prepareScrollView(node: Node): ScrollView {
  const scrollView = node.getComponent(ScrollView) ?? node.addComponent(GlideScrollView);
  removeHelperNodes(node, VIEW_NAME);
  const content = scrollView.content;
  if (content?.isValid && content.isChildOf(node)) takeOverContent(content, node.name);
  else {
    // A stock view listens only to the content that it had when it was enabled.
    const enabled = scrollView.enabled;
    scrollView.enabled = false;
    scrollView.content = createContent(node);
    scrollView.enabled = enabled;
  }
  return scrollView;
}

function takeOverContent(content: Node, listName: string): void {
  removeHelperNodes(content);
  const widget = content.getComponent(Widget);
  if (widget) {
    widget.enabled = false;
    widget.alignFlags = 0;
  }
  const layout = content.getComponent(Layout);
  if (!layout?.enabled) return;
  layout.enabled = false;
  error(
    new GlideError(
      `The content of the list "${listName}" has a cc.Layout, but the list places the rows. It is now disabled: remove it.`,
    ),
  );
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

  if (Mask && Graphics) view.addComponent(Mask);
  else
    error(
      new GlideError(
        `The list "${node.name}" cannot clip its rows. Turn on Mask and Graphics in Project Settings > Feature Cropping.`,
      ),
    );
  const content = createHelperNode('content', node);
  content.parent = view;
  // Below whatever the designer has put on the node, such as a scroll bar.
  node.insertChild(view, 0);
  return content;
}

import { Label, Layout, Size, UITransform, Widget } from 'cc';
import type { Component, Node } from 'cc';
import { alignWidget } from './align-widget';
import type { LayoutJob } from './frame-loop';

function isLayoutJob(component: Component): component is Component & LayoutJob {
  return 'layoutNow' in component;
}

/**
 * Brings the Widgets, Layouts and Glide components in and under `node` up to date now, where the engine would
 * take a frame for each level. With `sizesLabels`, every Label takes its final size too; otherwise only
 * those that something is laid out by, since sizing a Label also draws its text.
 */
export function settle(node: Node, sizesLabels = true): void {
  if (node.active) settleNode(node, sizesLabels, true);
}

function settleNode(node: Node, sizesLabels: boolean, hasNewText: boolean): void {
  const components = node.components;
  let transform: UITransform | null = null;
  let widget: Widget | null = null;
  let label: Label | null = null;
  let layout: Layout | null = null;
  let hasJob = false;
  for (let i = 0; i < components.length; i++) {
    const component = components[i];
    if (component instanceof UITransform) transform = component;
    else if (!component.enabledInHierarchy) continue;
    else if (component instanceof Label) label = component;
    else if (component instanceof Widget) widget = component;
    else if (component instanceof Layout) layout = component;
    else if (isLayoutJob(component)) hasJob = true;
  }

  if (widget) alignWidget(widget);
  const size = transform ? transform.contentSize : Size.ZERO;
  const { width, height } = size;
  if (label && hasNewText && (sizesLabels || widget)) label.updateRenderData(true);
  settleChildren(node, sizesLabels || layout !== null, hasNewText);
  layout?.updateLayout(true);
  for (let i = 0; hasJob && i < components.length; i++) {
    const component = components[i];
    if (component.enabledInHierarchy && isLayoutJob(component)) component.layoutNow();
  }

  // The node has sized itself, so whatever hangs on its edges moves.
  if (size.width === width && size.height === height) return;
  if (widget) alignWidget(widget);
  settleChildren(node, false, false);
}

function settleChildren(node: Node, sizesLabels: boolean, hasNewText: boolean): void {
  const children = node.children;
  for (let i = 0; i < children.length; i++) {
    if (children[i].active) settleNode(children[i], sizesLabels, hasNewText);
  }
}

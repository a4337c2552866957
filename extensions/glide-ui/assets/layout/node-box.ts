import { error, isValid, Label, Node, TransformBit, UITransform, Widget } from 'cc';
import { EDITOR_NOT_IN_PREVIEW } from 'cc/env';
import { GlideError, LayoutElement, wholePixels } from '../core/index';
import type { Span } from '../core/index';
import { FrameWatch } from './frame-watch';
import { homeChildren, homeParent } from './glide-seat';
import { isHelper, transformOf } from './helper-nodes';
import { layoutQueue } from './layout-queue';
import type { Queued } from './layout-queue';
import { applyOwnSize, settingsFrom, sourcesOf } from './layout-source';
import type { LayoutSource } from './layout-source';
import { measureIfChanged, OwnSize } from './own-size';
import { aligningWidget, mirrorOntoWidget, pivotShare } from './widget-mirror';

const Events = Node.EventType;
const CHILD_EVENTS = [Events.CHILD_ADDED, Events.CHILD_REMOVED, Events.SIBLING_ORDER_CHANGED];
const SELF_EVENTS = [
  Events.ANCHOR_CHANGED,
  Events.PARENT_CHANGED,
  Events.ACTIVE_IN_HIERARCHY_CHANGED,
  Events.COMPONENT_ADDED,
  Events.COMPONENT_REMOVED,
];

const boxes = new WeakMap<Node, NodeBox>();
const labelWatch = new FrameWatch<NodeBox>((box) => box.measureLabel());

/** How far into its span a node's position lies. A node short of its span by under a pixel starts with it. */
function pivotIn(span: Span, length: number, share: number): number {
  const drawn = length * span.scale;
  return span.start + share * (Math.abs(span.length - drawn) < 1 ? drawn : span.length);
}

export function boxOf(node: Node): NodeBox {
  let box = boxes.get(node);
  if (!box) boxes.set(node, (box = new NodeBox(node, transformOf(node))));
  return box;
}

/** Ties a node to an element of the core: a node that has a layout component, or that is a parent or child in one. */
export class NodeBox implements Queued {
  readonly element = new LayoutElement();
  readonly own = new OwnSize();
  /** How far scrolling has moved the children left and up. */
  shiftX = 0;
  shiftY = 0;

  private parent: NodeBox | null = null;
  private children: readonly NodeBox[] = [];
  private sources: readonly LayoutSource[] = [];
  private label: Label | null = null;
  /** Set while the node is anchored. */
  private widget: Widget | null = null;
  private scaleAware = false;
  private listening = false;
  private settingsChanged = true;
  private childrenChanged = true;
  private placing = false;
  private anchoredAt = '';

  constructor(
    readonly node: Node,
    readonly transform: UITransform,
  ) {
    this.element.onArranged = () => this.noteArranged();
  }

  /** The left and top edges, in the node's own space. */
  get left(): number {
    return -this.transform.anchorX * this.transform.width;
  }

  get top(): number {
    return (1 - this.transform.anchorY) * this.transform.height;
  }

  /** The node's components, state or parent have changed. */
  invalidate(): void {
    this.settingsChanged = true;
    this.invalidateChildren();
    this.parent?.invalidateChildren();
  }

  measureLabel(): void {
    if (this.label) measureIfChanged(this.label);
  }

  measureLabels(): void {
    this.measureLabel();
    this.children.forEach((child) => child.measureLabels());
  }

  read(): void {
    if (!isValid(this.node, true) || !isValid(this.transform)) return this.release();
    if (this.settingsChanged) this.readSettings();
    if (this.childrenChanged) this.readChildren();
    this.readSize();
    const inUse = this.sources.length > 0 || this.parent !== null || this.children.length > 0;
    this.listen(inUse);
    labelWatch.set(this, this.parent !== null && this.label !== null && this.node.activeInHierarchy);
  }

  layoutTree(): void {
    const { element, transform, parent } = this;
    if (parent) parent.layoutTree();
    else if (!this.listening) return;
    else if (element.style.type !== 'free') element.layout();
    else element.layout(Math.max(0, transform.width), Math.max(0, transform.height));
  }

  write(): void {
    if (!isValid(this.node)) return;
    if (!this.parent && this.element.style.type !== 'free') this.resize();
    for (let i = 0; i < this.sources.length; i++) this.sources[i].afterLayout?.(this);
    this.placeChildren();
  }

  placeChildren(): void {
    const { children, transform } = this;
    const left = this.left - this.shiftX;
    const top = this.top + this.shiftY;
    for (let i = 0; i < children.length; i++) children[i].place(transform, left, top);
  }

  private noteArranged(): void {
    if (this.children.length > 0 || this.sources.length > 0) layoutQueue.noteArranged(this);
  }

  private invalidateChildren(): void {
    this.childrenChanged = true;
    layoutQueue.add(this);
  }

  private readSettings(): void {
    const { node, element, own } = this;
    this.settingsChanged = false;
    this.anchoredAt = '';
    this.sources = sourcesOf(node);
    const label = node.getComponent(Label);
    this.label = label?.enabled ? label : null;
    const settings = settingsFrom(this.sources);
    const style = settings.style;
    const widget = style.floating ? null : aligningWidget(node);
    this.widget = style.floating ? node.getComponent(Widget) : null;
    this.scaleAware = settings.scaleAware;
    own.width.stretched = style.anchorX === 'stretch';
    own.height.stretched = style.anchorY === 'stretch';
    own.read(this.transform);
    if (widget?.isStretchWidth) settings.autoWidth = false;
    if (widget?.isStretchHeight) settings.autoHeight = false;
    applyOwnSize(settings, own, this.parent?.element.style);
    style.visible = node.active;
    element.set(style);
    element.setInsets(settings.insets);
    element.invalidate();

    const parent = style.floating && node.active ? homeParent(node) : null;
    if (!parent || parent === this.parent?.node) return;
    if (parent.getComponent(UITransform)) boxOf(parent).invalidateChildren();
    else if (!EDITOR_NOT_IN_PREVIEW) {
      error(new GlideError(`The GlideAnchor on "${node.name}" needs a parent with a UITransform.`));
    }
  }

  private readChildren(): void {
    this.childrenChanged = false;
    const flows = this.element.style.type !== 'free';
    const belongs = (child: Node): boolean =>
      isValid(child, true) &&
      !isHelper(child) &&
      (sourcesOf(child).some((source) => source.anchors) ||
        (flows && child.getComponent(UITransform) !== null && !aligningWidget(child)));
    const before = this.children;
    this.children = homeChildren(this.node).filter(belongs).map(boxOf);
    this.element.setChildren(this.children.map((child) => child.element));
    before.forEach((child) => {
      if (child.parent === this && child.element.parent !== this.element) child.adopt(null);
    });
    this.children.forEach((child) => {
      // A growing child's size depends on this box's direction.
      if (child.parent !== this || child.element.style.grow > 0) child.adopt(this);
      else child.readScale();
    });
  }

  private adopt(parent: NodeBox | null): void {
    this.parent = parent;
    this.settingsChanged = true;
    layoutQueue.add(this);
  }

  private readSize(): void {
    const own = this.own;
    this.measureLabel();
    own.noteLabel(this.label);
    own.read(this.transform);
    this.element.setContentSize(wholePixels(own.width.value), wholePixels(own.height.value));
    this.readScale();
  }

  private readScale(): void {
    const { x, y } = this.node.scale;
    if (this.parent?.scaleAware && this.element.inFlow) this.element.setScale(Math.abs(x), Math.abs(y));
    else this.element.setScale(1, 1);
  }

  private resize(): void {
    const { transform, own } = this;
    const { x, y } = this.element.spans;
    const width = own.width.resolve(x);
    const height = own.height.resolve(y);
    if (width === transform.width && height === transform.height) return;
    transform.setContentSize(width, height);
    this.measureLabel();
  }

  private place(parent: UITransform, left: number, top: number): void {
    const { node, element, transform, widget } = this;
    if (!element.style.visible || !isValid(node)) return;
    this.resize();
    const { position, scale } = node;
    const x = left + pivotIn(element.spans.x, transform.width, pivotShare(transform.anchorX, scale.x));
    const y = top - pivotIn(element.spans.y, transform.height, 1 - pivotShare(transform.anchorY, scale.y));
    if (widget) {
      // An anchored node that a tween has moved stays there until its own layout changes.
      const anchoredAt = [x, y, element.w, element.h, parent.width, parent.height].join();
      if (anchoredAt === this.anchoredAt) return;
      this.anchoredAt = anchoredAt;
    }
    this.placing = true;
    if (x !== position.x || y !== position.y) node.setPosition(x, y, position.z);
    this.placing = false;
    if (widget) mirrorOntoWidget(widget, element.style, parent);
  }

  private onSizeChanged(): void {
    this.own.noteLabel(this.label);
    if (!this.own.read(this.transform)) return;
    // Even where the element keeps its size, the node has to be put right.
    this.element.invalidate();
    if (this.sources.length > 0) this.settingsChanged = true;
    layoutQueue.add(this);
  }

  private onTransformChanged(change: TransformBit): void {
    const { parent, widget } = this;
    if (this.placing || !parent) return;
    if (EDITOR_NOT_IN_PREVIEW) return this.invalidate();
    if (widget && isValid(widget)) mirrorOntoWidget(widget, this.element.style, parent.transform);
    if (parent.scaleAware && change & TransformBit.SCALE) layoutQueue.add(this);
  }

  private listen(listening: boolean): void {
    if (listening === this.listening) return;
    const node = this.node;
    this.listening = listening;
    if (!listening) return node.targetOff(this);
    CHILD_EVENTS.forEach((type) => node.on(type, this.invalidateChildren, this));
    SELF_EVENTS.forEach((type) => node.on(type, this.invalidate, this));
    node.on(Events.SIZE_CHANGED, this.onSizeChanged, this);
    node.on(Events.TRANSFORM_CHANGED, this.onTransformChanged, this);
  }

  private release(): void {
    labelWatch.set(this, false);
    if (isValid(this.node)) this.listen(false);
    this.listening = false;
    this.sources = [];
    boxes.delete(this.node);
  }
}

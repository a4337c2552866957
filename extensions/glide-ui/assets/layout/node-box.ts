import { error, isValid, Label, Node, TransformBit, UITransform, Widget } from 'cc';
import { EDITOR_NOT_IN_PREVIEW } from 'cc/env';
import { badValue, GlideError, LayoutElement } from '../core/index';
import { FrameWatch } from './frame-watch';
import { homeChildren, homeParent } from './glide-seat';
import { isHelper, transformOf } from './helper-nodes';
import { layoutQueue } from './layout-queue';
import type { Queued } from './layout-queue';
import { applyOwnSize, isAnchored, settingsFrom, sourcesOf } from './layout-source';
import type { LayoutSource } from './layout-source';
import { measureIfChanged } from './own-size';
import { Placement } from './placement';
import { WidgetFollowers } from './widget-followers';
import { aligningWidget, mirrorOntoWidget } from './widget-mirror';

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
const labelWatch = new FrameWatch<NodeBox>((box) => box.watchLabel());

export function boxOf(node: Node): NodeBox {
  let box = boxes.get(node);
  if (!box) boxes.set(node, (box = new NodeBox(node, transformOf(node))));
  return box;
}

/** Ties a node to an element of the core: a node that has a layout component, or that is a parent or child in one. */
export class NodeBox implements Queued {
  readonly element = new LayoutElement();
  readonly placement: Placement;
  queued = false;
  /** How far scrolling has moved the children left and up. */
  shiftX = 0;
  shiftY = 0;

  private parent: NodeBox | null = null;
  private children: readonly NodeBox[] = [];
  /** Those of the active children. */
  private placements: readonly Placement[] = [];
  private sources: readonly LayoutSource[] = [];
  private readonly followers: WidgetFollowers;
  /** Whether a layout leaves anything to do here, besides what the parent does. */
  private writes = false;
  /** False once the components have found that they have nothing to paint or to clip. */
  private dresses = true;
  private scaleAware = false;
  private listening = false;
  private settingsChanged = true;
  private childrenChanged = true;

  constructor(
    readonly node: Node,
    readonly transform: UITransform,
  ) {
    this.placement = new Placement(node, transform, this.element);
    this.followers = new WidgetFollowers(this.placement.size);
    this.element.onArranged = () => {
      this.placement.sized = false;
      if (this.writes) layoutQueue.noteArranged(this);
    };
  }

  /** The node's components, state or parent have changed. */
  invalidate(): void {
    this.settingsChanged = true;
    this.invalidateChildren();
    this.parent?.invalidateChildren();
  }

  measureLabel(): void {
    const label = this.placement.label;
    if (label) measureIfChanged(label);
  }

  /** A node hears nothing when an ancestor is deactivated, so the watch itself finds that out. */
  watchLabel(): void {
    const label = this.placement.label;
    labelWatch.set(
      this,
      this.parent !== null && label !== null && label.isValid && this.node.activeInHierarchy,
    );
    this.measureLabel();
  }

  measureLabels(): void {
    this.measureLabel();
    this.children.forEach((child) => child.measureLabels());
  }

  read(): void {
    if (!isValid(this.node, true) || !isValid(this.transform)) return this.release();
    const { width, height } = this.placement.size;
    if (!Number.isFinite(width + height)) {
      this.listen(true);
      throw badValue(`The size of "${this.node.name}"`, 'finite', `${width}x${height}`);
    }
    const restructured = this.settingsChanged || this.childrenChanged;
    if (this.settingsChanged) this.readSettings();
    if (this.childrenChanged) this.readChildren();
    this.readSize();
    if (!restructured) return;
    const inUse = this.sources.length > 0 || this.parent !== null || this.children.length > 0;
    this.writes = this.sources.length > 0 || this.children.length > 0 || this.followers.nodes.length > 0;
    this.listen(inUse);
    this.watchLabel();
  }

  layoutTree(): void {
    const { element, transform, parent } = this;
    if (parent) parent.layoutTree();
    else if (!this.listening) return;
    else if (element.style.type !== 'free') element.layout();
    else element.layout(Math.max(0, transform.width), Math.max(0, transform.height));
  }

  write(): void {
    const { placement, followers } = this;
    const { style } = this.element;
    if (!this.node.isValid) return;
    const flows = style.type !== 'free';
    if (flows && !this.parent) placement.resize();
    if (this.dresses) {
      this.dresses = style.background !== null || style.overflow !== 'visible';
      this.sources.forEach((source) => source.afterLayout?.(this));
    }
    this.placeChildren();
    if (followers.nodes.length > 0 && (flows || this.parent)) followers.follow();
  }

  placeChildren(): void {
    this.placement.placeChildren(this.placements, this.shiftX, this.shiftY);
  }

  private invalidateSettings(): void {
    this.settingsChanged = true;
    layoutQueue.add(this);
  }

  private invalidateChildren(): void {
    this.childrenChanged = true;
    layoutQueue.add(this);
  }

  private readSettings(): void {
    const { node, element, placement } = this;
    const own = placement.own;
    this.settingsChanged = false;
    this.dresses = true;
    placement.forget();
    this.sources = sourcesOf(node);
    const label = node.getComponent(Label);
    placement.label = label?.enabled ? label : null;
    own.noteLabel(placement.label);
    const settings = settingsFrom(this.sources);
    const style = settings.style;
    placement.widget = style.floating ? node.getComponent(Widget) : null;
    if (settings.scaleAware !== this.scaleAware) this.children.forEach((child) => child.invalidateSettings());
    this.scaleAware = settings.scaleAware;
    own.width.stretched = style.anchorX === 'stretch';
    own.height.stretched = style.anchorY === 'stretch';
    own.read();
    const widget = style.floating ? null : aligningWidget(node);
    if (widget?.isStretchWidth) settings.autoWidth = false;
    if (widget?.isStretchHeight) settings.autoHeight = false;
    applyOwnSize(settings, own, this.parent?.element.style);
    style.visible = node.active;
    element.set(style);
    element.setInsets(settings.insets);
    element.invalidate();
    this.readScale();

    const parent = style.floating && node.active ? homeParent(node) : null;
    if (!parent || parent === this.parent?.node) return;
    if (parent.getComponent(UITransform)) boxOf(parent).invalidateChildren();
    else if (!EDITOR_NOT_IN_PREVIEW) {
      error(new GlideError(`The GlideAnchor on "${node.name}" needs a parent with a UITransform.`));
    }
  }

  private readChildren(): void {
    this.childrenChanged = false;
    this.readAncestors();
    const flows = this.element.style.type !== 'free';
    const belongs = (child: Node): boolean =>
      isAnchored(child) || (flows && child.getComponent(UITransform) !== null && !aligningWidget(child));
    const members: NodeBox[] = [];
    const followers = flows && aligningWidget(this.node) ? [this.node] : [];
    homeChildren(this.node).forEach((child) => {
      if (!isValid(child, true) || isHelper(child)) return;
      if (belongs(child)) members.push(boxOf(child));
      else followers.push(child);
    });
    this.followers.nodes = followers;
    this.setChildren(members);
  }

  /** Outermost first, so that a former ancestor has let go of this box before it can become its child. */
  private readAncestors(): void {
    const parent = this.parent;
    parent?.readAncestors();
    if (parent?.childrenChanged) parent.read();
  }

  private setChildren(children: readonly NodeBox[]): void {
    const before = this.children;
    this.children = children;
    this.placements = this.children.filter(({ node }) => node.active).map(({ placement }) => placement);
    this.element.setChildren(this.children.map((child) => child.element));
    before.forEach((child) => {
      if (child.parent === this && child.element.parent !== this.element) child.adopt(null);
    });
    this.children.forEach((child) => {
      // Growth depends on this box's direction, and a node that is switched off in an inactive tree sends no event.
      const { grow, visible } = child.element.style;
      if (child.parent !== this || grow > 0 || visible !== child.node.active) child.adopt(this);
      else child.watchLabel();
    });
  }

  private adopt(parent: NodeBox | null): void {
    this.parent = parent;
    this.invalidateSettings();
  }

  private readSize(): void {
    const { own, label } = this.placement;
    if (label) {
      measureIfChanged(label);
      own.noteLabel(label);
    }
    own.read();
    this.element.setContentSize(own.width.whole, own.height.whole);
  }

  /** A listener makes every move of a node dearer, so only the nodes that need one have it. */
  private readScale(): void {
    const { node, element, placement } = this;
    const scaled = this.parent?.scaleAware === true && element.inFlow;
    element.setScale(scaled ? Math.abs(node.scale.x) : 1, scaled ? Math.abs(node.scale.y) : 1);
    placement.mirrors = scaled || placement.widget !== null;
    node.off(Events.TRANSFORM_CHANGED, this.onTransformChanged, this);
    if (this.parent && (placement.mirrors || EDITOR_NOT_IN_PREVIEW)) {
      node.on(Events.TRANSFORM_CHANGED, this.onTransformChanged, this);
    }
  }

  private onSizeChanged(): void {
    const placement = this.placement;
    if (placement.label) placement.own.noteLabel(placement.label);
    if (!placement.own.read()) return;
    // Even where the element keeps its size, the node has to be put right.
    placement.forget();
    this.element.invalidate();
    if (this.element.style.type !== 'free') this.settingsChanged = true;
    layoutQueue.add(this);
  }

  private onTransformChanged(change: TransformBit): void {
    const { parent, placement } = this;
    const widget = placement.widget;
    if (!parent || (layoutQueue.running && change === TransformBit.POSITION)) return;
    if (EDITOR_NOT_IN_PREVIEW || (!widget && change & TransformBit.SCALE)) this.invalidateSettings();
    else if (widget && isValid(widget)) mirrorOntoWidget(widget, this.element.style, parent.transform);
  }

  private listen(listening: boolean): void {
    if (listening === this.listening) return;
    const node = this.node;
    this.listening = listening;
    if (!listening) return node.targetOff(this);
    CHILD_EVENTS.forEach((type) => node.on(type, this.invalidateChildren, this));
    SELF_EVENTS.forEach((type) => node.on(type, this.invalidate, this));
    node.on(Events.SIZE_CHANGED, this.onSizeChanged, this);
  }

  private release(): void {
    labelWatch.set(this, false);
    if (isValid(this.node)) this.listen(false);
    this.listening = false;
    this.sources = [];
    this.childrenChanged = false;
    // A child may have been moved out just before this node was destroyed.
    this.setChildren([]);
    boxes.delete(this.node);
  }
}

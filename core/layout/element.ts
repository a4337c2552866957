import { checkFinite, checkNonNegative, GlideError } from '../errors';
import type { GestureListener } from '../scroll/gesture';
import type { Scroller } from '../scroll/scroller';
import type { Steppable } from '../tick/walker';
import { arrangeTree, markDirty, measureTree } from './layout-pass';
import type { EdgeInsets, LayoutRect } from './rect';
import { ElementScrolling } from './scrolling';
import { configureSpans, Span } from './span';
import { checkStyleValue, defaultStyle, writeStyle } from './style';
import type { LayoutStyle, StylePatch } from './style';

/** Each event goes to the hit element or else its nearest ancestor that listens. Points are relative to it. */
export interface ElementListener extends GestureListener {
  hover?(inside: boolean): void;
  /** Return true to take the wheel. */
  wheel?(notches: number): boolean;
}

const NO_CHILDREN: readonly LayoutElement[] = [];

/** A node of the layout tree. Setters only mark it dirty; `layout` on the root does the work. */
export class LayoutElement implements Steppable {
  listener: ElementListener | null = null;
  /** Runs during a layout, once this element has its size and its children have their places. */
  onArranged: (() => void) | null = null;
  /** Breaks ties between equal layers. Null follows the element before it in the tree. */
  order: number | null = null;

  // Read these freely; change them through the methods.
  parent: LayoutElement | null = null;
  children = NO_CHILDREN;
  readonly style: Readonly<LayoutStyle> = defaultStyle();
  readonly spans = { x: new Span(), y: new Span() };
  scrolling: ElementScrolling | null = null;
  /** Visible and not floating: a stack or a row makes room for it. */
  inFlow = true;
  dirty = true;
  /** Set by a stack in which a child's new size does no more than push the later children along. */
  shifts = false;
  /** While such a stack waits for layout: its child that changed, if nothing else in it did. */
  onlyChange: LayoutElement | null = null;
  /** On a root, changes whenever the tree looks different. */
  revision = 0;

  constructor(
    style?: StylePatch,
    readonly id: string | null = null,
  ) {
    if (style) this.set(style);
  }

  /** Relative to the parent, before scrolling. */
  get x(): number {
    return this.spans.x.start;
  }

  get y(): number {
    return this.spans.y.start;
  }

  get w(): number {
    return this.spans.x.length;
  }

  get h(): number {
    return this.spans.y.length;
  }

  /** Where the last layout put the element in its root, less its ancestors' scroll offsets. */
  get rect(): LayoutRect {
    const rect = { x: this.x, y: this.y, w: this.w, h: this.h };
    for (let above = this.parent; above; above = above.parent) {
      rect.x += above.x - (above.scrolling?.shift('x') ?? 0);
      rect.y += above.y - (above.scrolling?.shift('y') ?? 0);
    }
    return rect;
  }

  get root(): LayoutElement {
    return this.parent ? this.parent.root : this;
  }

  /** Whether it and all its ancestors are visible. */
  get shown(): boolean {
    return this.style.visible && (!this.parent || this.parent.shown);
  }

  /** Changes some settings. If one is invalid, it throws and changes none. */
  set(patch: StylePatch): this {
    for (const name in patch) {
      const value = patch[name as keyof StylePatch];
      if (value !== undefined) checkStyleValue(name, value);
    }
    const style = this.style;
    const change = writeStyle(style, patch);
    if (change === 'paint') this.repaint();
    if (change !== 'geometry') return this;

    this.inFlow = style.visible && !style.floating;
    configureSpans(this.spans.x, this.spans.y, style);
    if (!this.scrolling?.embedded) this.matchOverflow();
    this.invalidate();
    if (this.parent) this.parent.onlyChange = null;
    return this;
  }

  /** The size of what a host shows in a free element, such as text. It counts where `w` or `h` is 0. */
  setContentSize(width: number, height: number): void {
    const { x, y } = this.spans;
    if (width === x.own && height === y.own) return;
    checkNonNegative('The content width', width);
    y.own = checkNonNegative('The content height', height);
    x.own = width;
    this.invalidate();
  }

  /** For a host that draws the element enlarged: its parent makes room for that. */
  setScale(scaleX: number, scaleY: number): void {
    const { x, y } = this.spans;
    if (scaleX === x.scale && scaleY === y.scale) return;
    checkNonNegative('scaleX', scaleX);
    y.scale = checkNonNegative('scaleY', scaleY);
    x.scale = scaleX;
    this.invalidate();
  }

  /** Anchors this element in its parent's rectangle less these insets. */
  setInsets(insets: EdgeInsets): void {
    const { x, y } = this.spans;
    const { left, top, right, bottom } = insets;
    if (
      left === x.insetBefore &&
      right === x.insetAfter &&
      top === y.insetBefore &&
      bottom === y.insetAfter
    ) {
      return;
    }
    [left, top, right, bottom].forEach((inset) => checkFinite('An inset', inset));
    x.insetBefore = left;
    x.insetAfter = right;
    y.insetBefore = top;
    y.insetAfter = bottom;
    this.invalidate();
  }

  /**
   * Makes this element stand for content that scrolls itself, such as a virtual list: drags, the wheel and a
   * scroll bar reach `scroller`, and the tree's steps and frames reach `stepper`. Null takes it away.
   */
  embed(scroller: Scroller | null, stepper?: Steppable): void {
    this.scrolling = scroller && ElementScrolling.forEmbedded(scroller, stepper ?? scroller);
    if (!scroller) this.matchOverflow();
    this.invalidate();
  }

  /** Adds a child, last unless `index` is given, taking it from any parent that it has. */
  add<T extends LayoutElement>(child: T, index = Infinity): T {
    this.checkAdoptable(child);
    child.parent?.remove(child);
    // A walk may be under way, so the array is edited only at its end.
    const appends = index >= this.children.length && this.children !== NO_CHILDREN;
    const children = appends ? (this.children as LayoutElement[]) : this.children.slice();
    children.splice(index, 0, child);
    this.children = children;
    child.parent = this;
    this.invalidate();
    return child;
  }

  remove(child: LayoutElement): void {
    if (child.parent === this) this.setChildren(this.children.filter((other) => other !== child));
  }

  /** Replaces all children at once. */
  setChildren(children: readonly LayoutElement[]): void {
    const before = this.children;
    if (children.length === before.length && children.every((child, i) => child === before[i])) return;
    children.forEach((child) => this.checkAdoptable(child));
    before.forEach((child) => (child.parent = null));
    this.children = children.slice();
    this.children.forEach((child) => {
      if (child.parent !== this) child.parent?.remove(child);
      child.parent = this;
    });
    this.invalidate();
  }

  /** The one entry point: measures and arranges what is dirty. An omitted length is the natural one. */
  layout(width?: number, height?: number): void {
    if (this.parent) throw new GlideError('layout() must be called on the root of the tree.');
    const { x, y } = this.spans;
    if (this.dirty) measureTree(this);
    const w = width === undefined ? x.natural : checkNonNegative('The width', width);
    const h = height === undefined ? y.natural : checkNonNegative('The height', height);
    if (w === x.arranged && h === y.arranged) return;
    x.length = w;
    y.length = h;
    x.start = y.start = 0;
    this.revision++;
    arrangeTree(this);
  }

  /** Marks this element and its ancestors for the next layout. */
  invalidate(): void {
    this.onlyChange = null;
    if (!this.dirty) markDirty(this);
  }

  /** Asks for a redraw without a layout. */
  repaint(): void {
    this.root.revision++;
  }

  step(): void {
    this.scrolling?.stepper.step?.();
  }

  frame(dt: number, alpha: number): void {
    this.scrolling?.stepper.frame?.(dt, alpha);
  }

  private matchOverflow(): void {
    const scrolls = this.style.overflow === 'scroll';
    this.scrolling = scrolls ? (this.scrolling ?? ElementScrolling.forChildren()) : null;
  }

  private checkAdoptable(child: LayoutElement): void {
    let encloses = child === this;
    for (let above = this.parent; above && !encloses; above = above.parent) encloses = above === child;
    if (encloses) throw new GlideError('An element cannot be put inside itself.');
  }
}

import { error, Graphics, isValid, Mask, Node, UIRenderer } from 'cc';
import { AXES, BAR_COLOR, GlideError, scrollsAlong, STACK_WHEEL } from '../core/index';
import type { Axis, ElementScrolling, LayoutStyle, Rgba, ScrollBar } from '../core/index';
import { GlideScrollView } from '../scroll/glide-scroll-view';
import { BarView } from './bar-view';
import type { BarOwner } from './bar-view';
import { createHelper, findHelper, refreshTouchMasks, SCROLL_CONTENT, transformOf } from './helper-nodes';
import type { NodeBox } from './node-box';

const SHAPE_EVENTS = [Node.EventType.SIZE_CHANGED, Node.EventType.ANCHOR_CHANGED];

/**
 * Clips and scrolls a container. The scroll view moves an empty content node, and the container moves its
 * children with that, so that they stay its children.
 */
export class Viewport implements BarOwner {
  private mask: Mask | null = null;
  private triedMask = false;
  private scrollView: GlideScrollView | null = null;
  private content: Node | null = null;
  private bars: BarView[] = [];
  private fitting = false;

  constructor(private readonly box: NodeBox) {}

  get barColor(): Rgba {
    return this.box.element.scrolling?.barColor ?? BAR_COLOR;
  }

  barOf(axis: Axis): ScrollBar | null {
    return this.box.element.scrolling?.bars[axis] ?? null;
  }

  barDragged(): void {
    this.scrollView?.stopAutoScroll();
    this.pinContent();
  }

  fit(overflow: LayoutStyle['overflow']): void {
    if (!this.triedMask) this.addMask();
    if (this.mask && isValid(this.mask)) this.mask.enabled = overflow !== 'visible';
    const scrolling = overflow === 'scroll' ? this.box.element.scrolling : null;
    if (scrolling) this.fitScrolling(scrolling);
    else this.stopScrolling();
  }

  private addMask(): void {
    const node = this.box.node;
    const renderer = node.getComponent(UIRenderer);
    this.triedMask = true;
    this.mask = Mask && node.getComponent(Mask);
    if (this.mask) return;
    if (!Mask || !Graphics) {
      this.cannotClip('Turn on Mask and Graphics in Project Settings > Feature Cropping.');
    } else if (renderer && !(renderer instanceof Graphics)) {
      this.cannotClip('A Mask cannot share a node with a Sprite or a Label: move that to a child.');
    } else {
      this.mask = node.addComponent(Mask);
      refreshTouchMasks(node);
    }
  }

  private cannotClip(advice: string): void {
    error(new GlideError(`"${this.box.node.name}" cannot clip its children. ${advice}`));
  }

  private startScrolling(): GlideScrollView {
    const node = this.box.node;
    const content = (this.content = findHelper(SCROLL_CONTENT, node) ?? createHelper(SCROLL_CONTENT, node));
    const scrollView = node.getComponent(GlideScrollView) ?? node.addComponent(GlideScrollView);
    transformOf(content).setAnchorPoint(0, 1);
    content.on(Node.EventType.TRANSFORM_CHANGED, this.followContent, this);
    // These run before the scroll view's own listeners, which would take a resize for scrolling.
    SHAPE_EVENTS.forEach((type) => node.on(type, this.pinContent, this));
    // A scroll view listens only to the content that it had when it was enabled.
    scrollView.enabled = false;
    scrollView.content = content;
    scrollView.enabled = true;
    this.bars = AXES.map((axis) => new BarView(node, axis, this));
    return scrollView;
  }

  private fitScrolling(scrolling: ElementScrolling): void {
    const { element, transform } = this.box;
    this.fitting = true;
    const starts = !this.scrollView || !isValid(this.content, true);
    if (starts) this.stopScrolling();
    const scrollView = (this.scrollView = this.scrollView ?? this.startScrolling());
    const [horizontal, vertical] = AXES.map((axis) => scrollsAlong(element, axis));
    if (starts || scrollView.horizontal !== horizontal || scrollView.vertical !== vertical) {
      scrollView.horizontal = horizontal;
      scrollView.vertical = vertical;
      scrollView.setDriver(null);
      AXES.forEach((axis) => Object.assign(scrollView.scroller[axis] ?? {}, { wheelStyle: STACK_WHEEL }));
    }
    const { x, y } = scrolling.scroller;

    transformOf(this.content as Node).setContentSize(
      transform.width + (x?.max ?? 0),
      transform.height + (y?.max ?? 0),
    );
    this.pinContent();
    this.fitting = false;
    this.noteShift(scrolling);
    this.bars.forEach((bar) => bar.raise());
  }

  private stopScrolling(): void {
    if (!this.scrollView) return;
    if (isValid(this.scrollView)) this.scrollView.enabled = false;
    if (isValid(this.content)) this.content?.targetOff(this);
    this.bars.forEach((bar) => bar.destroy());
    this.box.node.targetOff(this);
    this.bars = [];
    this.scrollView = null;
    this.box.shiftX = this.box.shiftY = 0;
  }

  /** Puts the content where the core has it. */
  private pinContent(): void {
    const scrolling = this.box.element.scrolling;
    if (!scrolling || !isValid(this.content)) return;
    const { left, top } = this.box.placement;
    this.content?.setPosition(left - scrolling.shift('x'), top + scrolling.shift('y'), 0);
  }

  private noteShift(scrolling: ElementScrolling): void {
    this.box.shiftX = scrolling.shift('x');
    this.box.shiftY = scrolling.shift('y');
    this.bars.forEach((bar) => bar.draw());
  }

  private followContent(): void {
    const { box, content } = this;
    const scrolling = box.element.scrolling;
    if (this.fitting || !scrolling || !content) return;
    scrolling.followShift('x', box.placement.left - content.position.x);
    scrolling.followShift('y', content.position.y - box.placement.top);
    this.noteShift(scrolling);
    box.placeChildren();
  }
}

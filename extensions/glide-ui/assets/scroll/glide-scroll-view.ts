import { _decorator, ScrollView, Vec2, ViewGroup } from 'cc';
import type { EventMouse, EventTouch, Node, Vec3 } from 'cc';
import { EDITOR_NOT_IN_PREVIEW, MINIGAME, NATIVE } from 'cc/env';
import {
  bounceForDuration,
  DEFAULT_TAP_SLOP,
  easeOut,
  frictionForBrake,
  linear,
  Scroller,
  ScrollWatcher,
} from '../core/index';
import type { DragTarget, Easing, Motion } from '../core/index';
import { advanceFrame, ticker } from '../support/frame-loop';
import { correctBar } from './bar-handle';
import type { ContentDriver } from './content-driver';
import { PlainContent } from './plain-content';
import { StockDragTarget } from './stock-drag-target';
import { TouchTracker } from './touch-tracker';

const { ccclass, disallowMultiple, help, menu, property } = _decorator;

/** What the engine reports for one notch of a wheel. Only on the web does it multiply the system's figure by 5. */
const WHEEL_NOTCH = NATIVE ? -120 : MINIGAME ? -100 : -500;
const overscroll = new Vec2();

/** A cc.ScrollView that is moved by the core: the same motion at every frame rate, with nested hand-off. */
@ccclass('GlideScrollView')
@menu('Glide UI/ScrollView')
@help('i18n:glide-ui.help.scrolling')
@disallowMultiple
export class GlideScrollView extends ScrollView {
  /** How far a finger may drift and still tap. */
  @property({ min: 0, step: 1, unit: 'px', displayOrder: 8, tooltip: 'i18n:glide-ui.scrollView.tapSlop' })
  tapSlop = DEFAULT_TAP_SLOP;

  /** The core's side of this view: a Motion for each axis that scrolls. */
  readonly scroller = new Scroller();
  readonly touches = new TouchTracker();

  private driver: ContentDriver | null = null;
  private readonly plain = new PlainContent(this);
  private stockMovesAreMuted = false;
  private hasStockInside = false;
  private barsAreHeld = false;
  private readonly watcher = new ScrollWatcher(this.scroller, {
    began: () => this._dispatchEvent('scroll-began'),
    moved: () => this._dispatchEvent('scrolling'),
    reached: (edge) => this._dispatchEvent(`scroll-to-${edge}`),
    bounced: (edge) => this._dispatchEvent(`bounce-${edge}`),
    ended: (arrived) => {
      if (arrived) this._dispatchEvent('scroll-ended-with-threshold');
      this._dispatchEvent('scroll-ended');
    },
  });

  /** Hands the content over to a list, or with null takes it back. */
  setDriver(driver: ContentDriver | null): void {
    this.touches.gesture.cancel();
    this.driver = driver;
    this.connect();
  }

  /** Moves the bars after the content has been placed. */
  updateBars(): void {
    const { x, y } = this.scroller;
    this._outOfBoundaryAmountDirty = true;
    if (!this._horizontalScrollBar && !this._verticalScrollBar) return;
    this._updateScrollBar(overscroll.set(x ? x.overscroll : 0, y ? y.overscroll : 0));
    correctBar(this._horizontalScrollBar, 'x', x);
    correctBar(this._verticalScrollBar, 'y', y);
  }

  isScrolling(): boolean {
    return this.watcher.scrolling;
  }

  isAutoScrolling(): boolean {
    return this.watcher.free;
  }

  stopAutoScroll(): void {
    if (this.stockMovesAreMuted) return;
    this.scroller.x?.stop();
    this.scroller.y?.stop();
  }

  getScrollOffset(): Vec2 {
    this.driver?.flush();
    return super.getScrollOffset();
  }

  getMaxScrollOffset(): Vec2 {
    this.driver?.flush();
    return super.getMaxScrollOffset();
  }

  onEnable(): void {
    super.onEnable();
    if (EDITOR_NOT_IN_PREVIEW) return;
    ticker.add(this.scroller);
    this.touches.enable();
  }

  onDisable(): void {
    this.touches.disable();
    ticker.remove(this.scroller);
    // The stock method stops all motion, which would leave a pager between two pages.
    this.stockMovesAreMuted = this.scroller.x?.phase === 'gliding' || this.scroller.y?.phase === 'gliding';
    super.onDisable();
    this.stockMovesAreMuted = false;
  }

  update(dt: number): void {
    this.connect();
    this.touches.dropLostTouch();
    advanceFrame(dt);
    const held = this.scroller.held;
    if (held !== this.barsAreHeld) {
      this.barsAreHeld = held;
      if (held) this._onScrollBarTouchBegan();
      else this._onScrollBarTouchEnded();
    }
    // A long press can claim the finger without a move.
    if (this.touches.gesture.claimed) this.cancelInnerPress();
    this.placeContent();
    this.watcher.update();
  }

  protected _onTouchBegan(event: EventTouch): void {
    const { view, touches, driver } = this;
    if (event.simulate || !view) return;
    const target = driver ? driver.targetOf(event) : (event.target as Node);
    const nest = isOnSlider(target) ? null : this.findNest(target);
    if (!nest) return;
    const scale = Math.abs(this.node.worldScale.x);
    const chain = nest.map((member) =>
      member instanceof GlideScrollView ? member.joinDrag(scale) : new StockDragTarget(member, event, scale),
    );
    touches.gesture.tapSlop = this.tapSlop;
    if (touches.press(event, target, view, chain, driver && driver.presses))
      this.hasStockInside = nest[0] !== this;
    if (touches.gesture.claimed) event.propagationStopped = true;
    this._stopPropagationIfTargetIsMe(event);
  }

  protected _onTouchMoved(event: EventTouch): void {
    if (!this.touches.follows(event)) return;
    this.touches.move(event);
    if (this.touches.gesture.claimed) this.cancelInnerPress();
    // A stock view inside gets its share of the drag from the gesture.
    if (this.hasStockInside) event.propagationStopped = true;
    this._stopPropagationIfTargetIsMe(event);
  }

  protected _onTouchEnded(event: EventTouch): void {
    if (!this.touches.follows(event)) return;
    this._dispatchEvent('touch-up');
    this._onTouchCancelled(event);
  }

  protected _onTouchCancelled(event: EventTouch): void {
    const touches = this.touches;
    if (!touches.follows(event)) return;
    if (touches.hasCancelledPress || (this.hasStockInside && touches.gesture.claimed))
      event.propagationStopped = true;
    this._stopPropagationIfTargetIsMe(event);
    touches.lift(event);
  }

  protected _onMouseWheel(event: EventMouse): void {
    const nest = this.findNest(event.target as Node);
    if (!nest || nest[0] !== this) return;
    const notches = event.getScrollY() / WHEEL_NOTCH;
    nest.some((member) => member instanceof GlideScrollView && member.connect().wheel(notches));
    this._stopPropagationIfTargetIsMe(event);
  }

  /** The stock method also clamps the content, which would break an overscroll. */
  protected _calculateBoundary(): void {
    const wasMuted = this.stockMovesAreMuted;
    this.stockMovesAreMuted = true;
    super._calculateBoundary();
    this.stockMovesAreMuted = wasMuted;
    if (this.driver) return;
    this.connect();
    this.placeContent();
    this.updateBars();
  }

  protected _adjustContentOutOfBoundary(): void {
    // The motions keep the content within bounds.
  }

  protected _calculateMovePercentDelta(options: unknown): Vec3 {
    this.driver?.flush();
    return super._calculateMovePercentDelta(options);
  }

  /** Every untimed `scrollTo*` ends here. */
  protected _moveContent(delta: Vec3): void {
    if (!this.stockMovesAreMuted) this._startAutoScroll(delta, 0);
  }

  protected _startAutoScroll(delta: Vec3, duration: number, attenuated = false): void {
    const { x, y } = this.connect();
    const easing = attenuated ? easeOut : linear;
    if (x) scrollBy(x, -delta.x, duration, easing);
    if (y) scrollBy(y, delta.y, duration, easing);
    this.placeContent();
  }

  /** Brings the scroller up to date with the inspector's values and the content. */
  private connect(): Scroller {
    const { scroller, driver, plain } = this;
    if (!driver) plain.read();
    scroller.x = driver ? (driver.axis === 'x' ? driver.motion : null) : this.horizontal ? plain.x : null;
    scroller.y = driver ? (driver.axis === 'y' ? driver.motion : null) : this.vertical ? plain.y : null;
    if (scroller.x) this.applyFeel(scroller.x);
    if (scroller.y) this.applyFeel(scroller.y);
    return scroller;
  }

  private applyFeel({ feel }: Motion): void {
    feel.friction = this.inertia ? frictionForBrake(this.brake) : 0;
    feel.bounce = bounceForDuration(this.bounceDuration);
    feel.elastic = this.elastic;
  }

  private placeContent(): void {
    if (this.driver) this.driver.placeContent();
    else if (this.plain.place()) this.updateBars();
  }

  private cancelInnerPress(): void {
    if (this.cancelInnerEvents) this.touches.cancelPress();
  }

  private joinDrag(gestureScale: number): DragTarget {
    this.scroller.pointerScale = gestureScale / Math.abs(this.node.worldScale.x);
    return this.connect();
  }

  /**
   * The scroll views around `target`, innermost first. The innermost GlideScrollView handles a pointer for
   * all of them, so this is null when that is another one, or when a plain ViewGroup shields the target.
   */
  private findNest(target: Node): ScrollView[] | null {
    const nest: ScrollView[] = [];
    let isInside = true;
    for (let node: Node | null = target; node; node = node.parent) {
      const group = node === this.node ? this : node.getComponent(ViewGroup);
      if (group === this) isInside = false;
      if (!group?.enabled) continue;
      if (!(group instanceof ScrollView)) {
        if (isInside) return null;
        break;
      }
      if (!group.content) continue;
      if (isInside && group instanceof GlideScrollView) return null;
      nest.push(group);
    }
    return nest;
  }
}

/** A Slider acts on the press itself, so the drag is its own. Its handle is its child. */
function isOnSlider(target: Node): boolean {
  return (target.getComponent('cc.Slider') ?? target.parent?.getComponent('cc.Slider'))?.enabled === true;
}

/** `distance` runs down or right, whichever way the motion counts. */
function scrollBy(motion: Motion, distance: number, duration: number, easing: Easing): void {
  // The stock view works in shares of the content, which leaves noise in the last digits.
  const target = Math.round((motion.offset + (motion.reversed ? -distance : distance)) * 1e4) / 1e4;
  motion.scrollTo(motion.max - target < 1e-3 ? motion.max : target, duration, easing);
}

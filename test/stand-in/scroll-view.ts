import { ccclass, property, requireComponent } from './decorators';
import { director, Director } from './director';
import { EventHandler } from './event-handler';
import { Event, EventTouch, type EventMouse, type Touch } from './events';
import { Layout } from './layout';
import { Vec2, Vec3 } from './math';
import type { Node } from './node';
import { NodeEventType, TransformBit } from './node-event-type';
import type { ScrollBar } from './scroll-bar';
import { ScrollEventType as EventType } from './scroll-event-type';
import { isZero, lowGap, offsetOf, perAxis, slack, wayBack } from './scroll-geometry';
import { AXES, transformOf, UITransform } from './ui-transform';
import { ViewGroup } from './view-group';

const TAP_SLOP = 7;
const WHEEL_IDLE = 0.1;

/** Follows the engine in its hooks and events. A fling's distance is only roughly the engine's. */
@ccclass('cc.ScrollView')
@requireComponent(UITransform)
export class ScrollView extends ViewGroup {
  static readonly EventType = EventType;
  @property bounceDuration = 1;
  @property brake = 0.5;
  @property elastic = true;
  @property inertia = true;
  @property horizontal = true;
  @property vertical = true;
  @property cancelInnerEvents = true;
  @property scrollEvents: EventHandler[] = [];
  @property protected _content: Node | null = null;
  @property protected _horizontalScrollBar: ScrollBar | null = null;
  @property protected _verticalScrollBar: ScrollBar | null = null;
  protected _scrolling = false;
  protected _autoScrolling = false;
  protected _touchMoved = false;
  protected _isBouncing = false;
  protected _outOfBoundaryAmountDirty = true;
  protected _scrollEventEmitMask = 0;
  private _pendingMove = new Vec3();
  private _velocity = new Vec3();
  private _wheelIdle: number | null = null;
  private _tween = { from: new Vec3(), delta: new Vec3(), duration: 0, elapsed: 0, attenuated: false };

  get content() {
    return this._content;
  }
  set content(content) {
    if (content === this._content || (content && !(content.parent && transformOf(content.parent)))) return;
    this._content = content;
    this._calculateBoundary();
  }
  get view(): UITransform | null {
    return this._content?.parent ? transformOf(this._content.parent) : null;
  }
  get horizontalScrollBar() {
    return this._horizontalScrollBar;
  }
  set horizontalScrollBar(bar) {
    this._adoptBar((this._horizontalScrollBar = bar));
  }
  get verticalScrollBar() {
    return this._verticalScrollBar;
  }
  set verticalScrollBar(bar) {
    this._adoptBar((this._verticalScrollBar = bar));
  }

  isScrolling() {
    return this._scrolling;
  }
  isAutoScrolling() {
    return this._autoScrolling;
  }
  stopAutoScroll(): void {
    this._autoScrolling = false;
  }
  getContentPosition() {
    return this._content?.getPosition() ?? new Vec3();
  }

  getScrollOffset(): Vec2 {
    return offsetOf(this);
  }

  getMaxScrollOffset(): Vec2 {
    const [x, y] = AXES.map((axis) => (this.view ? Math.max(0, slack(this, axis)) : 0));
    return new Vec2(x, y);
  }

  scrollToTop(time?: number, ease?: boolean) {
    this._scrollToShare({ y: 1 }, time, ease);
  }
  scrollToBottom(time?: number, ease?: boolean) {
    this._scrollToShare({ y: 0 }, time, ease);
  }
  scrollToLeft(time?: number, ease?: boolean) {
    this._scrollToShare({ x: 0 }, time, ease);
  }
  scrollToRight(time?: number, ease?: boolean) {
    this._scrollToShare({ x: 1 }, time, ease);
  }
  scrollToPercentVertical(y: number, time?: number, ease?: boolean) {
    this._scrollToShare({ y }, time, ease);
  }
  scrollToPercentHorizontal(x: number, time?: number, ease?: boolean) {
    this._scrollToShare({ x }, time, ease);
  }
  scrollTo(anchor: Vec2, time?: number, ease?: boolean) {
    this._scrollToShare(anchor, time, ease);
  }

  scrollToOffset(offset: Vec2, time?: number, ease?: boolean): void {
    const max = this.getMaxScrollOffset();
    this.scrollTo(new Vec2(max.x && offset.x / max.x, 1 - (max.y && offset.y / max.y)), time, ease);
  }

  start(): void {
    this._calculateBoundary();
    if (this._content) director.once(Director.EVENT_BEFORE_DRAW, this._adjustContentOutOfBoundary, this);
  }

  onEnable(): void {
    this._registerEvent();
    this._watchContent('on');
    this._calculateBoundary();
    this._updateScrollBarState();
  }

  onDisable(): void {
    this._unregisterEvent();
    this._watchContent('off');
    this._pendingMove.set();
    this._bars().forEach((bar) => bar.hide());
    this.stopAutoScroll();
  }

  update(dt: number): void {
    const move = this._pendingMove;
    this._pendingMove = new Vec3();
    this._velocity = perAxis(({ at }) => move[at] / dt);
    if (this._autoScrolling) this._processAutoScrolling(dt);
    else if (!isZero(move)) this._scrollChildren(move);
    if (this._wheelIdle === null || (this._wheelIdle += dt) <= WHEEL_IDLE) return;
    this._wheelIdle = null;
    this._handleReleaseLogic();
  }

  protected _registerEvent(): void {
    this._watchPointer('on');
  }
  protected _unregisterEvent(): void {
    this._watchPointer('off');
  }

  protected _onTouchBegan(event: EventTouch, capturers?: Node[]): void {
    if (this._ignores(event, capturers)) return;
    this._handlePressLogic();
    this._touchMoved = false;
    this._stopPropagationIfTargetIsMe(event);
  }

  protected _onTouchMoved(event: EventTouch, capturers?: Node[]): void {
    if (this._ignores(event, capturers)) return;
    this._handleMoveLogic(event.touch!);
    if (!this.cancelInnerEvents) return;
    const [now, start] = [event.getUILocation(), event.getUIStartLocation()];
    if (
      Math.hypot(now.x - start.x, now.y - start.y) > TAP_SLOP &&
      !this._touchMoved &&
      event.target !== this.node
    ) {
      const cancel = new EventTouch(event.getTouches(), true, NodeEventType.TOUCH_CANCEL);
      event.target!.dispatchEvent(Object.assign(cancel, { touch: event.touch, simulate: true }));
      this._touchMoved = true;
    }
    this._stopPropagationIfTargetIsMe(event);
  }

  protected _onTouchEnded(event: EventTouch, capturers?: Node[]): void {
    if (this._ignores(event, capturers)) return;
    this._dispatchEvent(EventType.TOUCH_UP);
    this._handleReleaseLogic();
    if (this._touchMoved) event.propagationStopped = true;
    this._stopPropagationIfTargetIsMe(event);
  }

  protected _onTouchCancelled(event: EventTouch, capturers?: Node[]): void {
    if (this._ignores(event, capturers)) return;
    if (!event.simulate) this._handleReleaseLogic();
    this._stopPropagationIfTargetIsMe(event);
  }

  protected _onMouseWheel(event: EventMouse, capturers?: Node[]): void {
    if (this._ignores(event, capturers)) return;
    this._pendingMove[this.vertical ? 'y' : 'x'] -= event.getScrollY() / 10;
    if (this._wheelIdle === null) this._handlePressLogic();
    this._wheelIdle = 0;
    this._stopPropagationIfTargetIsMe(event);
  }

  protected _hasNestedViewGroup(event: Event, capturers: Node[] = []): boolean {
    if (event.eventPhase !== Event.CAPTURING_PHASE) return false;
    const inner = capturers.slice(0, capturers.indexOf(this.node)).concat(event.target!);
    return inner.some((node) => node.getComponent(ViewGroup));
  }

  protected _stopPropagationIfTargetIsMe(event: Event): void {
    if (event.eventPhase === Event.AT_TARGET && event.target === this.node) event.propagationStopped = true;
  }

  protected _handlePressLogic(): void {
    if (this._autoScrolling) this._dispatchEvent(EventType.SCROLL_ENDED);
    this._autoScrolling = this._isBouncing = false;
    this._velocity.set();
    this._onScrollBarTouchBegan();
  }

  protected _handleMoveLogic(touch: Touch): void {
    const [now, before] = [touch.getUILocation(), touch.getUIPreviousLocation()].map(({ x, y }) =>
      transformOf(this.node).convertToNodeSpaceAR(new Vec3(x, y)),
    );
    for (const { at } of AXES) this._pendingMove[at] += now[at] - before[at];
  }

  protected _handleReleaseLogic(): void {
    const fling = this._movable(perAxis(({ at }) => this._velocity[at] * (1 - this.brake)));
    if (!this._startBounceBackIfNeeded() && this.inertia && !isZero(fling))
      this._startAutoScroll(fling, 2, true);
    this._onScrollBarTouchEnded();
    if (!this._scrolling) return;
    this._scrolling = false;
    if (!this._autoScrolling) this._dispatchEvent(EventType.SCROLL_ENDED);
  }

  protected _scrollChildren(wanted: Vec3): void {
    const [before, after] = [this._getHowMuchOutOfBoundary(), this._getHowMuchOutOfBoundary(wanted)];
    const move = this._movable(
      perAxis(({ at }) => (this.elastic ? wanted[at] * (before[at] ? 0.5 : 1) : wanted[at] + after[at])),
    );
    this._moveContent(move);
    if (isZero(move)) return;
    if (!this._scrolling) {
      this._scrolling = true;
      this._dispatchEvent(EventType.SCROLL_BEGAN);
    }
    this._dispatchEvent(EventType.SCROLLING);
    if (move.y * after.y < 0)
      this._dispatchEvent(move.y > 0 ? EventType.SCROLL_TO_BOTTOM : EventType.SCROLL_TO_TOP);
    if (move.x * after.x < 0)
      this._dispatchEvent(move.x > 0 ? EventType.SCROLL_TO_LEFT : EventType.SCROLL_TO_RIGHT);
  }

  protected _startAutoScroll(delta: Vec3, duration: number, attenuated = false): void {
    this._autoScrolling = true;
    this._tween = { from: this.getContentPosition(), delta, duration, elapsed: 0, attenuated };
  }

  /** Like the engine's, the tween keeps its absolute start, so it undoes moves made meanwhile. */
  protected _processAutoScrolling(dt: number): void {
    const { from, delta, duration, attenuated } = this._tween;
    const time = Math.min(1, (this._tween.elapsed += dt) / duration);
    const progress = attenuated ? 1 - (1 - time) ** 5 : time;
    const move = perAxis(({ at }) => from[at] + delta[at] * progress - this._content!.position[at]);
    const excess = this._isBouncing ? Vec3.ZERO : this._getHowMuchOutOfBoundary(move);
    const isDone = time === 1 || !isZero(excess);
    if (isDone) this._dispatchEvent(EventType.SCROLL_ENG_WITH_THRESHOLD);
    this._autoScrolling = !isDone;
    this._moveContent(this._movable(perAxis(({ at }) => move[at] + excess[at])), isDone);
    this._dispatchEvent(EventType.SCROLLING);
    if (this._autoScrolling) return;
    this._isBouncing = this._scrolling = false;
    this._dispatchEvent(EventType.SCROLL_ENDED);
  }

  protected _startBounceBackIfNeeded(): boolean {
    const back = this._getHowMuchOutOfBoundary();
    if (!this.elastic || isZero(back)) return false;
    this._startAutoScroll(back, this.bounceDuration, true);
    if (back.y) this._dispatchEvent(back.y > 0 ? EventType.BOUNCE_TOP : EventType.BOUNCE_BOTTOM);
    if (back.x) this._dispatchEvent(back.x > 0 ? EventType.BOUNCE_RIGHT : EventType.BOUNCE_LEFT);
    return (this._isBouncing = true);
  }

  protected _moveContent(delta: Vec3, canBounce = false): void {
    this._shiftContent(this._flattenVectorByDirection(delta));
    this._updateScrollBar(this._getHowMuchOutOfBoundary());
    if (canBounce) this._startBounceBackIfNeeded();
  }

  protected _flattenVectorByDirection(vector: Vec3): Vec3 {
    return vector.set(this.horizontal ? vector.x : 0, this.vertical ? vector.y : 0);
  }

  protected _calculateBoundary(): void {
    if (!this.view) return;
    const layout = this._content!.getComponent(Layout);
    if (layout?.enabledInHierarchy) layout.updateLayout();
    const offset = offsetOf(this);
    this._updateScrollBarState();
    this._moveContent(perAxis((axis) => (slack(this, axis) < 0 ? -offset[axis.at] : 0)));
    this._adjustContentOutOfBoundary();
  }

  protected _adjustContentOutOfBoundary(): void {
    const back = this._getHowMuchOutOfBoundary();
    if (isZero(back)) return;
    this._shiftContent(back);
    this._updateScrollBar(Vec2.ZERO);
  }

  protected _getHowMuchOutOfBoundary(extra = Vec3.ZERO): Vec3 {
    return wayBack(this, extra);
  }

  protected _dispatchEvent(type: string): void {
    const code = Object.values(EventType).indexOf(type);
    if (type === EventType.SCROLL_ENDED) this._scrollEventEmitMask = 0;
    if (type.startsWith('scroll-to-')) {
      if (this._scrollEventEmitMask & (1 << code)) return;
      this._scrollEventEmitMask |= 1 << code;
    }
    EventHandler.emitEvents(this.scrollEvents, this, code);
    this.node.emit(type, this);
  }

  protected _updateScrollBar(outOfBoundary: Vec2 | Vec3): void {
    this._bars().forEach((bar) => bar.onScroll(outOfBoundary as Vec2));
  }
  protected _onScrollBarTouchBegan(): void {
    this._bars().forEach((bar) => bar.onTouchBegan());
  }
  protected _onScrollBarTouchEnded(): void {
    this._bars().forEach((bar) => bar.onTouchEnded());
  }

  protected _updateScrollBarState(): void {
    if (!this.view) return;
    for (const bar of this._bars()) bar[slack(this, AXES[bar.direction]) > 0 ? 'show' : 'hide']();
  }

  protected _scaleChanged(change: number): void {
    if (change === TransformBit.SCALE) this._calculateBoundary();
  }

  private _watchPointer(action: 'on' | 'off'): void {
    this.node[action](NodeEventType.TOUCH_START, this._onTouchBegan, this, true);
    this.node[action](NodeEventType.TOUCH_MOVE, this._onTouchMoved, this, true);
    this.node[action](NodeEventType.TOUCH_END, this._onTouchEnded, this, true);
    this.node[action](NodeEventType.TOUCH_CANCEL, this._onTouchCancelled, this, true);
    this.node[action](NodeEventType.MOUSE_WHEEL, this._onMouseWheel, this, true);
  }

  private _watchContent(action: 'on' | 'off'): void {
    for (const node of [this._content, this.view?.node]) {
      node?.[action](NodeEventType.SIZE_CHANGED, this._calculateBoundary, this);
      node?.[action](NodeEventType.TRANSFORM_CHANGED, this._scaleChanged, this);
    }
  }

  private _ignores(event: Event, capturers?: Node[]): boolean {
    return !this.enabledInHierarchy || !this._content || this._hasNestedViewGroup(event, capturers);
  }

  protected _calculateMovePercentDelta(share: { x?: number; y?: number }): Vec3 {
    this._calculateBoundary();
    return perAxis((axis) => {
      const wanted = share[axis.at];
      if (wanted === undefined || !this.view) return 0;
      return -lowGap(this, axis) - slack(this, axis) * Math.min(1, Math.max(0, wanted));
    });
  }

  private _scrollToShare(share: { x?: number; y?: number }, time?: number, attenuated = true): void {
    const delta = this._calculateMovePercentDelta(share);
    if (time) this._startAutoScroll(delta, time, attenuated);
    else this._moveContent(delta);
  }

  private _shiftContent(delta: Vec3): void {
    if (!isZero(delta))
      this._content?.setPosition(perAxis(({ at }) => this._content!.position[at] + delta[at]));
  }

  /** Drops the part of a move along which the content cannot scroll. */
  private _movable(move: Vec3): Vec3 {
    return this._flattenVectorByDirection(perAxis((axis) => (slack(this, axis) < 0 ? 0 : move[axis.at])));
  }

  private _bars(): ScrollBar[] {
    return [this._horizontalScrollBar!, this._verticalScrollBar!].filter((bar) => bar?.isValid);
  }

  private _adoptBar(bar: ScrollBar | null): void {
    bar?.setScrollView(this);
    if (bar) this._updateScrollBar(Vec2.ZERO);
  }
}

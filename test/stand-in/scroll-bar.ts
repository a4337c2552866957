import { Component } from './component';
import { ccclass, executionOrder, property, requireComponent } from './decorators';
import type { Vec2 } from './math';
import { Sprite } from './renderers';
import type { ScrollView } from './scroll-view';
import { AXES, lowEdge, transformOf, UITransform } from './ui-transform';

/** How strongly overscroll shortens the handle. */
const SQUEEZE = 20;

/** Expects its handle to be its child. */
@ccclass('cc.ScrollBar')
@executionOrder(110)
@requireComponent(UITransform)
export class ScrollBar extends Component {
  static readonly Direction = { HORIZONTAL: 0, VERTICAL: 1 };
  @property handle: Sprite | null = null;
  @property direction = ScrollBar.Direction.HORIZONTAL;
  @property enableAutoHide = false;
  @property autoHideTime = 1;
  @property protected _scrollView: ScrollView | null = null;
  protected _touching = false;
  protected _autoHideRemainingTime = 0;

  setScrollView(scrollView: ScrollView): void {
    this._scrollView = scrollView;
  }
  onTouchBegan(): void {
    this._touching = true;
  }
  onTouchEnded(): void {
    this._touching = false;
  }
  show(): void {
    this.fadeTo(1);
  }
  hide(): void {
    this.fadeTo(0);
  }

  start(): void {
    if (this.enableAutoHide) this.hide();
  }

  update(dt: number): void {
    if (!this.enableAutoHide || this._touching || this._autoHideRemainingTime <= 0) return;
    this.fadeTo(Math.max(0, this._autoHideRemainingTime - dt) / this.autoHideTime);
  }

  onScroll(outOfBoundary: Vec2): void {
    const content = this._scrollView?.content;
    if (!content || !this.handle) return;
    const axis = AXES[this.direction];
    const across = AXES[1 - this.direction];
    const [bar, handle, frame, inner] = [this.node, this.handle.node, this._scrollView!.node, content].map(
      transformOf,
    );
    const range = inner[axis.size] - frame[axis.size];
    if (range <= 0) return;
    if (this.enableAutoHide) this.show();

    handle.setAnchorPoint(0, 0);
    const over = Math.abs(outOfBoundary[axis.at]);
    handle[axis.size] = (bar[axis.size] * frame[axis.size]) / (inner[axis.size] + over * SQUEEZE);
    const contentLow = frame.convertToNodeSpaceAR(content.worldPosition)[axis.at] + lowEdge(inner, axis);
    const share = Math.min(1, Math.max(0, (lowEdge(frame, axis) - contentLow) / (range + over)));
    const position = handle.node.getPosition();
    position[axis.at] = lowEdge(bar, axis) + share * (bar[axis.size] - handle[axis.size]);
    position[across.at] = lowEdge(bar, across) + (bar[across.size] - handle[across.size]) / 2;
    handle.node.setPosition(position);
  }

  private fadeTo(share: number): void {
    this._autoHideRemainingTime = share * this.autoHideTime;
    for (const sprite of [this.handle, this.getComponent(Sprite)]) if (sprite) sprite.color.a = 255 * share;
  }
}

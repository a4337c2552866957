import { director, Node, Widget } from 'cc';
import type { EventTouch, ScrollView, UITransform } from 'cc';
import { isOutOfReach } from '../core/index';
import type { Axis, RowPresses, VirtualList } from '../core/index';
import { RowBatcher } from '../drawing/row-batcher';
import { isInside } from '../scroll/touch-tracker';
import type { TouchTracker } from '../scroll/touch-tracker';
import { ViewSpace } from '../scroll/view-space';
import { alignWidget } from '../support/align-widget';
import { requestLayout, unwatchLayout, watchLayout } from '../support/frame-loop';
import type { WatchedJob } from '../support/frame-loop';
import { ContentFrame } from './content-frame';

/** Joins a core list to the scroll view that shows it. */
export abstract class ListLink<View extends ScrollView = ScrollView> implements WatchedJob {
  readonly frame: ContentFrame;
  readonly batcher: RowBatcher;
  abstract readonly touches: TouchTracker;
  private viewNeedsAligning = true;
  // As of the last layout.
  private lastFrame = -1;
  private lastCalls = -1;

  constructor(
    protected readonly list: VirtualList<Node>,
    readonly scrollView: View,
    readonly presses: RowPresses<Node>,
  ) {
    const content = scrollView.content as Node;
    this.frame = new ContentFrame(list, content, scrollView.view as UITransform);
    this.batcher = new RowBatcher(content);
  }

  get axis(): Axis {
    return this.list.settings.direction === 'vertical' ? 'y' : 'x';
  }

  get isBehind(): boolean {
    return this.lastFrame !== director.getTotalFrames() || this.lastCalls !== this.calls;
  }

  /** Grows with every call that changes the list or scrolls it. */
  private get calls(): number {
    return this.list.pipeline.filler.revision + this.list.motion.commandId;
  }

  enable(): void {
    watchLayout(this);
    this.listen('on');
    this.onResized();
  }

  disable(): void {
    unwatchLayout(this);
    this.listen('off');
  }

  /** Call once a frame. */
  abstract update(dt: number): void;

  /** Sizes and places the content for the rows that are about to be placed. Returns whether all must be. */
  abstract resizeContent(): boolean;

  layoutNow(): void {
    const { list, scrollView } = this;
    const { view, content } = this.frame;
    this.markUpToDate();
    if (!content.isValid || !content.activeInHierarchy) return;
    if (this.viewNeedsAligning) {
      this.viewNeedsAligning = false;
      const widget = view.node === scrollView.node ? null : view.getComponent(Widget);
      if (widget?.enabled) alignWidget(widget);
    }
    scrollView.vertical = this.axis === 'y';
    scrollView.horizontal = !scrollView.vertical;
    list.setViewport(Math.max(0, view.width), Math.max(0, view.height));
    list.layout();
    this.markUpToDate();
  }

  /** The engine gives a touch to the top node that listens for one, even through a row that covers it. */
  targetOf(press: EventTouch): Node {
    const target = press.target as Node;
    const row = this.list.rows.find((each) => isInside(target, each.view));
    if (!row) return target;
    const { x, y } = new ViewSpace(this.frame.view).locate(press);
    return isOutOfReach(this.list, row, x, y) ? this.frame.content : target;
  }

  protected listen(method: 'on' | 'off'): void {
    [this.scrollView.node, this.frame.view.node].forEach((node) => {
      if (!node?.isValid) return;
      node[method](Node.EventType.SIZE_CHANGED, this.onResized, this);
      node[method](Node.EventType.ANCHOR_CHANGED, this.onResized, this);
    });
  }

  private markUpToDate(): void {
    this.lastFrame = director.getTotalFrames();
    this.lastCalls = this.calls;
  }

  private onResized(): void {
    this.viewNeedsAligning = true;
    this.list.invalidate();
    requestLayout(this);
  }
}

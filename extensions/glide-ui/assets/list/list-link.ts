import { Node, Widget } from 'cc';
import type { ScrollView, UITransform } from 'cc';
import type { Axis, RowPresses, VirtualList } from '../core/index';
import { RowBatcher } from '../drawing/row-batcher';
import type { TouchTracker } from '../scroll/touch-tracker';
import { alignWidget } from '../support/align-widget';
import { requestLayout } from '../support/frame-loop';
import type { LayoutJob } from '../support/frame-loop';
import { ContentFrame } from './content-frame';

/** Joins a core list to the scroll view that shows it. */
export abstract class ListLink<View extends ScrollView = ScrollView> implements LayoutJob {
  readonly frame: ContentFrame;
  readonly batcher: RowBatcher;
  abstract readonly touches: TouchTracker;
  private viewNeedsAligning = true;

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

  enable(): void {
    this.listen('on');
    this.onResized();
  }

  disable(): void {
    this.listen('off');
  }

  /** Call once a frame. */
  abstract update(dt: number): void;

  /** Sizes and places the content for the rows that are about to be placed. Returns whether all must be. */
  abstract resizeContent(): boolean;

  layoutNow(): void {
    const { list, scrollView } = this;
    const { view, content } = this.frame;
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
  }

  protected listen(method: 'on' | 'off'): void {
    [this.scrollView.node, this.frame.view.node].forEach((node) => {
      if (!node?.isValid) return;
      node[method](Node.EventType.SIZE_CHANGED, this.onResized, this);
      node[method](Node.EventType.ANCHOR_CHANGED, this.onResized, this);
    });
  }

  private onResized(): void {
    this.viewNeedsAligning = true;
    this.list.invalidate();
    requestLayout(this);
  }
}

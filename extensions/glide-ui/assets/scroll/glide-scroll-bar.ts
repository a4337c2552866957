import { _decorator, Color, Component, error, UITransform } from 'cc';
import { AXES, BAR_COLOR, GlideError, LIST_THUMB_MIN, ScrollBar } from '../core/index';
import type { Axis } from '../core/index';
import { BarView } from '../layout/bar-view';
import type { BarOwner } from '../layout/bar-view';
import { requestLayout } from '../support/frame-loop';
import { GlideScrollView } from './glide-scroll-view';

const { ccclass, disallowMultiple, help, menu, property, requireComponent } = _decorator;

interface Bar {
  readonly model: ScrollBar;
  readonly view: BarView;
  /** What the thumb was last drawn for. */
  start: number;
  length: number;
  edge: number;
}

/** A thin scroll bar that can be dragged, for the GlideList or GlideScrollView on its node. */
@ccclass('GlideScrollBar')
@menu('Glide UI/ScrollBar')
@help('i18n:glide-ui.help.scrolling')
@requireComponent(UITransform)
@disallowMultiple
export class GlideScrollBar extends Component implements BarOwner {
  /** The thumb's colour. Hovering and dragging brighten it. */
  @property({ tooltip: 'i18n:glide-ui.scrollBar.barColor' })
  barColor = new Color(BAR_COLOR.r, BAR_COLOR.g, BAR_COLOR.b, BAR_COLOR.a);

  private readonly bars: Record<Axis, Bar | null> = { x: null, y: null };

  barOf(axis: Axis): ScrollBar | null {
    return this.bars[axis]?.model ?? null;
  }

  layoutNow(): void {
    if (!this.enabledInHierarchy) return;
    const scrollView = this.getComponent(GlideScrollView);
    if (scrollView) {
      for (let i = 0; i < AXES.length; i++) this.follow(scrollView, AXES[i]);
      return;
    }
    this.enabled = false;
    error(
      new GlideError(`The GlideScrollBar on "${this.node.name}" needs a GlideScrollView on the same node.`),
    );
  }

  /** Later than a list's own request, so that the thumb is drawn for the final offset. */
  protected lateUpdate(): void {
    requestLayout(this);
  }

  protected onDisable(): void {
    // Nodes cannot be taken away while the engine is deactivating their parent.
    if (this.node.activeInHierarchy) AXES.forEach((axis) => this.removeBar(axis));
  }

  private follow(scrollView: GlideScrollView, axis: Axis): void {
    const motion = scrollView.scroller[axis];
    if (motion !== this.bars[axis]?.model.motion) this.removeBar(axis);
    if (!motion) return;
    const bar = (this.bars[axis] = this.bars[axis] ?? {
      model: new ScrollBar(motion, LIST_THUMB_MIN),
      view: new BarView(this.node, axis, this),
      start: NaN,
      length: NaN,
      edge: NaN,
    });
    const { model } = bar;
    const transform = this.getComponent(UITransform) as UITransform;
    model.trackLength = axis === 'x' ? transform.width : transform.height;
    const start = model.visible ? model.start : -1;
    const edge = axis === 'x' ? transform.height : transform.width;
    if (start === bar.start && model.length === bar.length && edge === bar.edge && !model.highlighted) return;
    bar.start = start;
    bar.edge = edge;
    bar.length = model.length;
    bar.view.draw();
  }

  private removeBar(axis: Axis): void {
    this.bars[axis]?.view.destroy();
    this.bars[axis] = null;
  }
}

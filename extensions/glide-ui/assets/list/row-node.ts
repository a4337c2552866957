import { Mask, Tween, UIOpacity, UITransform, Vec3, Widget } from 'cc';
import type { Node } from 'cc';
import type { Axis, Box, Pose } from '../core/index';
import type { ContentFrame } from './content-frame';

/** Where spare rows wait, out of any finger's reach. */
const PARKING = -1e6;
const FAINTEST_SHARE = 1e-3;

/** A row's node, and what the list does to it. The row's own opacity and scale are respected. */
export class RowNode {
  /** The list is changing the size, so a size event says nothing new. */
  resizing = false;
  shown = false;
  private readonly hiddenShare: number;
  private readonly transform: UITransform;
  private readonly fader: UIOpacity;
  private readonly templateOpacity: number;
  private readonly templateScale: Vec3;
  private ownOpacity: number;
  private opacity = 1;
  private scale = 1;
  private mainSize = -1;
  private crossSize = -1;
  /** The margins of a Widget that stretched the template: left and right, top and bottom. */
  private readonly margins = { x: { near: 0, far: 0 }, y: { near: 0, far: 0 } };

  constructor(readonly node: Node) {
    this.transform = node.getComponent(UITransform) ?? node.addComponent(UITransform);
    this.fader = node.getComponent(UIOpacity) ?? node.addComponent(UIOpacity);
    this.ownOpacity = this.templateOpacity = this.fader.opacity;
    // Up to 3.8.6, a Mask at opacity 0 ends the list's own Mask early, so such a row is only all but hidden.
    this.hiddenShare = Mask && node.getComponent(Mask) ? FAINTEST_SHARE : 0;
    this.templateScale = node.scale.clone();
    const widget = node.getComponent(Widget);
    if (widget) this.takeOver(widget);
  }

  /** The size along `axis`, as drawn. */
  measure(axis: Axis): number {
    return (axis === 'x' ? this.transform.width : this.transform.height) * Math.abs(this.templateScale[axis]);
  }

  /** Returns whether the size changed. */
  fit(box: Box, axis: Axis, measured: boolean): boolean {
    const margins = this.margins[axis === 'x' ? 'y' : 'x'];
    const crossSize = Math.max(0, box.crossSize - margins.near - margins.far);
    const mainSize = measured ? -1 : box.size;
    if (crossSize === this.crossSize && mainSize === this.mainSize) return false;
    this.crossSize = crossSize;
    this.mainSize = mainSize;
    const main = measured ? this.measure(axis) : mainSize;
    const { x, y } = this.templateScale;
    this.transform.setContentSize(
      (axis === 'x' ? main : crossSize) / Math.abs(x || 1),
      (axis === 'y' ? main : crossSize) / Math.abs(y || 1),
    );
    return true;
  }

  /** Has the next `fit` set the size, whatever a bind or a turn of the list has made of it. */
  forgetSize(): void {
    this.crossSize = -1;
  }

  place(pose: Pose, frame: ContentFrame): void {
    const { node, transform, templateScale } = this;
    const horizontal = frame.axis === 'x';
    const main = (pose.start - frame.origin + pose.size / 2) * frame.sign;
    const cross = pose.crossStart + this.margins[horizontal ? 'y' : 'x'].near + this.crossSize / 2;
    const width = (horizontal ? pose.size : this.crossSize) * pose.scale * Math.sign(templateScale.x);
    const height = (horizontal ? this.crossSize : pose.size) * pose.scale * Math.sign(templateScale.y);
    const x = (horizontal ? main : cross) + (transform.anchorX - 0.5) * width;
    const y = (horizontal ? -cross : main) + (transform.anchorY - 0.5) * height;
    if (x !== node.position.x || y !== node.position.y) node.setPosition(x, y, 0);
    if (pose.scale !== this.scale) this.setScale(pose.scale);
  }

  /** Draws the row at this share of its own opacity. At 0 the renderer skips it altogether. */
  setOpacity(share: number): void {
    if (share === this.opacity) return;
    if (this.opacity === 1) this.ownOpacity = this.fader.opacity;
    this.opacity = share;
    this.applyOpacity();
  }

  /** Ends a fade or a pop that the last item was in the middle of. */
  reset(): void {
    // Tween is a feature that a project can crop.
    Tween?.stopAllByTarget(this.node);
    Tween?.stopAllByTarget(this.fader);
    this.ownOpacity = this.templateOpacity;
    this.applyOpacity();
    if (!Vec3.strictEquals(this.node.scale, this.templateScale)) this.setScale(1);
  }

  /** Deactivating would redraw every Label, and drop a touch that the row has claimed. */
  park(): void {
    this.shown = false;
    this.setOpacity(0);
    this.node.setPosition(PARKING, PARKING, 0);
  }

  private applyOpacity(): void {
    this.fader.opacity = this.ownOpacity * Math.max(this.opacity, this.hiddenShare);
  }

  private setScale(scale: number): void {
    const { x, y, z } = this.templateScale;
    this.scale = scale;
    this.node.setScale(x * scale, y * scale, z);
  }

  /** The list places the row, so the Widget may not; with no edges left, nothing can make it. */
  private takeOver(widget: Widget): void {
    const { x, y } = this.margins;
    if (widget.isStretchWidth && widget.isAbsoluteLeft && widget.isAbsoluteRight) {
      x.near = widget.left;
      x.far = widget.right;
    }
    if (widget.isStretchHeight && widget.isAbsoluteTop && widget.isAbsoluteBottom) {
      y.near = widget.top;
      y.far = widget.bottom;
    }
    widget.enabled = false;
    widget.alignFlags = 0;
  }
}

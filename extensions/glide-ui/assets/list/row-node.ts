import { Mask, Sprite, Tween, UIOpacity, UITransform, Vec3, Widget } from 'cc';
import type { Node } from 'cc';
import type { Axis, Box, Pose } from '../core/index';
import type { ContentFrame } from './content-frame';

/** Where spare rows wait, out of any finger's reach. */
const PARKING = -1e6;
const FAINTEST_SHARE = 1e-3;

/** The part of GlideStack that matters here; importing the class would put layout in every game with a list. */
interface AutoSized {
  autoWidth: boolean;
  autoHeight: boolean;
}

/** A row's node, and what the list does to it. The row's own opacity and scale are respected. */
export class RowNode {
  /** The list is changing the size, so a size event says nothing new. */
  resizing = false;
  shown = false;
  private readonly hiddenShare: number;
  private readonly transform: UITransform;
  private readonly fader: UIOpacity;
  private readonly stack: AutoSized | null;
  private readonly sprite: Sprite | null;
  private readonly templateOpacity: number;
  private readonly templateScale: Vec3;
  private readonly templateAngle: number;
  // What the row's own code has chosen, the list's share of that, and what the list last wrote.
  private ownOpacity: number;
  private opacity = 1;
  private writtenOpacity: number;
  private readonly ownScale: Vec3;
  private scale = 1;
  private readonly writtenScale: Vec3;
  private mainSize = -1;
  private crossSize = -1;
  /** The margins of a Widget that stretched the template: left and right, top and bottom. */
  private readonly margins = { x: { near: 0, far: 0 }, y: { near: 0, far: 0 } };

  constructor(readonly node: Node) {
    this.transform = node.getComponent(UITransform) ?? node.addComponent(UITransform);
    this.fader = node.getComponent(UIOpacity) ?? node.addComponent(UIOpacity);
    this.ownOpacity = this.writtenOpacity = this.templateOpacity = this.fader.opacity;
    // Up to 3.8.6, a Mask at opacity 0 ends the list's own Mask early, so such a row is only all but hidden.
    this.hiddenShare = Mask && node.getComponent(Mask) ? FAINTEST_SHARE : 0;
    this.templateScale = node.scale.clone();
    this.ownScale = node.scale.clone();
    this.writtenScale = node.scale.clone();
    this.stack = node.getComponent('GlideStack') as unknown as AutoSized | null;
    this.sprite = node.getComponent(Sprite);
    this.templateAngle = node.angle;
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
    this.restrain(measured ? axis : null);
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
    if (pose.scale === this.scale) return;
    // A tween or a Button is at the scale, so what the bind left was only where it began.
    if (this.isRescaled) this.ownScale.set(templateScale);
    this.setScale(pose.scale);
  }

  /** Takes the scale that a bind has set as the row's own. */
  adoptScale(): void {
    if (!this.isRescaled) return;
    this.ownScale.set(this.node.scale);
    this.writtenScale.set(this.node.scale);
    this.scale = 1;
  }

  /** Draws the row at this share of its own opacity. At 0 the renderer skips it altogether. */
  setOpacity(share: number): void {
    if (share === this.opacity) return;
    // A fade goes on while the row waits out of sight.
    if (this.fader.opacity !== this.writtenOpacity) this.ownOpacity = this.fader.opacity;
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
    this.ownScale.set(this.templateScale);
    this.setScale(1);
    if (this.node.angle !== this.templateAngle) this.node.angle = this.templateAngle;
  }

  /** Deactivating would redraw every Label, and drop a touch that the row has claimed. */
  park(): void {
    this.shown = false;
    this.setOpacity(0);
    this.node.setPosition(PARKING, PARKING, 0);
  }

  private get isRescaled(): boolean {
    return !Vec3.strictEquals(this.node.scale, this.writtenScale);
  }

  private applyOpacity(): void {
    this.fader.opacity = this.ownOpacity * Math.max(this.opacity, this.hiddenShare);
    this.writtenOpacity = this.fader.opacity;
  }

  private setScale(scale: number): void {
    const { x, y, z } = this.ownScale;
    this.scale = scale;
    this.writtenScale.set(x * scale, y * scale, z);
    if (!this.isRescaled) return;
    this.node.setScale(this.writtenScale);
    // Native builds round what they store.
    this.writtenScale.set(this.node.scale);
  }

  /** Keeps what sizes the node by default from undoing the size that the list gives it. */
  private restrain(measuredAxis: Axis | null): void {
    const { stack, sprite } = this;
    if (stack?.autoWidth && measuredAxis !== 'x') stack.autoWidth = false;
    if (stack?.autoHeight && measuredAxis !== 'y') stack.autoHeight = false;
    if (sprite && !measuredAxis) sprite.sizeMode = Sprite.SizeMode.CUSTOM;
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

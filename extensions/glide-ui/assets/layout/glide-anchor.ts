import { _decorator, isValid, UITransform, Widget } from 'cc';
import { ANCHORS_X, ANCHORS_Y, checkFinite } from '../core/index';
import type { EdgeInsets, LayoutStyle } from '../core/index';
import { checkEnum, GlideAnchorX, GlideAnchorY } from './enums';
import { GlideBox } from './glide-box';
import { NO_INSETS } from './layout-source';
import type { NodeSettings } from './layout-source';
import { readWidget } from './widget-mirror';

const { ccclass, executeInEditMode, help, menu, property, requireComponent } = _decorator;

/** Holds a node to its parent's edges on whole pixels, and keeps its UITransform and Widget saying the same. */
@ccclass('GlideAnchor')
@menu('Glide UI/Anchor')
@help('i18n:glide-ui.help.layout')
@requireComponent(Widget)
@executeInEditMode
export class GlideAnchor extends GlideBox {
  readonly anchors = true;

  @property
  private _anchorX: GlideAnchorX = GlideAnchorX.LEFT;
  @property
  private _anchorY: GlideAnchorY = GlideAnchorY.TOP;
  @property
  private _offsetX = 0;
  @property
  private _offsetY = 0;
  private _insets = NO_INSETS;

  /** The parent's edge that the node keeps to, or both edges. */
  @property({ type: GlideAnchorX, displayOrder: -2, tooltip: 'i18n:glide-ui.anchor.anchorX' })
  get anchorX(): GlideAnchorX {
    return this._anchorX;
  }
  set anchorX(value: GlideAnchorX) {
    this._anchorX = checkEnum('anchorX', value, ANCHORS_X);
    this.changed();
  }

  /** The parent's edge that the node keeps to, or both edges. */
  @property({ type: GlideAnchorY, displayOrder: -2, tooltip: 'i18n:glide-ui.anchor.anchorY' })
  get anchorY(): GlideAnchorY {
    return this._anchorY;
  }
  set anchorY(value: GlideAnchorY) {
    this._anchorY = checkEnum('anchorY', value, ANCHORS_Y);
    this.changed();
  }

  /** The distance inwards from the left or right edge, or rightwards from the centre. */
  @property({
    step: 1,
    unit: 'px',
    displayOrder: -1,
    visible(this: GlideAnchor) {
      return this.anchorX !== GlideAnchorX.STRETCH;
    },
    tooltip: 'i18n:glide-ui.anchor.offsetX',
  })
  get offsetX(): number {
    return this._offsetX;
  }
  set offsetX(value: number) {
    this._offsetX = checkFinite('offsetX', value);
    this.changed();
  }

  /** The distance inwards from the top or bottom edge, or downwards from the middle. */
  @property({
    step: 1,
    unit: 'px',
    displayOrder: -1,
    visible(this: GlideAnchor) {
      return this.anchorY !== GlideAnchorY.STRETCH;
    },
    tooltip: 'i18n:glide-ui.anchor.offsetY',
  })
  get offsetY(): number {
    return this._offsetY;
  }
  set offsetY(value: number) {
    this._offsetY = checkFinite('offsetY', value);
    this.changed();
  }

  /** Space along the parent's edges that the node keeps clear of, such as a notch. Not saved. */
  get insets(): EdgeInsets {
    return this._insets;
  }
  set insets({ left, top, right, bottom }: EdgeInsets) {
    [left, top, right, bottom].forEach((inset) => checkFinite('An inset', inset));
    this._insets = { left, top, right, bottom };
    this.changed();
  }

  /** Takes the anchors, offsets and margins from the node's Widget. Where that aligns nothing, the node stays put. */
  readWidget(): void {
    const parent = isValid(this) ? this.node.parent?.getComponent(UITransform) : null;
    const widget = parent && this.getComponent(Widget);
    if (!parent || !widget) return;
    const { x, y } = readWidget(widget, parent);
    this.anchorX = x.anchor;
    this.anchorY = y.anchor;
    this.offsetX = x.offset;
    this.offsetY = y.offset;
    this.marginLeft = x.before;
    this.marginRight = x.after;
    this.marginTop = y.before;
    this.marginBottom = y.after;
  }

  /** The editor calls this when the component is added. */
  resetInEditor(): void {
    this.readWidget();
  }

  describeLayout(settings: NodeSettings): void {
    super.describeLayout(settings);
    const style = settings.style;
    style.floating = true;
    style.anchorX = ANCHORS_X[this._anchorX];
    style.anchorY = ANCHORS_Y[this._anchorY];
    style.offsetX = this._offsetX;
    style.offsetY = this._offsetY;
    settings.insets = this._insets;
  }

  applyStyle(style: Readonly<LayoutStyle>): void {
    super.applyStyle(style);
    this.anchorX = ANCHORS_X.indexOf(style.anchorX);
    this.anchorY = ANCHORS_Y.indexOf(style.anchorY);
    this.offsetX = style.offsetX;
    this.offsetY = style.offsetY;
  }
}

import { _decorator } from 'cc';
import { checkFinite, checkNonNegative } from '../core/index';
import type { LayoutStyle } from '../core/index';
import { GlideLayoutPart } from './glide-layout-part';
import type { NodeSettings } from './layout-source';

const { ccclass, disallowMultiple, executeInEditMode, menu, property } = _decorator;

const MARGINS = { id: 'margins', name: 'Margins', displayOrder: 1, style: 'section' };
const LIMITS = { id: 'limits', name: 'Limits', displayOrder: 2, style: 'section' };

/** The size, margins and limits that GlideAnchor and GlideItem share. */
@ccclass('GlideBox')
@menu('hidden:Glide UI/Box')
@disallowMultiple
@executeInEditMode
export abstract class GlideBox extends GlideLayoutPart {
  @property
  private _width = 0;
  @property
  private _height = 0;
  @property
  private _marginLeft = 0;
  @property
  private _marginRight = 0;
  @property
  private _marginTop = 0;
  @property
  private _marginBottom = 0;
  @property
  private _minWidth = 0;
  @property
  private _minHeight = 0;
  @property
  private _maxWidth = 0;
  @property
  private _maxHeight = 0;

  /** The width to lay out with. 0 takes the node's own width, or a stack's content. */
  @property({ min: 0, step: 1, unit: 'px', tooltip: 'i18n:glide-ui.box.width' })
  get width(): number {
    return this._width;
  }
  set width(value: number) {
    this._width = checkNonNegative('width', value);
    this.changed();
  }

  /** The height to lay out with. 0 takes the node's own height, or a stack's content. */
  @property({ min: 0, step: 1, unit: 'px', tooltip: 'i18n:glide-ui.box.height' })
  get height(): number {
    return this._height;
  }
  set height(value: number) {
    this._height = checkNonNegative('height', value);
    this.changed();
  }

  /** Space kept clear on the left, in a stack, in a row or when stretched. */
  @property({ step: 1, unit: 'px', group: MARGINS, tooltip: 'i18n:glide-ui.box.marginLeft' })
  get marginLeft(): number {
    return this._marginLeft;
  }
  set marginLeft(value: number) {
    this._marginLeft = checkFinite('marginLeft', value);
    this.changed();
  }

  /** Space kept clear on the right, in a stack, in a row or when stretched. */
  @property({ step: 1, unit: 'px', group: MARGINS, tooltip: 'i18n:glide-ui.box.marginRight' })
  get marginRight(): number {
    return this._marginRight;
  }
  set marginRight(value: number) {
    this._marginRight = checkFinite('marginRight', value);
    this.changed();
  }

  /** Space kept clear above, in a stack, in a row or when stretched. */
  @property({ step: 1, unit: 'px', group: MARGINS, tooltip: 'i18n:glide-ui.box.marginTop' })
  get marginTop(): number {
    return this._marginTop;
  }
  set marginTop(value: number) {
    this._marginTop = checkFinite('marginTop', value);
    this.changed();
  }

  /** Space kept clear below, in a stack, in a row or when stretched. */
  @property({ step: 1, unit: 'px', group: MARGINS, tooltip: 'i18n:glide-ui.box.marginBottom' })
  get marginBottom(): number {
    return this._marginBottom;
  }
  set marginBottom(value: number) {
    this._marginBottom = checkFinite('marginBottom', value);
    this.changed();
  }

  /** The least width. It wins over the maximum. */
  @property({ min: 0, step: 1, unit: 'px', group: LIMITS, tooltip: 'i18n:glide-ui.box.minWidth' })
  get minWidth(): number {
    return this._minWidth;
  }
  set minWidth(value: number) {
    this._minWidth = checkNonNegative('minWidth', value);
    this.changed();
  }

  /** The least height. It wins over the maximum. */
  @property({ min: 0, step: 1, unit: 'px', group: LIMITS, tooltip: 'i18n:glide-ui.box.minHeight' })
  get minHeight(): number {
    return this._minHeight;
  }
  set minHeight(value: number) {
    this._minHeight = checkNonNegative('minHeight', value);
    this.changed();
  }

  /** The greatest width. 0 is no limit. */
  @property({ min: 0, step: 1, unit: 'px', group: LIMITS, tooltip: 'i18n:glide-ui.box.maxWidth' })
  get maxWidth(): number {
    return this._maxWidth;
  }
  set maxWidth(value: number) {
    this._maxWidth = checkNonNegative('maxWidth', value);
    this.changed();
  }

  /** The greatest height. 0 is no limit. */
  @property({ min: 0, step: 1, unit: 'px', group: LIMITS, tooltip: 'i18n:glide-ui.box.maxHeight' })
  get maxHeight(): number {
    return this._maxHeight;
  }
  set maxHeight(value: number) {
    this._maxHeight = checkNonNegative('maxHeight', value);
    this.changed();
  }

  describeLayout({ style }: NodeSettings): void {
    style.w = this._width;
    style.h = this._height;
    style.marginLeft = this._marginLeft;
    style.marginRight = this._marginRight;
    style.marginTop = this._marginTop;
    style.marginBottom = this._marginBottom;
    style.minW = this._minWidth;
    style.minH = this._minHeight;
    style.maxW = this._maxWidth;
    style.maxH = this._maxHeight;
  }

  /** The inverse of `describeLayout`. */
  applyStyle(style: Readonly<LayoutStyle>): void {
    this.width = style.w;
    this.height = style.h;
    this.marginLeft = style.marginLeft;
    this.marginRight = style.marginRight;
    this.marginTop = style.marginTop;
    this.marginBottom = style.marginBottom;
    this.minWidth = style.minW;
    this.minHeight = style.minH;
    this.maxWidth = style.maxW;
    this.maxHeight = style.maxH;
  }
}

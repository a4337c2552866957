import { _decorator } from 'cc';
import { checkFinite, STACK_ALIGNS, STACK_DIRECTIONS } from '../core/index';
import type { LayoutStyle } from '../core/index';
import { checkEnum, GlideOverflow, GlideStackAlign, GlideStackDirection } from './enums';
import { GlideContainer } from './glide-container';
import type { NodeSettings } from './layout-source';

const { ccclass, executeInEditMode, help, menu, property } = _decorator;

/** Lays out its children one after another. */
@ccclass('GlideStack')
@menu('Glide UI/Stack')
@help('i18n:glide-ui.help.layout')
@executeInEditMode
export class GlideStack extends GlideContainer {
  @property
  private _direction: GlideStackDirection = GlideStackDirection.VERTICAL;
  @property
  private _reversed = false;
  @property
  private _spacing = 0;
  @property
  private _align: GlideStackAlign = GlideStackAlign.START;
  @property
  private _autoWidth = true;
  @property
  private _autoHeight = true;
  @property
  private _affectedByScale = false;

  /** Whether children run down or across. */
  @property({ type: GlideStackDirection, tooltip: 'i18n:glide-ui.stack.direction' })
  get direction(): GlideStackDirection {
    return this._direction;
  }
  set direction(value: GlideStackDirection) {
    this._direction = checkEnum('direction', value, STACK_DIRECTIONS);
    this.changed();
  }

  /** Starts from the bottom or the right. */
  @property({ tooltip: 'i18n:glide-ui.stack.reversed' })
  get reversed(): boolean {
    return this._reversed;
  }
  set reversed(value: boolean) {
    this._reversed = value;
    this.changed();
  }

  /** The space between children. */
  @property({ step: 1, unit: 'px', tooltip: 'i18n:glide-ui.stack.spacing' })
  get spacing(): number {
    return this._spacing;
  }
  set spacing(value: number) {
    this._spacing = checkFinite('spacing', value);
    this.changed();
  }

  /** Where children stand across the stack. */
  @property({ type: GlideStackAlign, tooltip: 'i18n:glide-ui.stack.align' })
  get align(): GlideStackAlign {
    return this._align;
  }
  set align(value: GlideStackAlign) {
    this._align = checkEnum('align', value, STACK_ALIGNS);
    this.changed();
  }

  /** Takes its width from its children. A stack that scrolls across keeps its node's width. */
  @property({ tooltip: 'i18n:glide-ui.stack.autoWidth' })
  get autoWidth(): boolean {
    return this._autoWidth;
  }
  set autoWidth(value: boolean) {
    this._autoWidth = value;
    this.changed();
  }

  /** Takes its height from its children. A stack that scrolls down keeps its node's height. */
  @property({ tooltip: 'i18n:glide-ui.stack.autoHeight' })
  get autoHeight(): boolean {
    return this._autoHeight;
  }
  set autoHeight(value: boolean) {
    this._autoHeight = value;
    this.changed();
  }

  /** Makes room for each child's scale. */
  @property({ tooltip: 'i18n:glide-ui.stack.affectedByScale' })
  get affectedByScale(): boolean {
    return this._affectedByScale;
  }
  set affectedByScale(value: boolean) {
    this._affectedByScale = value;
    this.changed();
  }

  describeLayout(settings: NodeSettings): void {
    super.describeLayout(settings);
    const style = settings.style;
    style.type = 'stack';
    style.direction = STACK_DIRECTIONS[this._direction];
    style.reversed = this._reversed;
    style.spacing = this._spacing;
    style.align = STACK_ALIGNS[this._align];
    // A stack as long as its content would never scroll.
    const scrolls = this.overflow === GlideOverflow.SCROLL ? style.direction : null;
    settings.autoWidth = this._autoWidth && scrolls !== 'horizontal';
    settings.autoHeight = this._autoHeight && scrolls !== 'vertical';
    settings.scaleAware = this._affectedByScale;
  }

  applyStyle(style: Readonly<LayoutStyle>): void {
    super.applyStyle(style);
    this.direction = STACK_DIRECTIONS.indexOf(style.direction);
    this.reversed = style.reversed;
    this.spacing = style.spacing;
    this.align = STACK_ALIGNS.indexOf(style.align);
  }
}

import { _decorator } from 'cc';
import { checkNonNegative } from '../core/index';
import type { LayoutStyle } from '../core/index';
import { GlideContainer } from './glide-container';
import type { NodeSettings } from './layout-source';

const { ccclass, executeInEditMode, help, menu, property } = _decorator;

/** A line of a settings page: a label on the left and a control flush right. */
@ccclass('GlideRow')
@menu('Glide UI/Row')
@help('i18n:glide-ui.help.layout')
@executeInEditMode
export class GlideRow extends GlideContainer {
  @property
  private _labelWidth = 0;
  @property
  private _controlLimit = 260;
  @property
  private _autoWidth = false;

  /** The width of the label column. 0 takes the label's own width. */
  @property({ min: 0, step: 1, unit: 'px', tooltip: 'i18n:glide-ui.row.labelWidth' })
  get labelWidth(): number {
    return this._labelWidth;
  }
  set labelWidth(value: number) {
    this._labelWidth = checkNonNegative('labelWidth', value);
    this.changed();
  }

  /** The greatest width of the control. */
  @property({ min: 0, step: 1, unit: 'px', tooltip: 'i18n:glide-ui.row.controlLimit' })
  get controlLimit(): number {
    return this._controlLimit;
  }
  set controlLimit(value: number) {
    this._controlLimit = checkNonNegative('controlLimit', value);
    this.changed();
  }

  /** Takes its width from its children, and not from its node. */
  @property({ tooltip: 'i18n:glide-ui.row.autoWidth' })
  get autoWidth(): boolean {
    return this._autoWidth;
  }
  set autoWidth(value: boolean) {
    this._autoWidth = value;
    this.changed();
  }

  describeLayout(settings: NodeSettings): void {
    super.describeLayout(settings);
    settings.style.type = 'row';
    settings.style.labelWidth = this._labelWidth;
    settings.style.controlLimit = this._controlLimit;
    settings.autoWidth = this._autoWidth;
  }

  applyStyle(style: Readonly<LayoutStyle>): void {
    super.applyStyle(style);
    this.labelWidth = style.labelWidth;
    this.controlLimit = style.controlLimit;
    this.autoWidth = true;
  }
}

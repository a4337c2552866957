import { _decorator } from 'cc';
import { checkNonNegative, ROW_SLOTS } from '../core/index';
import type { LayoutStyle } from '../core/index';
import { checkEnum, GlideRowSlot } from './enums';
import { GlideBox } from './glide-box';
import type { GlideContainer } from './glide-container';
import { GlideRow } from './glide-row';
import { GlideStack } from './glide-stack';
import type { NodeSettings } from './layout-source';

const { ccclass, executeInEditMode, help, menu, property } = _decorator;

/** A prefab's root has no such parent yet, so it shows the settings for both. */
function isUnder(item: GlideItem, container: typeof GlideContainer): boolean {
  return !!item.node?.parent?.getComponent(container);
}

/** Optional settings for a child of a GlideStack or a GlideRow. */
@ccclass('GlideItem')
@menu('Glide UI/Stack or Row Item')
@help('i18n:glide-ui.help.layout')
@executeInEditMode
export class GlideItem extends GlideBox {
  @property
  private _grow = 0;
  @property
  private _slot: GlideRowSlot = GlideRowSlot.AUTO;

  /** In a stack: this child's share of the spare length. It starts from its set width or height. */
  @property({
    min: 0,
    displayOrder: -1,
    visible(this: GlideItem) {
      return !isUnder(this, GlideRow);
    },
    tooltip: 'i18n:glide-ui.item.grow',
  })
  get grow(): number {
    return this._grow;
  }
  set grow(value: number) {
    this._grow = checkNonNegative('grow', value);
    this.changed();
  }

  /** In a row: the side that this child takes. AUTO takes the first that is empty. */
  @property({
    type: GlideRowSlot,
    displayOrder: -1,
    visible(this: GlideItem) {
      return !isUnder(this, GlideStack);
    },
    tooltip: 'i18n:glide-ui.item.slot',
  })
  get slot(): GlideRowSlot {
    return this._slot;
  }
  set slot(value: GlideRowSlot) {
    this._slot = checkEnum('slot', value, ROW_SLOTS);
    this.changed();
  }

  describeLayout(settings: NodeSettings): void {
    super.describeLayout(settings);
    settings.style.grow = this._grow;
    settings.style.slot = ROW_SLOTS[this._slot];
  }

  applyStyle(style: Readonly<LayoutStyle>): void {
    super.applyStyle(style);
    this.grow = style.grow;
    this.slot = ROW_SLOTS.indexOf(style.slot);
  }
}

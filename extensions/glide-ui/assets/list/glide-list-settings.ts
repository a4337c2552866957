import { _decorator, CCInteger, Component, Enum } from 'cc';
import { ALIGNMENTS, DEFAULT_LIST_SETTINGS as DEFAULTS } from '../core/index';
import type { Arrangement, Direction, ListSettings } from '../core/index';
import { GlideAlign, GlideDirection } from '../support/enums';

const { ccclass, property } = _decorator;

export enum GlideOverscanUnit {
  VIEWPORTS,
  ROWS,
}
Enum(GlideOverscanUnit);

const DIRECTIONS: readonly Direction[] = ['vertical', 'horizontal'];
const OVERSCAN_UNITS: readonly ListSettings['overscanUnit'][] = ['viewports', 'rows'];
const PIXELS = { type: CCInteger, min: 0, step: 1, unit: 'px' };

export const LIST_GROUPS = {
  rows: { id: 'rows', name: 'Rows', displayOrder: 1, style: 'section' },
  arrangement: { id: 'arrangement', name: 'Arrangement', displayOrder: 2, style: 'section' },
  scrolling: { id: 'scrolling', name: 'Scrolling', displayOrder: 3, style: 'section' },
  events: { id: 'events', name: 'Events', displayOrder: 4, style: 'section' },
};
const { rows, arrangement, scrolling } = LIST_GROUPS;

function hasLanes(this: GlideListSettings): boolean {
  return this.lanes !== 1;
}

function hasEnds(this: GlideListSettings): boolean {
  return !this.loop;
}

/** The stored settings of a GlideList. A bad value throws, and leaves the setting as it was. */
@ccclass('GlideListSettings')
export abstract class GlideListSettings extends Component {
  @property private _itemSize = DEFAULTS.itemSize;
  @property private _measure = false;
  @property private _direction = GlideDirection.VERTICAL;
  @property private _reversed = false;
  @property private _gap = 0;
  @property private _paddingStart = 0;
  @property private _paddingEnd = 0;
  @property private _paddingCross = 0;
  @property private _lanes = DEFAULTS.lanes;
  @property private _laneSize = 0;
  @property private _laneGap = DEFAULTS.laneGap;
  @property private _masonry = false;
  @property private _contentAlign = GlideAlign.START;
  @property private _stickToEnd = false;
  @property private _loop = false;
  @property private _edgeThreshold = 0;
  @property private _overscan = DEFAULTS.overscan;
  @property private _overscanUnit = GlideOverscanUnit.VIEWPORTS;
  private customArrangement: Arrangement | null = null;

  /** The size of a row along the scroll direction, or the estimate where sizes vary. */
  @property({ ...PIXELS, group: rows, tooltip: 'i18n:glide-ui.list.itemSize' })
  get itemSize(): number {
    return this._itemSize;
  }
  set itemSize(itemSize: number) {
    this.applySettings({ itemSize });
    this._itemSize = itemSize;
  }

  /** Rows size themselves: their UITransform is read after each bind. */
  @property({ group: rows, tooltip: 'i18n:glide-ui.list.measure' })
  get measure(): boolean {
    return this._measure;
  }
  set measure(measure: boolean) {
    this.applySettings({ measure });
    this._measure = measure;
  }

  /** The way the list scrolls. */
  @property({ type: GlideDirection, group: arrangement, tooltip: 'i18n:glide-ui.list.direction' })
  get direction(): GlideDirection {
    return this._direction;
  }
  set direction(direction: GlideDirection) {
    this.applySettings({ direction: DIRECTIONS[direction] });
    this._direction = direction;
  }

  /** The first item is at the bottom, or at the right. */
  @property({ group: arrangement, tooltip: 'i18n:glide-ui.list.reversed' })
  get reversed(): boolean {
    return this._reversed;
  }
  set reversed(reversed: boolean) {
    this.applySettings({ reversed });
    this._reversed = reversed;
  }

  /** The space between rows. */
  @property({ ...PIXELS, group: arrangement, tooltip: 'i18n:glide-ui.list.gap' })
  get gap(): number {
    return this._gap;
  }
  set gap(gap: number) {
    this.applySettings({ gap });
    this._gap = gap;
  }

  /** The space before the first row. */
  @property({ ...PIXELS, group: arrangement, tooltip: 'i18n:glide-ui.list.paddingStart' })
  get paddingStart(): number {
    return this._paddingStart;
  }
  set paddingStart(paddingStart: number) {
    this.applySettings({ paddingStart });
    this._paddingStart = paddingStart;
  }

  /** The space after the last row. */
  @property({ ...PIXELS, group: arrangement, tooltip: 'i18n:glide-ui.list.paddingEnd' })
  get paddingEnd(): number {
    return this._paddingEnd;
  }
  set paddingEnd(paddingEnd: number) {
    this.applySettings({ paddingEnd });
    this._paddingEnd = paddingEnd;
  }

  /** The space on both sides, across the scroll direction. */
  @property({ ...PIXELS, group: arrangement, tooltip: 'i18n:glide-ui.list.paddingCross' })
  get paddingCross(): number {
    return this._paddingCross;
  }
  set paddingCross(paddingCross: number) {
    this.applySettings({ paddingCross });
    this._paddingCross = paddingCross;
  }

  /** Columns of a vertical list, rows of a horizontal one. 0 is as many as fit. */
  @property({ type: CCInteger, min: 0, step: 1, group: arrangement, tooltip: 'i18n:glide-ui.list.lanes' })
  get lanes(): number {
    return this._lanes;
  }
  set lanes(lanes: number) {
    this.applySettings({ lanes });
    this._lanes = lanes;
  }

  /** The size of a row across the scroll direction. 0 shares out the viewport. */
  @property({ ...PIXELS, group: arrangement, tooltip: 'i18n:glide-ui.list.laneSize' })
  get laneSize(): number {
    return this._laneSize;
  }
  set laneSize(laneSize: number) {
    this.applySettings({ laneSize });
    this._laneSize = laneSize;
  }

  /** The space between lanes. -1 uses `gap`. */
  @property({
    ...PIXELS,
    min: -1,
    visible: hasLanes,
    group: arrangement,
    tooltip: 'i18n:glide-ui.list.laneGap',
  })
  get laneGap(): number {
    return this._laneGap;
  }
  set laneGap(laneGap: number) {
    this.applySettings({ laneGap });
    this._laneGap = laneGap;
  }

  /** Each item goes to the shortest lane. */
  @property({ visible: hasLanes, group: arrangement, tooltip: 'i18n:glide-ui.list.masonry' })
  get masonry(): boolean {
    return this._masonry;
  }
  set masonry(masonry: boolean) {
    this.applySettings({ masonry });
    this._masonry = masonry;
  }

  /** Where content that is shorter than the viewport sits. */
  @property({
    type: GlideAlign,
    group: arrangement,
    visible: hasEnds,
    tooltip: 'i18n:glide-ui.list.contentAlign',
  })
  get contentAlign(): GlideAlign {
    return this._contentAlign;
  }
  set contentAlign(contentAlign: GlideAlign) {
    this.applySettings({ contentAlign: ALIGNMENTS[contentAlign] });
    this._contentAlign = contentAlign;
  }

  /** Starts at the end, and stays there as content grows, unless the player has left it. */
  @property({ group: scrolling, visible: hasEnds, tooltip: 'i18n:glide-ui.list.stickToEnd' })
  get stickToEnd(): boolean {
    return this._stickToEnd;
  }
  set stickToEnd(stickToEnd: boolean) {
    this.applySettings({ stickToEnd });
    this._stickToEnd = stickToEnd;
  }

  /** The first item follows the last, without end. */
  @property({ group: scrolling, tooltip: 'i18n:glide-ui.list.loop' })
  get loop(): boolean {
    return this._loop;
  }
  set loop(loop: boolean) {
    this.applySettings({ loop });
    this._loop = loop;
  }

  /** How near to an end counts as reaching it. */
  @property({ ...PIXELS, group: scrolling, visible: hasEnds, tooltip: 'i18n:glide-ui.list.edgeThreshold' })
  get edgeThreshold(): number {
    return this._edgeThreshold;
  }
  set edgeThreshold(edgeThreshold: number) {
    this.applySettings({ edgeThreshold });
    this._edgeThreshold = edgeThreshold;
  }

  /** How much is kept bound beyond each end of the viewport. */
  @property({ min: 0, step: 0.05, group: scrolling, tooltip: 'i18n:glide-ui.list.overscan' })
  get overscan(): number {
    return this._overscan;
  }
  set overscan(overscan: number) {
    this.applySettings({ overscan });
    this._overscan = overscan;
  }

  /** What `overscan` counts. */
  @property({ type: GlideOverscanUnit, group: scrolling, tooltip: 'i18n:glide-ui.list.overscanUnit' })
  get overscanUnit(): GlideOverscanUnit {
    return this._overscanUnit;
  }
  set overscanUnit(overscanUnit: GlideOverscanUnit) {
    this.applySettings({ overscanUnit: OVERSCAN_UNITS[overscanUnit] });
    this._overscanUnit = overscanUnit;
  }

  /** An arrangement of your own, in place of the list, grid or masonry. Set from code. */
  get arrangement(): Arrangement | null {
    return this.customArrangement;
  }
  set arrangement(custom: Arrangement | null) {
    this.applySettings({ arrangement: custom });
    this.customArrangement = custom;
  }

  protected abstract applySettings(changes: Partial<ListSettings>): void;

  protected readSettings(): ListSettings {
    return {
      itemSize: this._itemSize,
      measure: this._measure,
      direction: DIRECTIONS[this._direction],
      reversed: this._reversed,
      gap: this._gap,
      paddingStart: this._paddingStart,
      paddingEnd: this._paddingEnd,
      paddingCross: this._paddingCross,
      lanes: this._lanes,
      laneSize: this._laneSize,
      laneGap: this._laneGap,
      masonry: this._masonry,
      contentAlign: ALIGNMENTS[this._contentAlign],
      stickToEnd: this._stickToEnd,
      loop: this._loop,
      edgeThreshold: this._edgeThreshold,
      overscan: this._overscan,
      overscanUnit: OVERSCAN_UNITS[this._overscanUnit],
      arrangement: this.customArrangement,
    };
  }
}

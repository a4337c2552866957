import { checkNonNegative, checkOneOf, checkWhole, GlideError } from '../errors';
import type { Arrangement } from './arrangements/arrangement';

export type Direction = 'vertical' | 'horizontal';
export type Alignment = 'start' | 'center' | 'end';

export interface ListSettings {
  direction: Direction;
  /** The first item is at the bottom, or at the right. */
  reversed: boolean;
  /** The size of a row along the scroll direction, or the estimate where sizes vary. */
  itemSize: number;
  /** Rows size themselves, and are measured after each bind. */
  measure: boolean;
  gap: number;
  paddingStart: number;
  paddingEnd: number;
  /** Padding on both sides, across the scroll direction. */
  paddingCross: number;
  /** Columns of a vertical list, rows of a horizontal one. 0 is as many as fit. */
  lanes: number;
  /** The size of a lane, across the scroll direction. 0 shares out the viewport. */
  laneSize: number;
  /** The gap between lanes. -1 uses `gap`. */
  laneGap: number;
  /** Each item goes to the shortest lane. */
  masonry: boolean;
  /** Replaces the built-in list, grid and masonry. */
  arrangement: Arrangement | null;
  /** Where content that is shorter than the viewport sits. */
  contentAlign: Alignment;
  /** Starts at the end, and stays there as content grows, unless the player has left it. */
  stickToEnd: boolean;
  /** The first item follows the last, without end. */
  loop: boolean;
  /** How much is kept bound beyond each end of the viewport. */
  overscan: number;
  overscanUnit: 'viewports' | 'rows';
  /** How near to an end counts as reaching it. */
  edgeThreshold: number;
}

export const DEFAULT_LIST_SETTINGS: Readonly<ListSettings> = {
  direction: 'vertical',
  reversed: false,
  itemSize: 100,
  measure: false,
  gap: 0,
  paddingStart: 0,
  paddingEnd: 0,
  paddingCross: 0,
  lanes: 1,
  laneSize: 0,
  laneGap: -1,
  masonry: false,
  arrangement: null,
  contentAlign: 'start',
  stickToEnd: false,
  loop: false,
  overscan: 0.25,
  overscanUnit: 'viewports',
  edgeThreshold: 0,
};

export const ALIGNMENTS: readonly Alignment[] = ['start', 'center', 'end'];
const WHOLE_SETTINGS = [
  'itemSize',
  'gap',
  'paddingStart',
  'paddingEnd',
  'paddingCross',
  'lanes',
  'laneSize',
] as const;

/** 0 for the start, 1 for the end. */
export function alignmentShare(align: Alignment): number {
  return ALIGNMENTS.indexOf(align) / 2;
}

export function conflict(first: string, second: string): GlideError {
  return new GlideError(`${first} cannot be combined with ${second}. Turn one of them off.`);
}

export function checkListSettings(settings: ListSettings): void {
  Object.keys(settings).forEach((name) =>
    checkOneOf('A list setting', name, Object.keys(DEFAULT_LIST_SETTINGS)),
  );
  WHOLE_SETTINGS.forEach((name) => checkWhole(name, settings[name]));
  if (settings.laneGap !== -1) checkWhole('laneGap', settings.laneGap);
  checkNonNegative('overscan', settings.overscan);
  checkNonNegative('edgeThreshold', settings.edgeThreshold);
  checkOneOf('direction', settings.direction, ['vertical', 'horizontal']);
  checkOneOf('overscanUnit', settings.overscanUnit, ['viewports', 'rows']);
  checkOneOf('contentAlign', settings.contentAlign, ALIGNMENTS);

  if (settings.loop && settings.stickToEnd) throw conflict('loop', 'stickToEnd');
  if (settings.loop && settings.masonry) throw conflict('loop', 'masonry');
  if (settings.arrangement && settings.masonry) throw conflict('arrangement', 'masonry');
  if (settings.measure && settings.itemSize === 0) throw conflict('measure', 'an itemSize of 0');
}

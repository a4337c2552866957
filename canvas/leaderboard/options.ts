import { badValue, checkOneOf } from '../../core/errors';
import { parseScore } from './ranking';
import type { ScoreOrder } from './ranking';
import { DEFAULT_COLORS, groupDigits, paintRow } from './row-painter';
import type { Colors, RowView } from './row-painter';

export type Texts = Record<'loading' | 'empty' | 'failed', string>;

export interface Settings {
  /** The key that the game passes to `wx.setUserCloudStorage`. */
  scoreKey: string;
  /** Which score wins. */
  order: ScoreOrder;
  /** In units, of which the shorter side of the canvas has `shortSide`. */
  rowHeight: number;
  shortSide: number;
  colors: Colors;
  texts: Texts;
  parseScore(value: string): number | null;
  formatScore(score: number): string;
  paintRow(context: CanvasRenderingContext2D, row: RowView): void;
}

export interface Options extends Partial<Omit<Settings, 'colors' | 'texts'>> {
  colors?: Partial<Colors>;
  texts?: Partial<Texts>;
}

const DEFAULTS: Settings = {
  scoreKey: 'score',
  order: 'highest',
  rowHeight: 60,
  shortSide: 360,
  colors: DEFAULT_COLORS,
  texts: { loading: '加载中…', empty: '还没有好友上榜', failed: '加载失败，点击重试' },
  parseScore,
  formatScore: groupDigits,
  paintRow,
};

/** The options come from plain JavaScript, so each must be a known one, of its default's type. */
function merge<T extends object>(what: string, defaults: T, given: object): T {
  const merged = { ...defaults };
  (Object.keys(given) as (keyof T & string)[]).forEach((name) => {
    checkOneOf(what, name, Object.keys(defaults));
    const value = (given as T)[name];
    const type = typeof defaults[name];
    if (value === undefined) return;
    if (typeof value !== type || value === null) throw badValue(name, `of type ${type}`, value);
    if (typeof value === 'number' && !(value >= 1 && value < Infinity))
      throw badValue(name, '1 or more', value);
    merged[name] = value;
  });
  return merged;
}

export function withOptions(options: Options, base = DEFAULTS): Settings {
  const settings = merge('A leaderboard option', base, options);
  checkOneOf('order', settings.order, ['highest', 'lowest']);
  settings.colors = merge('A leaderboard colour', base.colors, settings.colors);
  settings.texts = merge('A leaderboard text', base.texts, settings.texts);
  return settings;
}

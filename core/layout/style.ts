import { badValue, describeValue, GlideError } from '../errors';

export const ANCHORS_X = ['left', 'center', 'right', 'stretch'] as const;
export const ANCHORS_Y = ['top', 'middle', 'bottom', 'stretch'] as const;
export const STACK_ALIGNS = ['start', 'center', 'end', 'stretch'] as const;
export const STACK_DIRECTIONS = ['vertical', 'horizontal'] as const;
export const OVERFLOWS = ['visible', 'hidden', 'scroll'] as const;
export const ROW_SLOTS = ['auto', 'left', 'right'] as const;
const CONTAINER_TYPES = ['free', 'stack', 'row'] as const;

export type StackAlign = (typeof STACK_ALIGNS)[number];

/** Every setting of an element. A layout file uses the same names. */
export interface LayoutStyle {
  type: (typeof CONTAINER_TYPES)[number];
  anchorX: (typeof ANCHORS_X)[number];
  anchorY: (typeof ANCHORS_Y)[number];
  /** 0 takes the content's size. */
  w: number;
  h: number;
  offsetX: number;
  offsetY: number;
  marginLeft: number;
  marginRight: number;
  marginTop: number;
  marginBottom: number;
  minW: number;
  minH: number;
  /** 0 is no limit. */
  maxW: number;
  maxH: number;
  /** In a stack: the element's share of the spare length. */
  grow: number;
  /** In a row: which side the element takes. `auto` takes the first that is empty. */
  slot: (typeof ROW_SLOTS)[number];
  /** In a stack or a row: placed by its anchors, outside the flow. */
  floating: boolean;
  direction: (typeof STACK_DIRECTIONS)[number];
  reversed: boolean;
  spacing: number;
  align: StackAlign;
  /** A row's label column. 0 takes the label's own width. */
  labelWidth: number;
  /** The most that a row gives its control. */
  controlLimit: number;
  overflow: (typeof OVERFLOWS)[number];
  visible: boolean;
  /** Null takes the parent's layer. */
  layer: number | null;
  /** False lets a pointer through to what lies beneath. Children decide for themselves. */
  hittable: boolean;
  /** `#rrggbb` or `#rrggbbaa`. */
  background: string | null;
}

/** Some settings, with shorthands for the margins. A single side wins over a shorthand. */
export interface StylePatch extends Partial<Omit<LayoutStyle, 'w' | 'h'>> {
  w?: number | 'auto';
  h?: number | 'auto';
  margin?: number;
  marginX?: number;
  marginY?: number;
}

/** A new object each time, always of one shape, which keeps reading it fast. */
export function defaultStyle(): LayoutStyle {
  return {
    type: 'free',
    anchorX: 'left',
    anchorY: 'top',
    w: 0,
    h: 0,
    offsetX: 0,
    offsetY: 0,
    marginLeft: 0,
    marginRight: 0,
    marginTop: 0,
    marginBottom: 0,
    minW: 0,
    minH: 0,
    maxW: 0,
    maxH: 0,
    grow: 0,
    slot: 'auto',
    floating: false,
    direction: 'vertical',
    reversed: false,
    spacing: 0,
    align: 'start',
    labelWidth: 0,
    controlLimit: 260,
    overflow: 'visible',
    visible: true,
    layer: null,
    hittable: true,
    background: null,
  };
}

export interface FieldRule {
  readonly expected: string;
  readonly choices?: readonly string[];
  /** A layout file allows whole numbers only. */
  readonly pixels?: boolean;
  accepts(value: unknown): boolean;
}

const isNumber = (value: unknown): value is number => Number.isFinite(value);
const isAmount = (value: unknown): boolean => isNumber(value) && value >= 0;

function oneOf(choices: readonly string[]): FieldRule {
  const accepts = (value: unknown): boolean => choices.indexOf(value as string) >= 0;
  return { expected: `one of ${choices.map(describeValue).join(', ')}`, choices, accepts };
}

const DISTANCE: FieldRule = { expected: 'a number', pixels: true, accepts: isNumber };
export const WEIGHT: FieldRule = { expected: 'a number, 0 or more', accepts: isAmount };
const LENGTH: FieldRule = { expected: 'a number, 0 or more', pixels: true, accepts: isAmount };
const FLAG: FieldRule = { expected: 'true or false', accepts: (value) => typeof value === 'boolean' };
const SIZE: FieldRule = {
  expected: 'a number, 0 or more, or "auto"',
  choices: ['auto'],
  pixels: true,
  accepts: (value) => value === 'auto' || isAmount(value),
};

// The PURE marks let a bundler leave the rules out of a game that has no layout.
export const STYLE_RULES: Readonly<Record<keyof StylePatch, FieldRule>> = {
  type: /* @__PURE__ */ oneOf(CONTAINER_TYPES),
  anchorX: /* @__PURE__ */ oneOf(ANCHORS_X),
  anchorY: /* @__PURE__ */ oneOf(ANCHORS_Y),
  w: SIZE,
  h: SIZE,
  offsetX: DISTANCE,
  offsetY: DISTANCE,
  margin: DISTANCE,
  marginX: DISTANCE,
  marginY: DISTANCE,
  marginLeft: DISTANCE,
  marginRight: DISTANCE,
  marginTop: DISTANCE,
  marginBottom: DISTANCE,
  minW: LENGTH,
  minH: LENGTH,
  maxW: LENGTH,
  maxH: LENGTH,
  grow: WEIGHT,
  slot: /* @__PURE__ */ oneOf(ROW_SLOTS),
  floating: FLAG,
  direction: /* @__PURE__ */ oneOf(STACK_DIRECTIONS),
  reversed: FLAG,
  spacing: DISTANCE,
  align: /* @__PURE__ */ oneOf(STACK_ALIGNS),
  labelWidth: LENGTH,
  controlLimit: LENGTH,
  overflow: /* @__PURE__ */ oneOf(OVERFLOWS),
  visible: FLAG,
  layer: { expected: 'a whole number', accepts: (value) => value === null || Number.isInteger(value) },
  hittable: FLAG,
  background: {
    expected: 'a colour such as "#204080" or "#204080cc"',
    accepts: (value) =>
      value === null || (typeof value === 'string' && /^#([0-9a-f]{6}|[0-9a-f]{8})$/i.test(value)),
  },
};

/** Returns `value` if the setting accepts it, and otherwise throws. */
export function checkStyleValue<T>(name: string, value: T): T {
  const rule: FieldRule | undefined = STYLE_RULES[name as keyof StylePatch];
  // A name such as "constructor" finds something, but no rule.
  if (!rule?.accepts) throw new GlideError(`"${name}" is not a layout setting.`);
  if (!rule.accepts(value)) throw badValue(name, rule.expected, value);
  return value;
}

export type StyleChange = 'none' | 'paint' | 'geometry';

function writeMargins(style: LayoutStyle, patch: StylePatch): boolean {
  const { marginLeft, marginRight, marginTop, marginBottom } = style;
  const marginX = patch.marginX ?? patch.margin;
  const marginY = patch.marginY ?? patch.margin;
  style.marginLeft = patch.marginLeft ?? marginX ?? marginLeft;
  style.marginRight = patch.marginRight ?? marginX ?? marginRight;
  style.marginTop = patch.marginTop ?? marginY ?? marginTop;
  style.marginBottom = patch.marginBottom ?? marginY ?? marginBottom;
  return (
    style.marginLeft !== marginLeft ||
    style.marginRight !== marginRight ||
    style.marginTop !== marginTop ||
    style.marginBottom !== marginBottom
  );
}

/** Writes a patch into `style`, shorthands spelt out. Properties that are no settings are ignored. */
export function writeStyle(style: LayoutStyle, patch: StylePatch): StyleChange {
  const settings = style as unknown as Record<string, unknown>;
  let change: StyleChange = 'none';
  for (const name in patch) {
    const given = patch[name as keyof StylePatch];
    const value = given === 'auto' && name !== 'slot' ? 0 : given;
    const old = settings[name];
    if (value === old || value === undefined) continue;
    if (old === undefined) {
      if (writeMargins(style, patch)) change = 'geometry';
      continue;
    }
    settings[name] = value;
    if (name !== 'layer' && name !== 'hittable' && name !== 'background') change = 'geometry';
    else if (change === 'none') change = 'paint';
  }
  return change;
}

import { Enum } from 'cc';
import { badValue } from '../core/index';

// Each value is an index into the core's list of the same choices.

export enum GlideAnchorX {
  LEFT,
  CENTER,
  RIGHT,
  STRETCH,
}

export enum GlideAnchorY {
  TOP,
  MIDDLE,
  BOTTOM,
  STRETCH,
}

export enum GlideStackDirection {
  VERTICAL,
  HORIZONTAL,
}

export enum GlideStackAlign {
  START,
  CENTER,
  END,
  STRETCH,
}

export enum GlideOverflow {
  VISIBLE,
  HIDDEN,
  SCROLL,
}

export enum GlideRowSlot {
  AUTO,
  LEFT,
  RIGHT,
}

[GlideAnchorX, GlideAnchorY, GlideStackDirection, GlideStackAlign, GlideOverflow, GlideRowSlot].forEach(
  (type) => Enum(type),
);

export function checkEnum<T extends number>(name: string, value: T, choices: readonly string[]): T {
  if (typeof value === 'number' && choices[value] !== undefined) return value;
  throw badValue(
    name,
    `one of its enum's ${choices.map((choice) => choice.toUpperCase()).join(', ')}`,
    value,
  );
}

import { Enum } from 'cc';

// Scenes store these numbers.

export enum GlideDirection {
  VERTICAL,
  HORIZONTAL,
}
Enum(GlideDirection);

export enum GlideAlign {
  START,
  CENTER,
  END,
}
Enum(GlideAlign);

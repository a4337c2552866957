import type { PointerCapture } from '../scroll/gesture';
import type { Steppable } from '../tick/walker';
import type { Edit } from './data/edit';
import type { ListSettings } from './list-settings';
import type { Pose, Row } from './row';

/** Something that most lists do without, plugged in with `VirtualList.use`. Every hook is optional. */
export interface ListFeature<View> extends Steppable {
  /** For errors. */
  readonly name: string;
  /** Names the setting that this feature cannot work with, if one is on. */
  conflict?(settings: Readonly<ListSettings>): string | null;
  attach?(): void;
  detach?(): void;

  /** The data has changed. Live rows already have their new indexes, but still their old boxes. */
  edited?(edit: Edit, oldCount: number): void;
  beforeLayout?(): void;
  /** Asks for rows outside the window to be live. */
  keep?(keep: (position: number) => void): void;
  /** How much of the viewport's start or end this feature covers when scrolled to `index`. */
  inset?(index: number, edge: 'start' | 'end'): number;
  bound?(row: Row<View>): void;
  released?(row: Row<View>): void;
  /** Every row has its final box; poses come next. */
  arranged?(): void;
  pose?(row: Row<View>, pose: Pose): void;
  afterLayout?(): void;

  tap?(row: Row<View>): void;
  longPress?(row: Row<View>, x: number, y: number): PointerCapture | null;
}

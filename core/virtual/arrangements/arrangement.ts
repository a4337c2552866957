import type { Box, Pose } from '../row';
import type { SizeIndex } from '../sizes/size-index';

/** What an arrangement knows of its list. Main runs along the scroll direction, cross runs across it. */
export interface ListMetrics {
  readonly count: number;
  readonly itemSize: number;
  readonly gap: number;
  readonly lanes: number;
  /** The viewport's length along each axis. */
  readonly viewportMain: number;
  readonly viewportCross: number;
  /** The sizes learnt so far. */
  readonly sizes: SizeIndex;
  /** The best size on offer, which asks the source about an item that has not come near. */
  sizeOf(index: number): number;
  /** The last full-width item at or before `index`, or -1. */
  wideUpTo(index: number): number;
  /** The first full-width item after `index`, or `count`. */
  wideAfter(index: number): number;
  /** Sets the cross start and size of a box that covers `span` lanes from `lane`. */
  placeInLane(lane: number, span: number, box: Box): void;
}

/** Decides where items stand. Offsets count from the first item, without padding. An empty list asks for no places. */
export interface Arrangement {
  /** Starts afresh: the data, a setting or the viewport has changed. `metrics` stays up to date. */
  reset(metrics: ListMetrics): void;
  /** From the first item's start to the last one's end. */
  length(): number;
  /** The lowest index that shows at or after `offset`. */
  firstAt(offset: number): number;
  /** The highest index that shows at or before `offset`. */
  lastAt(offset: number): number;
  place(index: number, box: Box): void;

  /** Changes how a row is drawn. `distance` runs from the viewport's middle to the row's. */
  pose?(pose: Pose, distance: number): void;
  spliced?(index: number, removed: number, added: number): void;
  resized?(index: number): void;
  /** These items have come near and their sizes are learnt. Returns true if that moved anything. */
  approach?(first: number, last: number): boolean;
  /** For items out of order, where not all from `firstAt` to `lastAt` show: whether this one meets the span. */
  covers?(index: number, from: number, to: number): boolean;
  /** For work that grows with the count: lays out through `index` and `offset`, or returns false to go on next frame. */
  reach?(index: number, offset: number): boolean;
  /** Goes with `reach`: how many items have been laid out. The places of the rest are guesses. */
  readonly laid?: number;
  beginFrame?(): void;
}

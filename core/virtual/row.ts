import type { ListSource } from './data/list-source';
import type { Pool } from './pool';

/** Names a template. Rows of one kind share a pool. */
export type Kind = string | number;
export type Key = string | number;

/** A rectangle in list space: main runs from the list's start, cross from its left or top. */
export class Box {
  start = 0;
  size = 0;
  crossStart = 0;
  crossSize = 0;

  setBox(box: Box): void {
    this.start = box.start;
    this.size = box.size;
    this.crossStart = box.crossStart;
    this.crossSize = box.crossSize;
  }

  sameBox(box: Box): boolean {
    return (
      this.start === box.start &&
      this.size === box.size &&
      this.crossStart === box.crossStart &&
      this.crossSize === box.crossSize
    );
  }
}

/** How a row is drawn: its box, as changed by sticking, dragging, animation or its arrangement. */
export class Pose extends Box {
  /** About the row's middle. */
  scale = 1;
  opacity = 1;
  /** Rows with a greater depth draw on top. */
  depth = 0;

  setPose(box: Box, scale: number, opacity: number, depth: number): void {
    this.setBox(box);
    this.scale = scale;
    this.opacity = opacity;
    this.depth = depth;
  }

  samePose(pose: Pose): boolean {
    return (
      this.sameBox(pose) &&
      this.scale === pose.scale &&
      this.opacity === pose.opacity &&
      this.depth === pose.depth
    );
  }
}

/** The index of a row whose item is gone. */
export const GONE = -1;

/** A host's view, and the item that it shows for now. Its box is that item's place. */
export class Row<View> extends Box {
  index = GONE;
  /** The index, but counting on past the end in a loop, where one item can show twice. */
  position = 0;
  key: Key | null = null;
  /** Changes with every bind and release, so that late work can tell that the row has moved on. */
  binding = 0;
  readonly pose = new Pose();
  /** Whether the host is drawing it. */
  shown = false;
  /** Its item is gone, but a feature is still showing it leave. */
  lingers = false;

  // The list's own bookkeeping.
  source: ListSource<View> | null = null;
  /** The index to give `unbind`, which outlives the item. */
  lastIndex = 0;
  needsBind = false;
  askedForRefresh = false;
  needsMeasure = false;
  needsPlace = false;
  /** Its bind threw, so it may show another item's data and stays hidden. */
  broken = false;
  /** A measurement that waits for the frame's batch, or -1. */
  measured = -1;
  /** Its rank in the host's draw order. */
  order = 0;
  slot = 0;
  nextInBucket: Row<View> | null = null;

  constructor(
    readonly view: View,
    readonly kind: Kind,
    readonly pool: Pool<Row<View>>,
  ) {
    super();
  }
}

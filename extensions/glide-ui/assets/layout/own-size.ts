import { Label } from 'cc';
import type { Size } from 'cc';
import { wholePixels } from '../core/index';
import type { Span } from '../core/index';

const TOLERANCE = 1e-6;

/** One of a node's two lengths. It tells what the node would be by itself from what layout has made it. */
export class OwnLength {
  value = 0;
  /** What it counts as in a layout. */
  whole = 0;
  /** A Label sets this length on every draw, so layout must not. */
  setByText = false;
  /** The engine's Widget may change this length before layout hears of the cause. */
  stretched = false;

  lastSeen = NaN;

  /** Returns whether something other than layout has changed the length. */
  read(length: number): boolean {
    if (Math.abs(length - this.lastSeen) < TOLERANCE) return false;
    if (this.setByText || !this.stretched || Number.isNaN(this.lastSeen)) {
      this.value = Math.max(0, length);
      this.whole = wholePixels(length);
    }
    this.lastSeen = length;
    return true;
  }

  /** The length to give the node. It keeps its fraction of a pixel where layout only rounded it up. */
  resolve(span: Span): number {
    const keeps = this.setByText || (span.size === 0 && span.inner === this.whole);
    return (this.lastSeen = keeps ? this.value : span.inner);
  }
}

export class OwnSize {
  readonly width = new OwnLength();
  readonly height = new OwnLength();

  /** `size` is the node's live content size. */
  constructor(private readonly size: Readonly<Size>) {}

  noteLabel(label: Label | null): void {
    this.width.setByText = label !== null && label.overflow === Label.Overflow.NONE;
    this.height.setByText =
      this.width.setByText || (label !== null && label.overflow === Label.Overflow.RESIZE_HEIGHT);
  }

  read(): boolean {
    const { width, height, size } = this;
    const wider = size.width !== width.lastSeen && width.read(size.width);
    return (size.height !== height.lastSeen && height.read(size.height)) || wider;
  }
}

/** The engine sizes a Label only as it draws, which is too late for this frame's layout. */
export function measureIfChanged(label: Label): void {
  if (label.isValid && label.enabledInHierarchy && label.renderData?.vertDirty) label.updateRenderData(true);
}

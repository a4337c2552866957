import { Label } from 'cc';
import type { UITransform } from 'cc';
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

  private lastSeen = NaN;

  /** Returns whether something other than layout has changed the length. */
  read(length: number): boolean {
    if (length === this.lastSeen || Math.abs(length - this.lastSeen) < TOLERANCE) return false;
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

  noteLabel(label: Label | null): void {
    this.width.setByText = label !== null && label.overflow === Label.Overflow.NONE;
    this.height.setByText =
      this.width.setByText || (label !== null && label.overflow === Label.Overflow.RESIZE_HEIGHT);
  }

  read(transform: UITransform): boolean {
    const size = transform.contentSize;
    const wider = this.width.read(size.width);
    return this.height.read(size.height) || wider;
  }
}

/** The engine sizes a Label only as it draws, which is too late for this frame's layout. */
export function measureIfChanged(label: Label): void {
  if (label.isValid && label.enabledInHierarchy && label.renderData?.vertDirty) label.updateRenderData(true);
}

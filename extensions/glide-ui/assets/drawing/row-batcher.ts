import { Node } from 'cc';
import { canDrawChildren } from './engine-walk';
import { RetainedRows } from './retained-rows';
import type { RowDrawing } from './row-part';
import { SortedRows } from './sorted-rows';

function startDrawing(content: Node): RowDrawing | null {
  if (canDrawChildren(content)) return new RetainedRows(content);
  return SortedRows.isAvailable() ? new SortedRows(content) : null;
}

/**
 * Draws the children of a list's content in few draw calls, and gives the same picture as the engine would.
 * It changes neither the node tree nor events and hits.
 */
export class RowBatcher {
  private drawing: RowDrawing | null = null;
  private wanted = false;

  constructor(private readonly content: Node) {
    this.enabled = true;
  }

  get enabled(): boolean {
    return this.wanted;
  }

  set enabled(enabled: boolean) {
    if (enabled === this.wanted) return;
    this.wanted = enabled;
    this.drawing?.destroy();
    this.drawing = enabled ? startDrawing(this.content) : null;
  }

  rowShown(row: Node): void {
    // 3.8.0 rebuilds a sprite only in a frame in which it moves, so one that moved while hidden is stale.
    row.invalidateChildren(Node.TransformBit.POSITION);
  }

  /** What cost extra draw calls in the last frame, or why rows are not batched at all. */
  breaks(): string[] {
    if (!this.wanted) return ['Batching is switched off'];
    return this.drawing?.breaks() ?? ['On native platforms batching needs Sorting2D (Creator 3.8.7)'];
  }

  destroy(): void {
    this.enabled = false;
  }
}

import type { Material, Node } from 'cc';
import type { DrawPart } from '../core/virtual/batching/index';

/** A node of a row that draws something. */
export interface RowPart extends DrawPart<RowPart> {
  readonly node: Node;
  readonly material: Material | null;
}

/** A way to get a content's rows drawn in few draw calls, from its construction until `destroy`. */
export interface RowDrawing {
  breaks(): string[];
  destroy(): void;
}

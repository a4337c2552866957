import type { Node } from 'cc';
import type { DrawPart } from '../core/virtual/batching/index';

/** A node of a row that draws something. */
export interface RowPart extends DrawPart<RowPart> {
  readonly node: Node;
}

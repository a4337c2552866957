import { LayoutElement } from '../../core/index';
import type { StylePatch } from '../../core/index';

/** Draws with the origin at the element's top left. Whatever it changes on the context is put back. */
export type Painter = (
  context: CanvasRenderingContext2D,
  width: number,
  height: number,
  pixelRatio: number,
) => void;

/** An element that draws something over its background. Call `repaint` when that has changed. */
export class CanvasElement extends LayoutElement {
  constructor(
    style?: StylePatch,
    public paint: Painter | null = null,
    id: string | null = null,
  ) {
    super(style, id);
  }
}

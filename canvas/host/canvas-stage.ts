import { Stage } from '../../core/index';
import type { DisplayItem, LayoutRect, Sheet } from '../../core/index';
import { CanvasElement } from './canvas-element';
import type { Scene } from './canvas-host';
import { clipTo, fillRounded, isolated, scaleAbout, snapRect } from './shapes';

function isCutOff({ rect, clip }: DisplayItem): boolean {
  if (!clip) return false;
  const { x, y, w, h } = clip;
  return rect.x >= x + w || rect.y >= y + h || rect.x + rect.w <= x || rect.y + rect.h <= y;
}

/** The core's stage, painted: a tree of elements, its scroll bars and its overlays. */
export class CanvasStage extends Stage implements Scene {
  paint(context: CanvasRenderingContext2D, pixelRatio: number): void {
    this.draw().forEach((sheet) => isolated(context, () => this.paintSheet(context, sheet, pixelRatio)));
  }

  /** `rect` is the item's, moved onto whole pixels. The context is already clipped. */
  protected paintItem(
    context: CanvasRenderingContext2D,
    { element, fill, bar }: DisplayItem,
    rect: LayoutRect,
    pixelRatio: number,
  ): void {
    if (bar) return fillRounded(context, rect, Infinity, fill as string);
    if (fill) {
      context.fillStyle = fill;
      context.fillRect(rect.x, rect.y, rect.w, rect.h);
    }
    if (!(element instanceof CanvasElement) || !element.paint) return;
    context.translate(rect.x, rect.y);
    element.paint(context, rect.w, rect.h, pixelRatio);
  }

  private paintSheet(context: CanvasRenderingContext2D, sheet: Sheet, pixelRatio: number): void {
    if (sheet.dim > 0) {
      context.fillStyle = `rgba(0, 0, 0, ${sheet.dim})`;
      context.fillRect(0, 0, this.root.w, this.root.h);
    }
    context.globalAlpha = sheet.alpha;
    scaleAbout(context, sheet.scale, sheet.pivotX, sheet.pivotY);
    sheet.items.forEach((item) => {
      if (isCutOff(item)) return;
      isolated(context, () => {
        if (item.clip) clipTo(context, snapRect(item.clip, pixelRatio));
        this.paintItem(context, item, snapRect(item.rect, pixelRatio), pixelRatio);
      });
    });
  }
}

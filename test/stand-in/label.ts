import { ccclass, property } from './decorators';
import { UIRenderer } from './renderers';
import { textSize } from './text-size';
import { transformOf } from './ui-transform';

export const HorizontalTextAlignment = { LEFT: 0, CENTER: 1, RIGHT: 2 };
export const VerticalTextAlignment = { TOP: 0, CENTER: 1, BOTTOM: 2 };

/** Takes its size only when the frame is drawn, or on updateRenderData(true). */
@ccclass('cc.Label')
export class Label extends UIRenderer {
  static readonly Overflow = { NONE: 0, CLAMP: 1, SHRINK: 2, RESIZE_HEIGHT: 3 };
  static readonly CacheMode = { NONE: 0, BITMAP: 1, CHAR: 2 };
  static readonly HorizontalAlign = HorizontalTextAlignment;
  static readonly VerticalAlign = VerticalTextAlignment;
  @property string = 'label';
  @property fontSize = 40;
  @property lineHeight = 40;
  @property overflow = Label.Overflow.NONE;
  @property cacheMode = Label.CacheMode.NONE;
  @property horizontalAlign = HorizontalTextAlignment.CENTER;
  @property verticalAlign = VerticalTextAlignment.CENTER;

  private drawnAs = '';

  get renderData() {
    return { vertDirty: this.drawnAs !== this.look() };
  }

  private look(): string {
    const { width, height } = transformOf(this.node);
    return [this.string, this.fontSize, this.lineHeight, this.overflow, width, height].join();
  }

  updateRenderData(force = false): void {
    if (force) this.updateRenderer();
  }

  updateRenderer(): void {
    const transform = transformOf(this.node);
    const measure = (width?: number) => textSize(String(this.string), this.fontSize, this.lineHeight, width);
    if (this.overflow === Label.Overflow.NONE) transform.setContentSize(measure());
    if (this.overflow === Label.Overflow.RESIZE_HEIGHT) transform.height = measure(transform.width).height;
    this.drawnAs = this.look();
  }
}

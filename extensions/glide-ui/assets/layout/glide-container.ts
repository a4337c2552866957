import { _decorator, Color, isValid } from 'cc';
import { EDITOR_NOT_IN_PREVIEW } from 'cc/env';
import { OVERFLOWS } from '../core/index';
import type { LayoutStyle } from '../core/index';
import { requestLayout } from '../support/frame-loop';
import { colorFromHex, hexFromColor, paintBackground } from './background';
import { checkEnum, GlideOverflow } from './enums';
import { GlideLayoutPart } from './glide-layout-part';
import { transformOf } from './helper-nodes';
import type { NodeSettings } from './layout-source';
import type { NodeBox } from './node-box';
import { Viewport } from './viewport';

const { ccclass, disallowMultiple, executeInEditMode, help, menu, property } = _decorator;

/** A free container: a background, clipping and scrolling for children that place themselves. */
@ccclass('GlideContainer')
@menu('Glide UI/Container')
@help('i18n:glide-ui.help.layout')
@disallowMultiple
@executeInEditMode
export class GlideContainer extends GlideLayoutPart {
  @property
  private _overflow: GlideOverflow = GlideOverflow.VISIBLE;
  @property
  private _background: Color = new Color(0, 0, 0, 0);
  /** True at first, since a clone may carry a background. */
  private painted = true;
  private viewport: Viewport | null = null;

  /** What happens to children that reach outside: they show, are cut off, or scroll. */
  @property({ type: GlideOverflow, tooltip: 'i18n:glide-ui.container.overflow' })
  get overflow(): GlideOverflow {
    return this._overflow;
  }
  set overflow(value: GlideOverflow) {
    this._overflow = checkEnum('overflow', value, OVERFLOWS);
    this.changed();
  }

  /** The colour behind the children. With alpha 0 there is none. */
  @property({ tooltip: 'i18n:glide-ui.container.background' })
  get background(): Color {
    return this._background;
  }
  set background(value: Color) {
    this._background = value.clone();
    this.changed();
  }

  describeLayout({ style }: NodeSettings): void {
    style.overflow = OVERFLOWS[this._overflow];
    style.background = hexFromColor(this._background);
  }

  /** The inverse of `describeLayout`. */
  applyStyle(style: Readonly<LayoutStyle>): void {
    this.overflow = OVERFLOWS.indexOf(style.overflow);
    this.background = colorFromHex(style.background);
  }

  afterLayout(box: NodeBox): void {
    if (this.painted || this._background.a > 0) paintBackground(box.transform, this._background);
    this.painted = this._background.a > 0;
    // The editor would save the Mask and the scroll view.
    if (EDITOR_NOT_IN_PREVIEW) return;
    if (this._overflow !== GlideOverflow.VISIBLE) this.viewport = this.viewport ?? new Viewport(box);
    this.viewport?.fit(box.element.style.overflow);
  }

  protected onDisable(): void {
    super.onDisable();
    // Nodes cannot be taken away while the engine is deactivating their parent.
    const { node, viewport } = this;
    const layoutNow = (): void => {
      if (!isValid(node, true) || node.getComponents(GlideContainer).some((other) => other.enabled)) return;
      paintBackground(transformOf(node), colorFromHex(null));
      viewport?.fit('visible');
    };
    if (this.painted || viewport) requestLayout({ layoutNow });
  }
}

import type { SpriteFrame } from './assets';
import { Component } from './component';
import { ccclass, property, requireComponent } from './decorators';
import { Color } from './math';
import { UITransform } from './ui-transform';

// Nothing is drawn here, so these classes only hold their settings.

@ccclass('cc.Canvas')
@requireComponent(UITransform)
export class Canvas extends Component {}

@ccclass('cc.UIOpacity')
export class UIOpacity extends Component {
  @property opacity = 255;
}

@ccclass('cc.UIRenderer')
@requireComponent(UITransform)
export class UIRenderer extends Component {
  @property private _color = Color.WHITE.clone();

  get color() {
    return this._color;
  }
  set color(color) {
    this._color.set(color);
  }

  markForUpdateRenderData(): void {}
}

@ccclass('cc.Sprite')
export class Sprite extends UIRenderer {
  static readonly SizeMode = { CUSTOM: 0, TRIMMED: 1, RAW: 2 };
  static readonly Type = { SIMPLE: 0, SLICED: 1, TILED: 2, FILLED: 3 };
  @property spriteFrame: SpriteFrame | null = null;
  @property sizeMode = Sprite.SizeMode.TRIMMED;
  @property type = Sprite.Type.SIMPLE;
}

@ccclass('cc.Graphics')
export class Graphics extends UIRenderer {
  @property fillColor = Color.WHITE.clone();
  @property strokeColor = Color.BLACK.clone();
  @property lineWidth = 1;

  clear(): void {}
  moveTo(): void {}
  lineTo(): void {}
  rect(): void {}
  roundRect(): void {}
  circle(): void {}
  fill(): void {}
  fillRect(): void {}
  stroke(): void {}
}

/** UITransform.hitTest clips to it. */
@ccclass('cc.Mask')
@requireComponent(UITransform)
export class Mask extends Component {
  static readonly Type = { GRAPHICS_RECT: 0, GRAPHICS_ELLIPSE: 1, GRAPHICS_STENCIL: 2, SPRITE_STENCIL: 3 };
  @property type = Mask.Type.GRAPHICS_RECT;

  onLoad(): void {
    if (!this.getComponent(Graphics)) this.addComponent(Graphics);
  }
}

import { Component } from './component';
import { ccclass, executionOrder, requireComponent } from './decorators';
import { defineSettings } from './settings';
import { textSize } from './text-size';
import { transformOf, UITransform } from './ui-transform';

/** Takes its size in its setters, but only while it is enabled. */
@ccclass('cc.RichText')
@executionOrder(110)
@requireComponent(UITransform)
export class RichText extends Component {
  declare string: string;
  declare fontSize: number;
  declare lineHeight: number;
  declare maxWidth: number;

  onEnable(): void {
    this.layOut();
  }

  layOut(): void {
    if (!this.enabledInHierarchy) return;
    const text = this.string.replace(/<br\/>/g, '\n').replace(/<[^>]*>/g, '');
    const size = textSize(text, this.fontSize, this.lineHeight, this.maxWidth || Infinity);
    transformOf(this.node).setContentSize(this.maxWidth || size.width, size.height);
  }
}

defineSettings(RichText, { string: 'RichText', fontSize: 40, lineHeight: 40, maxWidth: 0 }, (text) =>
  text.layOut(),
);

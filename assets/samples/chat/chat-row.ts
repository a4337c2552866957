import { _decorator, Label, UITransform } from 'cc';
import { SampleCard } from '../shared/sample-card';
import type { Message } from './messages';

const { ccclass } = _decorator;

const MAX_TEXT_WIDTH = 440;

/** GlideStacks fit the bubble to the text, and the row to the bubble. */
@ccclass('ChatRow')
export class ChatRow extends SampleCard {
  show(message: Message): void {
    super.show(message);
    // A Label either hugs its text or wraps it, so try the one before the other.
    const text = this.detail;
    const box = text.getComponent(UITransform)!;
    text.overflow = Label.Overflow.NONE;
    text.updateRenderData(true);
    if (box.width <= MAX_TEXT_WIDTH) return;
    text.overflow = Label.Overflow.RESIZE_HEIGHT;
    box.width = MAX_TEXT_WIDTH;
  }
}

import { Component } from './component';
import { ccclass, executionOrder, property, requireComponent } from './decorators';
import { EventHandler } from './event-handler';
import type { EventTouch } from './events';
import { NodeEventType, TOUCH_EVENTS } from './node-event-type';
import { UITransform } from './ui-transform';

@ccclass('cc.Button')
@executionOrder(110)
@requireComponent(UITransform)
export class Button extends Component {
  static readonly EventType = { CLICK: 'click' };
  static readonly Transition = { NONE: 0, COLOR: 1, SPRITE: 2, SCALE: 3 };
  @property interactable = true;
  @property transition = Button.Transition.NONE;
  @property clickEvents: EventHandler[] = [];
  private isPressed = false;

  onEnable(): void {
    TOUCH_EVENTS.forEach((type) => this.node.on(type, this.onTouch, this));
  }

  onDisable(): void {
    this.isPressed = false;
    this.node.targetOff(this);
  }

  private onTouch(event: EventTouch): void {
    if (!this.interactable) return;
    if (event.type === NodeEventType.TOUCH_MOVE) {
      if (this.isPressed) event.propagationStopped = true;
      return;
    }
    if (event.type === NodeEventType.TOUCH_END && this.isPressed) {
      EventHandler.emitEvents(this.clickEvents, event);
      this.node.emit(Button.EventType.CLICK, this);
    }
    this.isPressed = event.type === NodeEventType.TOUCH_START;
    if (event.type !== NodeEventType.TOUCH_CANCEL) event.propagationStopped = true;
  }
}

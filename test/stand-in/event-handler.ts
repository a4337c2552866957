import { ccclass, js, property } from './decorators';
import type { Node } from './node';

@ccclass('cc.ClickEvent')
export class EventHandler {
  @property target: Node | null = null;
  @property component = '';
  @property handler = '';
  @property customEventData = '';

  static emitEvents(handlers: EventHandler[], ...args: unknown[]): void {
    for (const handler of handlers) handler.emit(args);
  }

  emit(args: unknown[]): void {
    if (!this.target?.isValid) return;
    const receiver = this.target.getComponent(js.getClassByName(this.component));
    receiver?.[this.handler]?.apply(
      receiver,
      this.customEventData ? args.concat(this.customEventData) : args,
    );
  }
}

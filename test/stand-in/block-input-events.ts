import { Component } from './component';
import { ccclass } from './decorators';
import type { Event } from './events';

const BLOCKED = ['touch-start', 'touch-move', 'touch-end', 'mouse-wheel'];

@ccclass('cc.BlockInputEvents')
export class BlockInputEvents extends Component {
  onEnable(): void {
    BLOCKED.forEach((type) => this.node.on(type, this.block, this));
  }
  onDisable(): void {
    this.node.targetOff(this);
  }
  private block(event: Event): void {
    event.propagationStopped = true;
  }
}

import { _decorator, Color, Component, Label, Node, Sprite } from 'cc';
import type { Loot } from './loot';

const { ccclass, property } = _decorator;

@ccclass('BagSlot')
export class BagSlot extends Component {
  @property(Node) highlight: Node = null!;
  @property(Sprite) face: Sprite = null!;
  @property(Label) icon: Label = null!;
  @property(Label) amount: Label = null!;

  show(loot: Loot, selected: boolean): void {
    this.highlight.active = selected;
    this.face.color = new Color(loot.color);
    this.icon.string = loot.icon;
    this.amount.string = String(loot.amount);
  }
}

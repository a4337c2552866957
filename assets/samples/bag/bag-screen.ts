import { _decorator, Component } from 'cc';
import { GlideList, GlideSelection } from 'db://glide-ui/index';
import { SampleCard } from '../shared/sample-card';
import { BagSlot } from './bag-slot';
import { LOOT } from './loot';

const { ccclass, property } = _decorator;

@ccclass('BagScreen')
export class BagScreen extends Component {
  @property(GlideList) list: GlideList = null!;
  @property(GlideSelection) selection: GlideSelection = null!;
  @property(SampleCard) details: SampleCard = null!;

  /** The Selection Change event, set in the inspector. */
  showDetails(): void {
    this.selection.indexes.forEach((index) => this.details.show(LOOT[index]));
  }

  protected start(): void {
    this.list.setItems(LOOT, (slot, loot, index) =>
      slot.getComponent(BagSlot)!.show(loot, this.selection.isSelected(index)),
    );
    this.selection.select(0);
  }
}

import { _decorator, Label } from 'cc';
import { SampleCard } from '../shared/sample-card';
import type { Offer } from './catalog';

const { ccclass, property } = _decorator;

/** Its cc.Layout makes it as high as the description needs, and the list measures that. */
@ccclass('ShopRow')
export class ShopRow extends SampleCard {
  @property(Label) price: Label = null!;
  @property(Label) discount: Label = null!;

  show(offer: Offer): void {
    super.show(offer);
    this.price.string = `💎 ${offer.price}`;
    this.discount.string = `-${offer.discount}%`;
    this.discount.node.parent!.active = offer.discount > 0;
  }
}

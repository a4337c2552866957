import { _decorator, Component, Label } from 'cc';
import type { EventTouch, Node } from 'cc';
import { GlideList, GlideOverlays } from 'db://glide-ui/index';
import { CATALOG } from './catalog';
import type { Offer } from './catalog';
import { ShopRow } from './shop-row';

const { ccclass, property } = _decorator;

@ccclass('ShopScreen')
export class ShopScreen extends Component {
  @property(GlideList) list: GlideList = null!;
  @property(GlideOverlays) overlays: GlideOverlays = null!;

  /** The Click event of the price button in the row template. */
  buy(event: EventTouch): void {
    const offer = CATALOG[this.list.indexOf(event.target as Node)] as Offer;
    this.overlays.toast(`Bought: ${offer.title}`);
  }

  protected start(): void {
    this.list.setItems(
      CATALOG,
      (row, entry) => {
        if (typeof entry === 'string') row.getComponentInChildren(Label)!.string = entry;
        else row.getComponent(ShopRow)!.show(entry);
      },
      {
        kind: (entry) => (typeof entry === 'string' ? 'Heading' : 'Offer'),
        role: (entry) => (typeof entry === 'string' ? 'header' : null),
      },
    );
  }
}

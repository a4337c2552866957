import { _decorator, Color, Component, Label, Sprite } from 'cc';

const { ccclass, property } = _decorator;

export interface Card {
  icon: string;
  title: string;
  detail: string;
  color: string;
}

/** An icon on a coloured face, with a title and a detail: most rows of the samples. */
@ccclass('SampleCard')
export class SampleCard extends Component {
  @property(Sprite) face: Sprite = null!;
  @property(Label) icon: Label = null!;
  @property(Label) title: Label = null!;
  @property(Label) detail: Label = null!;

  show(card: Card): void {
    this.face.color = new Color(card.color);
    this.icon.string = card.icon;
    this.title.string = card.title;
    this.detail.string = card.detail;
  }
}

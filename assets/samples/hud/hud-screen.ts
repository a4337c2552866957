import { _decorator, Component, Node, ResolutionPolicy, Size, view } from 'cc';
import { GlideLayout, GlideList } from 'db://glide-ui/index';
import { COLORS, pick, times } from '../shared/made-up';
import { SampleCard } from '../shared/sample-card';

const { ccclass, property } = _decorator;

const PLACES = [
  ['🌲', 'Whispering Woods'],
  ['🌋', 'Ember Crater'],
  ['🏰', 'Old Keep'],
  ['🌊', 'Siren Bay'],
  ['🌵', 'Dry Gulch'],
];

/** hud.json says where everything stands. The scene holds only the art, each piece named after its place. */
@ccclass('HudScreen')
export class HudScreen extends Component {
  @property(GlideLayout) layout: GlideLayout = null!;
  @property(Node) art: Node = null!;
  @property(GlideList) list: GlideList = null!;

  private projectSize = new Size();

  /** The file is drawn for a narrower design size than the other scenes. */
  protected onEnable(): void {
    this.projectSize = view.getDesignResolutionSize();
    const { designWidth, designHeight } = this.layout.file!.json!;
    view.setDesignResolutionSize(designWidth, designHeight, ResolutionPolicy.FIXED_WIDTH);
  }

  protected onDisable(): void {
    view.setDesignResolutionSize(
      this.projectSize.width,
      this.projectSize.height,
      ResolutionPolicy.FIXED_WIDTH,
    );
  }

  protected start(): void {
    this.art.children.slice().forEach((piece) => this.layout.nodeOf(piece.name).insertChild(piece, 0));

    const { itemCount, itemHeight } = this.layout.file!.json!.scroll;
    const stages = times(itemCount, (i) => {
      const [icon, title] = pick(PLACES, i);
      return { icon, title, detail: `Stage ${i + 1}  ·  ${5 + (i % 4)} energy`, color: pick(COLORS, i + 2) };
    });
    this.list.itemSize = itemHeight;
    this.list.setItems(stages, (row, stage) => row.getComponent(SampleCard)!.show(stage));
  }
}

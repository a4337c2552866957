import { _decorator, Component, director } from 'cc';
import type { Node } from 'cc';
import { GlideList } from 'db://glide-ui/index';
import { SampleCard } from '../shared/sample-card';

const { ccclass, property } = _decorator;

/** Each title is the name of a scene. */
const SAMPLES = [
  { title: 'Leaderboard', detail: 'A million rows, with yours pinned', icon: '🏆', color: '#ff9a3d' },
  { title: 'Shop', detail: 'Measured rows, sticky headers', icon: '💎', color: '#4d9bff' },
  { title: 'Bag', detail: 'A grid with selection', icon: '🎒', color: '#2fbf81' },
  { title: 'Chat', detail: 'Bubbles that stick to the end', icon: '💬', color: '#ff5c8a' },
  { title: 'Banners', detail: 'A looping pager and a carousel', icon: '🎪', color: '#9b6bff' },
  { title: 'Hud', detail: 'Built from a layout file', icon: '🎮', color: '#22b8cf' },
  { title: 'Settings', detail: 'Rows, popups and toasts', icon: '🔧', color: '#6672c4' },
];

@ccclass('MenuScreen')
export class MenuScreen extends Component {
  @property(GlideList) list: GlideList = null!;

  /** The list's Row Tap event, set in the inspector. */
  open(_row: Node, index: number): void {
    director.loadScene(SAMPLES[index].title);
  }

  protected start(): void {
    this.list.setItems(SAMPLES, (row, sample) => row.getComponent(SampleCard)!.show(sample));
  }
}

import { _decorator, Component } from 'cc';
import { GlideList, GlidePinnedRow } from 'db://glide-ui/index';
import { LeaderboardRow } from './leaderboard-row';
import { downloadAvatar, MY_ID, PLAYER_COUNT, playerAt } from './players';
import type { Avatar } from './players';

const { ccclass, property } = _decorator;

@ccclass('LeaderboardScreen')
export class LeaderboardScreen extends Component {
  @property(GlideList) list: GlideList = null!;
  @property(GlidePinnedRow) myRow: GlidePinnedRow = null!;

  findMe(): void {
    this.list.scrollToIndex(this.myRow.index, { align: 'center', animated: true });
  }

  protected start(): void {
    this.list.setSource({
      count: PLAYER_COUNT,
      bind: (node, index) => {
        const row = node.getComponent(LeaderboardRow)!;
        const player = playerAt(index);
        row.show(player, index);
        // By the time that the avatar arrives, the node may show another player.
        const showAvatar = this.list.whileBound(node, (avatar: Avatar) => row.showAvatar(avatar));
        downloadAvatar(player, showAvatar);
      },
    });
    this.myRow.index = MY_ID;
  }
}

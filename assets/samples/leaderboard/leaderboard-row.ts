import { _decorator, Color, Component, Label, Sprite } from 'cc';
import { withCommas } from '../shared/made-up';
import { MY_ID } from './players';
import type { Avatar, Player } from './players';

const { ccclass, property } = _decorator;

const MEDALS = ['🥇', '🥈', '🥉'];
const LOADING: Avatar = { face: '', color: '#39407a' };
const MY_COLOR = new Color('#5b46c9');
const OTHERS_COLOR = new Color('#272c56');

@ccclass('LeaderboardRow')
export class LeaderboardRow extends Component {
  @property(Sprite) panel: Sprite = null!;
  @property(Label) medal: Label = null!;
  @property(Label) rank: Label = null!;
  @property(Sprite) avatar: Sprite = null!;
  @property(Label) face: Label = null!;
  @property(Label) playerName: Label = null!;
  @property(Label) level: Label = null!;
  @property(Label) score: Label = null!;

  show(player: Player, index: number): void {
    this.panel.color = player.id === MY_ID ? MY_COLOR : OTHERS_COLOR;
    this.medal.string = MEDALS[index] ?? '';
    this.rank.string = index < MEDALS.length ? '' : String(index + 1);
    this.playerName.string = player.name;
    this.level.string = `Level ${player.level}`;
    this.score.string = withCommas(player.score);
    this.showAvatar(LOADING);
  }

  showAvatar({ face, color }: Avatar): void {
    this.face.string = face;
    this.avatar.color = new Color(color);
  }
}

import { _decorator, Component } from 'cc';
import type { Node } from 'cc';
import { GlideList } from 'db://glide-ui/index';
import { COLORS, FACES, pick, playerName, times } from '../shared/made-up';
import { SampleCard } from '../shared/sample-card';
import type { Card } from '../shared/sample-card';

const { ccclass, property } = _decorator;

const BANNERS = [
  {
    title: 'Dragon Festival',
    detail: 'Double drops in every dungeon until Sunday',
    icon: '🐉',
    color: '#e8476f',
  },
  { title: 'Frozen Peaks', detail: 'Twelve new stages and a boss made of ice', icon: '🗻', color: '#3584e8' },
  { title: 'Guild Wars', detail: 'Take the castle and hold it for three days', icon: '🏰', color: '#8450e6' },
  { title: 'Lucky Wheel', detail: 'Your first spin of the day is free', icon: '🎡', color: '#1fa971' },
];
const REWARDS = times(30, (day) => ({
  title: `Day ${day + 1}`,
  detail: `× ${(day + 1) * 20}`,
  icon: pick(['💰', '💎', '🧪', '📜', '🎁'], day),
  color: day % 5 === 4 ? '#f59a2e' : '#39407a',
}));
const HEROES = times(40, (i) => ({
  title: playerName(i),
  detail: '★'.repeat(5 - (i % 3)),
  icon: pick(FACES, i + 8),
  color: pick(COLORS, i + 3),
}));

function showCard(row: Node, card: Card): void {
  row.getComponent(SampleCard)!.show(card);
}

/** Paging, looping, auto-advance and the dots are all set in the inspector. */
@ccclass('BannersScreen')
export class BannersScreen extends Component {
  @property(GlideList) banners: GlideList = null!;
  @property(GlideList) rewards: GlideList = null!;
  @property(GlideList) heroes: GlideList = null!;

  protected start(): void {
    this.banners.setItems(BANNERS, showCard);
    this.rewards.setItems(REWARDS, showCard);
    this.heroes.setItems(HEROES, showCard);
  }
}

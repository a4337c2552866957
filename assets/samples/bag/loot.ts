import { pick, times } from '../shared/made-up';
import type { Card } from '../shared/sample-card';

export interface Loot extends Card {
  amount: number;
}

const COMMON = { name: 'Common', color: '#4a5290' };
const RARE = { name: 'Rare', color: '#3584e8' };
const EPIC = { name: 'Epic', color: '#9159f5' };
const LEGENDARY = { name: 'Legendary', color: '#f59a2e' };
const RARITIES = [LEGENDARY, EPIC, RARE, COMMON, RARE, COMMON, COMMON, EPIC, COMMON, RARE, COMMON];
const THINGS = [
  ['👑', 'Crown'],
  ['🏹', 'Bow'],
  ['🧪', 'Potion'],
  ['🍖', 'Roast'],
  ['💍', 'Ring'],
  ['📜', 'Scroll'],
  ['🔮', 'Orb'],
  ['🍄', 'Mushroom'],
  ['🔑', 'Key'],
  ['💣', 'Bomb'],
  ['🥾', 'Boots'],
  ['💎', 'Gem'],
  ['🔨', 'Hammer'],
];

export const LOOT = times(2000, (i): Loot => {
  const [icon, thing] = pick(THINGS, i);
  const { name, color } = pick(RARITIES, i);
  const detail = `Sells for ${40 + ((i * 53) % 900)} gold`;
  return { icon, color, title: `${name} ${thing}`, detail, amount: 1 + ((i * i * 7) % 99) };
});

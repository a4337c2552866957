import { COLORS, pick, times } from '../shared/made-up';
import type { Card } from '../shared/sample-card';

export interface Offer extends Card {
  price: number;
  discount: number;
}

const SECTIONS = ['DAILY DEALS', 'ADVENTURE GEAR', 'GUILD STORE', 'FESTIVAL', 'ARENA', 'LAST CHANCE'];
const GOODS = [
  ['🎁', 'Starter Chest', 'Three rare cards and 2,000 gold.'],
  [
    '🐲',
    'Dragon Egg',
    'Hatches after seven days of battles. The dragon fights beside you, finds treasure while you are away, and grows with every boss that you defeat.',
  ],
  ['🧪', 'Energy Potion', 'Refills your energy.'],
  ['👑', 'Royal Pass', 'Doubles every quest reward this season, and unlocks the golden frame.'],
  ['🏹', 'Moonlit Bow', 'Arrows pierce two enemies at night. Comes with a full quiver.'],
  ['🔑', 'Vault Key', 'Opens one door of the vault.'],
  [
    '📜',
    'Summon Scrolls',
    'Ten summons, with at least one epic hero among them. Heroes that you already own turn into shards for upgrades.',
  ],
];

/** A string is the heading of a section. */
export const CATALOG = times(SECTIONS.length * 5, (i): Offer | string => {
  if (i % 5 === 0) return SECTIONS[i / 5];
  const [icon, title, detail] = pick(GOODS, i - 1);
  return {
    icon,
    title,
    detail,
    color: pick(COLORS, i),
    price: 60 + ((i * 170) % 900),
    discount: pick([0, 30, 0, 0, 50], i * 4 + 2),
  };
});

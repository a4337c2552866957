import { COLORS, FACES, pick, playerName, times } from '../shared/made-up';
import type { Card } from '../shared/sample-card';

export interface Message extends Card {
  mine: boolean;
}

const LINES = [
  'Raid starts in ten minutes!',
  'On my way 🏃',
  'Bring frost potions. The second phase burns everyone who stands near the gate, so spread out.',
  'Who can lend me a healer?',
  'Take mine, she just reached level 60 and her shield lasts twice as long now.',
  'gg 🎉',
  'We are only 300 points behind first place.',
];

export function myMessage(detail: string): Message {
  return { mine: true, title: 'You', icon: '🐱', color: '#ff9a3d', detail };
}

export function history(): Message[] {
  return times(500, (i) => {
    const detail = pick(LINES, i);
    const sender = (i * 3) % 5;
    if (i % 3 === 1) return myMessage(detail);
    return {
      mine: false,
      title: playerName(sender),
      icon: pick(FACES, sender),
      color: pick(COLORS, sender),
      detail,
    };
  });
}

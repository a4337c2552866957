import { COLORS, FACES, pick, playerName, times } from '../shared/made-up';

export interface Player {
  id: number;
  name: string;
  level: number;
  score: number;
}

export interface Avatar {
  face: string;
  color: string;
}

export const MY_ID = 127;

export const PLAYERS: Player[] = times(10000, (id) => ({
  id,
  name: id === MY_ID ? 'You' : playerName(id),
  level: 99 - Math.floor(Math.sqrt(id) * 0.9),
  score: Math.round(985420 / (1 + id / 23)),
}));

/** Stands for `assetManager.loadRemote`: answers come late, and out of order. */
export function downloadAvatar(player: Player, done: (avatar: Avatar) => void): void {
  const avatar = { face: pick(FACES, player.id), color: pick(COLORS, player.id) };
  setTimeout(() => done(avatar), 100 + ((player.id * 137) % 400));
}

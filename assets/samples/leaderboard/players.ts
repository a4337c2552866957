import { COLORS, FACES, pick, playerName } from '../shared/made-up';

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

export const PLAYER_COUNT = 1000000;
export const MY_ID = 54320;

/** Made on demand: the list asks only for the players near the screen. A player's id is their index. */
export function playerAt(id: number): Player {
  return {
    id,
    name: id === MY_ID ? 'You' : playerName(id),
    level: 99 - Math.floor(Math.cbrt(id) * 0.9),
    score: Math.round(985420 / Math.cbrt(1 + id / 8)),
  };
}

/** Stands for `assetManager.loadRemote`: answers come late, and out of order. */
export function downloadAvatar(player: Player, done: (avatar: Avatar) => void): void {
  const avatar = { face: pick(FACES, player.id), color: pick(COLORS, player.id) };
  setTimeout(() => done(avatar), 100 + ((player.id * 137) % 400));
}

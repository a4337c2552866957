/** From 0 to 1, and always the same for the same numbers, so that no demo has to store its items. */
export function chance(index: number, salt = 0): number {
  let bits = Math.imul(index + 1, 0x9e3779b1) ^ Math.imul(salt + 1, 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 12), 0x297a2d39);
  return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
}

export function pick<T>(choices: readonly T[], index: number, salt = 0): T {
  return choices[Math.floor(chance(index, salt) * choices.length)];
}

const MOODS = 'Amber Brave Cosmic Dusky Frost Golden Hidden Jade Lucky Misty Neon Quiet Royal Swift Wild';
const ANIMALS = 'Badger Crane Falcon Fox Gecko Koi Lynx Mantis Otter Owl Panda Raven Tiger Wolf Yak';
const PLACES = 'Peaks Valley Ridge Pass Summit Hollow Canyon Reach Hills Cliffs';

export function playerName(index: number): string {
  return `${pick(MOODS.split(' '), index, 1)} ${pick(ANIMALS.split(' '), index, 2)}`;
}

export function placeName(index: number): string {
  return `${pick(MOODS.split(' '), index, 3)} ${pick(PLACES.split(' '), index, 4)}`;
}

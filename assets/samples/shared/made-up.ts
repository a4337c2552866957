// Made-up data, the same on every run, where a game would ask its server.

export const COLORS = ['#4d9bff', '#ff5c8a', '#2fbf81', '#9b6bff', '#ff9a3d', '#22b8cf'];
export const FACES = ['🦊', '🐼', '🐯', '🐸', '🦁', '🐧', '🐨', '🐙', '🦄', '🐲', '🐱'];
const MOODS = ['Swift', 'Lucky', 'Shadow', 'Mighty', 'Frost', 'Golden', 'Sleepy', 'Turbo', 'Cosmic'];
const ROLES = ['Ranger', 'Dumpling', 'Knight', 'Comet', 'Wizard', 'Noodle', 'Pirate'];

export function pick<Choice>(choices: readonly Choice[], seed: number): Choice {
  return choices[seed % choices.length];
}

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

export function playerName(seed: number): string {
  return `${pick(MOODS, seed)} ${pick(ROLES, seed)}`;
}

export function withCommas(amount: number): string {
  return String(amount).replace(/\B(?=(\d{3})+$)/g, ',');
}

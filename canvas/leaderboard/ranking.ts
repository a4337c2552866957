import type { FriendData, OwnInfo } from './open-data';

export type ScoreOrder = 'highest' | 'lowest';

export interface Entry {
  openId: string;
  nickname: string;
  avatarUrl: string;
  /** Null when it is missing or unreadable. */
  score: number | null;
  /** From 1. Equal scores share a rank; null without a score. */
  rank: number | null;
}

type Stored = { wxgame?: Stored; score?: unknown } | null | undefined;

function oneLine(name: string | undefined): string {
  return (name ?? '').replace(/\s+/g, ' ').trim();
}

function toNumber(value: unknown): number | null {
  const number = typeof value === 'string' && value.trim() !== '' ? Number(value) : value;
  return Number.isFinite(number) ? (number as number) : null;
}

/** Reads `120`, `{"score":120}`, or WeChat's own `{"wxgame":{"score":120}}`. */
export function parseScore(value: string): number | null {
  const plain = toNumber(value);
  if (plain !== null) return plain;
  const stored = JSON.parse(value) as Stored;
  return toNumber(stored?.wxgame?.score ?? stored?.score ?? stored);
}

function scoreOf(friend: FriendData, key: string, parse: (value: string) => number | null): number | null {
  try {
    const stored = friend.KVDataList.find((pair) => pair.key === key);
    return stored ? toNumber(parse(stored.value)) : null;
  } catch {
    // Each friend's copy of the game wrote its own value, so one that cannot be read costs only that score.
    return null;
  }
}

/** Best first. Ties keep WeChat's order, and friends without a score come last. */
export function rankFriends(
  friends: readonly FriendData[],
  key: string,
  order: ScoreOrder,
  parse: (value: string) => number | null = parseScore,
): Entry[] {
  const entries = friends.filter(Boolean).map((friend): Entry => ({
    openId: friend.openid,
    nickname: oneLine(friend.nickname),
    avatarUrl: friend.avatarUrl ?? '',
    score: scoreOf(friend, key, parse),
    rank: null,
  }));
  const sign = order === 'highest' ? -1 : 1;
  // The index breaks ties, since older phones do not sort stably.
  const ranked = entries
    .map((entry, index) => ({ entry, index, cost: sign * (entry.score ?? 0) }))
    .filter(({ entry }) => entry.score !== null)
    .sort((a, b) => a.cost - b.cost || a.index - b.index)
    .map(({ entry }) => entry);
  ranked.forEach(
    (entry, i) => (entry.rank = entry.score === ranked[i - 1]?.score ? ranked[i - 1].rank : i + 1),
  );
  return ranked.concat(entries.filter((entry) => entry.score === null));
}

/** The player's index, or -1. WeChat may withhold the openId; then a name and an avatar that no one shares decide. */
export function findOwn(entries: readonly Entry[], { openId, nickName, avatarUrl }: OwnInfo): number {
  const byId = openId ? entries.findIndex((entry) => entry.openId === openId) : -1;
  if (byId >= 0 || nickName === undefined) return byId;
  const name = oneLine(nickName);
  const alike = entries.filter((entry) => entry.nickname === name && entry.avatarUrl === avatarUrl);
  return alike.length === 1 ? entries.indexOf(alike[0]) : -1;
}

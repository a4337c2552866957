import { expect, it } from 'vitest';
import { AvatarCache } from '../../canvas/leaderboard/avatar-cache';
import { withOptions } from '../../canvas/leaderboard/options';
import { findOwn, rankFriends } from '../../canvas/leaderboard/ranking';
import { groupDigits } from '../../canvas/leaderboard/row-painter';

const friend = (nickname: string, value: any, more = {}) => ({
  openid: `id-${nickname}`,
  nickname,
  avatarUrl: `${nickname}.png`,
  KVDataList: [
    { key: 'other', value: '999' },
    { key: 'score', value },
  ],
  ...more,
});

it.each([
  ['120', 120],
  [' 0 ', 0],
  ['-1.5', -1.5],
  ['"77"', 77],
  ['{"score":"8"}', 8],
  ['{"wxgame":{"score":16,"update_time":1513080573}}', 16],
  ...['', ' ', 'NaN', 'Infinity', '1e999', '12abc', '{"wx', 'null', 'true', '[5]', '{}', null, undefined].map(
    (value) => [value, null],
  ),
])('reads the score %j as %j', (value, score) => {
  expect(rankFriends([friend('a', value)], 'score', 'highest')[0].score).toBe(score);
});

it('shares ranks, keeps the order of ties, and puts friends without a score last', () => {
  const friends = [
    friend('none', '', { KVDataList: undefined }),
    ...[9, 10, 9, 2].map((n, i) => friend(`f${i}`, `${n}`)),
  ];
  const ranks = (order: 'highest' | 'lowest') =>
    rankFriends(friends, 'score', order).map(({ nickname, rank }) => `${rank} ${nickname}`);
  expect(ranks('highest')).toEqual(['1 f1', '2 f0', '2 f2', '4 f3', 'null none']);
  expect(ranks('lowest')).toEqual(['1 f3', '2 f0', '2 f2', '4 f1', 'null none']);
});

it('finds the player by openId, or by a name and avatar that no one shares', () => {
  const twins = ['x', 'y'].map((openid) => friend('twin', '1', { openid }));
  const entries = rankFriends([friend('a', '3'), friend('b', '2'), ...twins], 'score', 'highest');
  expect(findOwn(entries, { openId: 'y' })).toBe(3);
  expect(findOwn(entries, { openId: 'selfOpenId', nickName: 'b', avatarUrl: 'b.png' })).toBe(1);
  expect(findOwn(entries, { nickName: 'b', avatarUrl: 'other.png' })).toBe(-1);
  expect(findOwn(entries, { nickName: 'twin', avatarUrl: 'twin.png' })).toBe(-1);
  expect(findOwn(entries, {})).toBe(-1);
});

it('groups the digits before the point', () => {
  expect([0, 999, -1234567, 1234.5678].map(groupDigits)).toEqual(['0', '999', '-1,234,567', '1,234.5678']);
});

it.each([
  [{ scorekey: 'a' }, /option must be one of "scoreKey".*"scorekey"/],
  [{ scoreKey: 5 }, /scoreKey must be of type string, but is 5/],
  [{ order: 'up' }, /order must be one of/],
  [{ rowHeight: 0 }, /rowHeight must be 1 or more/],
  [{ colors: { rwo: '#fff' } }, /colour must be one of/],
  [{ texts: null }, /texts must be of type object/],
])('refuses the options %j', (options, message) => {
  expect(() => withOptions(options as any)).toThrow(message);
});

it('loads an avatar once, and keeps only the latest hundred', () => {
  const images: any[] = [];
  const cache = new AvatarCache(
    () => images[images.push({}) - 1],
    () => {},
  );
  expect([cache.get('', true), cache.get('a', false), images.length]).toEqual([null, null, 0]);
  expect([cache.get('a', true), cache.get('a', true), images.length]).toEqual([null, null, 1]);
  images[0].onload();
  for (let i = 0; i < 150; i++) {
    cache.get(`${i}`, true);
    expect(cache.get('a', true)).toBe(images[0]);
  }
  cache.get('149', true);
  expect(images).toHaveLength(151);
  cache.get('0', true);
  expect(images).toHaveLength(152);
});

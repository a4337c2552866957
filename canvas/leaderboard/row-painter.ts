import { fillRounded, isolated, traceRounded } from '../host/shapes';
import { charactersOf, ellipsize } from '../host/text';

export const DEFAULT_COLORS = {
  background: '#141729',
  row: '#1f2440',
  ownRow: '#5b4bf0',
  text: '#f3f4ff',
  mutedText: '#a3a9d1',
  score: '#ffd166',
  gold: '#ffc83d',
  silver: '#cfd6e6',
  bronze: '#e8975a',
  scrollBar: '#ffffff55',
};

export type Colors = typeof DEFAULT_COLORS;

/** All that a row painter gets. The origin is at the row's top left. */
export interface RowView {
  width: number;
  height: number;
  rank: number | null;
  nickname: string;
  score: number | null;
  scoreText: string;
  /** Null while it loads, and if it fails. */
  avatar: CanvasImageSource | null;
  isOwn: boolean;
  colors: Colors;
}

const FONT = 'sans-serif';
const MARGIN = 10;
const GAP = 10;
const MEDAL_SIZE = 26;

export function groupDigits(score: number): string {
  return String(score).replace(/\d+/, (digits) => digits.replace(/\B(?=(\d{3})+$)/g, ','));
}

function paintRank(context: CanvasRenderingContext2D, row: RowView, x: number, width: number): void {
  const { rank, colors, height } = row;
  const medal = [colors.gold, colors.silver, colors.bronze][(rank ?? 0) - 1];
  const disc = {
    x: x + (width - MEDAL_SIZE) / 2,
    y: (height - MEDAL_SIZE) / 2,
    w: MEDAL_SIZE,
    h: MEDAL_SIZE,
  };
  if (medal) fillRounded(context, disc, MEDAL_SIZE, medal);
  context.fillStyle = medal ? colors.row : row.isOwn ? colors.text : colors.mutedText;
  context.fillText(rankText(rank), x + width / 2, height / 2);
}

function rankText(rank: number | null): string {
  return rank === null ? '–' : groupDigits(rank);
}

/** Without an image, the name's first character on a colour that the name decides. */
function paintAvatar(context: CanvasRenderingContext2D, row: RowView, x: number, size: number): void {
  const { avatar, nickname } = row;
  const disc = { x, y: (row.height - size) / 2, w: size, h: size };
  if (avatar) {
    return isolated(context, () => {
      traceRounded(context, disc, size);
      context.clip();
      context.drawImage(avatar, disc.x, disc.y, size, size);
    });
  }
  const tints = ['#e0607e', '#e08a3c', '#2fa88b', '#3d8fe0', '#8f6be8', '#c45fc9'];
  const hash = nickname.split('').reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  fillRounded(context, disc, size, tints[hash % tints.length]);
  context.fillStyle = '#ffffff';
  context.fillText(charactersOf(nickname)[0] ?? '', x + size / 2, row.height / 2);
}

/** Rank, avatar, name and score. The name gives way when room is short. */
export function paintRow(context: CanvasRenderingContext2D, row: RowView): void {
  const { width, height, colors } = row;
  const card = { x: MARGIN, y: 3, w: width - 2 * MARGIN, h: height - 6 };
  // The player's row may be pinned over others, which must not show around its card.
  if (row.isOwn) fillRounded(context, { x: 0, y: 0, w: width, h: height }, 0, colors.background);
  fillRounded(context, card, 12, row.isOwn ? colors.ownRow : colors.row);
  context.textBaseline = 'middle';
  context.textAlign = 'center';
  context.font = `bold 14px ${FONT}`;

  const rankWidth = Math.max(MEDAL_SIZE, context.measureText(rankText(row.rank)).width);
  const avatarX = MARGIN + GAP + rankWidth + GAP;
  const avatarSize = Math.round(height * 0.62);
  paintRank(context, row, MARGIN + GAP, rankWidth);
  paintAvatar(context, row, avatarX, avatarSize);

  const nameX = avatarX + avatarSize + GAP;
  const right = width - MARGIN - 14;
  const score = ellipsize(context, row.scoreText, (right - nameX) * 0.7);
  context.textAlign = 'right';
  context.fillStyle = colors.score;
  context.fillText(score, right, height / 2);

  const nameWidth = right - context.measureText(score).width - GAP - nameX;
  context.font = `15px ${FONT}`;
  context.textAlign = 'left';
  context.fillStyle = colors.text;
  context.fillText(ellipsize(context, row.nickname, nameWidth), nameX, height / 2);
}

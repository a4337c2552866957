import { CanvasList, ellipsize, fillRounded } from '../../index';
import { groupDigits } from '../../leaderboard/row-painter';
import { paintLandscape } from './art';
import type { Demo } from './demo';
import { chance, placeName } from './made-up';
import { COLORS, page, paintText, rulerFor } from './widgets';

const CAPTION_HEIGHT = 50;
const NAME = { size: 13, weight: 600 };

interface Level {
  name: string;
  plays: string;
}

function paintLevel(
  context: CanvasRenderingContext2D,
  level: Level,
  w: number,
  h: number,
  index: number,
): void {
  fillRounded(context, { x: 0, y: 0, w, h }, 16, COLORS.card);
  paintLandscape(context, { x: 4, y: 4, w: w - 8, h: h - CAPTION_HEIGHT - 4 }, 12, index);
  paintText(context, ellipsize(rulerFor(NAME), level.name, w - 20), 10, h - 33, NAME);
  paintText(context, level.plays, 10, h - 16, { size: 11, color: COLORS.muted });
}

export const masonry: Demo = {
  id: 'masonry',
  title: 'Masonry',
  summary: 'Cards of any height, in lanes',
  hint: 'Each card goes to the shortest lane. Change the lanes half way down, and you keep your place.',
  code: `list.lanes = 2;
list.masonry = true;
list.setSource({
  count: levels.length,
  sizeOf: (index) => levels[index].height,
  bind: (node, index) => show(node, index),
});`,

  build(stage) {
    const rows = new CanvasList<Level>({
      style: { grow: 1 },
      settings: { lanes: 2, masonry: true, itemSize: 210, gap: 10, paddingCross: 14, paddingEnd: 20 },
      paintRow: paintLevel,
    });
    rows.setSource({
      count: 50000,
      sizeOf: (index) => 150 + Math.round(chance(index, 7) * 120),
      itemAt: (index) => ({
        name: placeName(index),
        plays: `${groupDigits(Math.ceil(chance(index, 8) * 90000))} plays`,
      }),
    });
    page(stage, 'Discover', 'Levels made by players', rows);
    const useLanes = (lanes: number) => (): void => rows.list.configure({ lanes });
    return { rows, actions: { '1 lane': useLanes(1), '2 lanes': useLanes(2), '3 lanes': useLanes(3) } };
  },
};

import { PinnedRow } from '../../../core/index';
import { CanvasList } from '../../index';
import { DEFAULT_COLORS, groupDigits, paintRow } from '../../leaderboard/row-painter';
import type { Demo } from './demo';
import { playerName } from './made-up';
import { bubble, page } from './widgets';

const COUNT = 1000000;
const OWN_INDEX = 618033;

interface Player {
  nickname: string;
  score: number;
}

function playerAt(index: number): Player {
  const score = Math.round(9e6 / Math.pow(index + 1, 0.2)) + COUNT - index;
  return { nickname: index === OWN_INDEX ? 'You' : playerName(index), score };
}

export const ranks: Demo = {
  id: 'ranks',
  title: 'Ranks',
  summary: 'A million rows, with your own pinned',
  hint: 'Fling the list, or drag its scroll bar through all million rows. The node count stays where it is.',
  code: `list.itemSize = 60;
list.setSource({
  count: 1000000,
  bind: (node, index) => show(node, index),
});
list.addComponent(GlidePinnedRow).index = mine;`,

  build(stage) {
    const rows = new CanvasList<Player>({
      style: { grow: 1 },
      settings: { itemSize: 60, paddingEnd: 16 },
      paintRow: (context, { nickname, score }, width, height, index) =>
        paintRow(context, {
          width,
          height,
          nickname,
          score,
          rank: index + 1,
          scoreText: groupDigits(score),
          avatar: null,
          isOwn: index === OWN_INDEX,
          colors: DEFAULT_COLORS,
        }),
    });
    const { list } = rows;
    const goTo = (index: number): void =>
      list.scrollToIndex(index, { align: 'center', animated: true, duration: 0.9 });
    rows.set({ marginBottom: 12 }).setSource({ count: COUNT, itemAt: playerAt });
    list.use(new PinnedRow(list)).index = OWN_INDEX;
    rows.presses.tapped.on(({ item }, index) => {
      if (index === OWN_INDEX) goTo(index);
      else stage.toast(bubble(`${item.nickname} is number ${groupDigits(index + 1)}`));
    });
    page(stage, 'World ranking', 'Season 12 · 1,000,000 players', rows);
    return {
      rows,
      actions: {
        'First place': () => goTo(0),
        'My rank': () => goTo(OWN_INDEX),
        'Last place': () => goTo(COUNT - 1),
      },
    };
  },
};

import { Pager } from '../../../core/index';
import { CanvasElement, CanvasList, fillRounded } from '../../index';
import { paintLandscape } from './art';
import type { Demo } from './demo';
import { placeName } from './made-up';
import { bubble, COLORS, page, paintText } from './widgets';

const WORLDS = 7;
const DOT = 7;
const CURRENT_DOT = 22;

function paintWorld(
  context: CanvasRenderingContext2D,
  name: string,
  width: number,
  h: number,
  index: number,
): void {
  paintLandscape(context, { x: 0, y: 0, w: width, h }, 24, index);
  paintText(context, `World ${index + 1}`, 22, h - 66, { size: 13, weight: 600, color: '#ffffffb8' });
  paintText(context, name, 22, h - 38, { size: 26, weight: 700 });
}

function paintDots(context: CanvasRenderingContext2D, width: number, height: number, current: number): void {
  let x = (width - (WORLDS - 1) * 2 * DOT - CURRENT_DOT) / 2;
  for (let i = 0; i < WORLDS; i++) {
    const w = i === current ? CURRENT_DOT : DOT;
    fillRounded(
      context,
      { x, y: (height - DOT) / 2, w, h: DOT },
      DOT,
      i === current ? COLORS.text : COLORS.raised,
    );
    x += w + DOT;
  }
}

export const pager: Demo = {
  id: 'pager',
  title: 'Pager',
  summary: 'A carousel that snaps and loops',
  hint: 'Swipe either way, for as long as you like: the first world follows the last.',
  code: `list.direction = GlideDirection.HORIZONTAL;
list.loop = true;
list.setItems(worlds, show);

const pager = list.addComponent(GlidePager);
pager.autoAdvance = 4;`,

  build(stage) {
    const rows = new CanvasList<string>({
      style: { grow: 1, marginTop: 4 },
      settings: { direction: 'horizontal', itemSize: 290, gap: 14, loop: true },
      paintRow: paintWorld,
    });
    const pages = rows.list.use(new Pager(rows.list));
    const dots = new CanvasElement({ h: 56 }, (context, w, h) => paintDots(context, w, h, pages.page));
    const turn = (by: number) => (): void =>
      pages.scrollToPage((pages.page + by + WORLDS) % WORLDS, { animated: true });
    rows.setItems(Array.from({ length: WORLDS }, (_, i) => placeName(i)));
    rows.presses.tapped.on(({ item }) => stage.toast(bubble(`Off to ${item}`)));
    pages.autoAdvance = matchMedia('(prefers-reduced-motion)').matches ? 0 : 4;
    pages.pageChanged.on(() => dots.repaint());
    pages.scrollToPage(0);
    page(stage, 'Choose a world', 'Swipe to explore', rows, dots);
    return { rows, actions: { Previous: turn(-1), Next: turn(1) } };
  },
};

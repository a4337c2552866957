import { badge, button, dots, flat, handler, HUE, INK, list, margins, rounded, stack, text } from '../parts';
import { node, part } from '../spec';
import type { NodeSpec } from '../spec';
import { below, canvas, card, emoji, face, header, HEADER, LIST, strip, wire } from './screen';
import type { Sample } from './screen';

function message(name: string, top: number, mine: boolean): NodeSpec {
  const words = text('Message', 28, { fit: 'wrap' });
  return node(
    name,
    { top, width: 672, height: 110 },
    stack({ _direction: 1, _reversed: mine, _spacing: 16, _autoWidth: false }),
    card('ChatRow'),
    face({}, 80),
    node(
      'Body',
      { width: 488 },
      stack({ _align: mine ? 2 : 0, _spacing: 4 }),
      node(
        'Title',
        { width: 400, height: 30 },
        text('Sender', 22, { ink: INK.muted, align: mine ? 'right' : 'left' }),
      ),
      node(
        'Bubble',
        { height: 70 },
        rounded(mine ? '#3a7ff0' : '#30366a'),
        stack({}),
        node('Detail', { width: 440, height: 46 }, words, margins(24, 10)),
      ),
    ),
  );
}

const reply = (words: string, i: number): NodeSpec =>
  button(
    badge(`Reply${i + 1}`, { x: (i - 1) * 228, width: 216, height: 76 }, INK.raised, words, 26),
    handler('Canvas', 'ChatScreen', 'send', words),
  );

export const chat: Sample = {
  name: 'Chat',
  canvas: canvas(
    part('ChatScreen', wire('GlideList', 'list')),
    header('Guild chat'),
    list(
      'List',
      below(HEADER, 132),
      { ...LIST, _gap: 20, _itemSize: 110, _measure: true, _stickToEnd: true },
      [message('Theirs', 16, false), message('Mine', 146, true)],
    ),
    node(
      'Replies',
      { left: 0, right: 0, bottom: 0, height: 132, widget: true },
      flat('#1d2142'),
      ...['Count me in!', 'Well played 👏', 'Need help'].map(reply),
    ),
  ),
};

const heading = (words: string, top: number): NodeSpec =>
  node(words, strip(top, 48, 28), text(words, 32, { bold: true }));
const CENTRED = { bold: true, align: 'center' } as const;
const ACROSS = { _direction: 1, _gap: 14, _paddingStart: 24, _paddingEnd: 24 };

export const banners: Sample = {
  name: 'Banners',
  canvas: canvas(
    part('BannersScreen', wire('GlideList', 'banners', 'rewards', 'heroes')),
    header('Events'),
    list(
      'Banners',
      strip(HEADER + 24, 360),
      { _direction: 1, _itemSize: 720, _loop: true },
      [
        node(
          'Banner',
          {},
          card(),
          node('Face', { width: 672 }, rounded(HUE.pink)),
          emoji('Icon', { right: 40, width: 260 }, '🐉', 190),
          badge('Tag', { left: 60, top: 44, width: 132, height: 44 }, HUE.gold, 'LIMITED', 22, INK.night),
          node('Title', { left: 60, top: 108, width: 380, height: 64 }, text('Event', 46, { bold: true })),
          node('Detail', { left: 60, top: 180, width: 340, height: 84 }, text('Detail', 28, { fit: 'wrap' })),
        ),
      ],
      part('GlidePager', { fillViewport: true, autoAdvance: 3 }),
      dots({ bottom: 20, width: 200, height: 20 }, 'Banners'),
    ),
    heading('Daily rewards', 544),
    list('Rewards', strip(604, 200), { ...ACROSS, _itemSize: 140 }, [
      node(
        'Reward',
        { left: 24, width: 140 },
        card(),
        node('Face', {}, rounded(INK.raised)),
        node('Title', { top: 14, height: 34 }, text('Day 1', 23, { align: 'center' })),
        emoji('Icon', { height: 90 }, '💰', 64),
        node('Detail', { bottom: 14, height: 38 }, text('× 20', 27, CENTRED)),
      ),
    ]),
    heading('New heroes', 834),
    list(
      'Heroes',
      strip(894, 340),
      { ...ACROSS, _itemSize: 260 },
      [
        node(
          'Hero',
          { left: 24, width: 260 },
          rounded(INK.panel),
          card(),
          face({ top: 14 }, 232),
          node('Title', { top: 252, height: 40 }, text('Hero', 27, CENTRED)),
          node('Detail', { top: 290, height: 36 }, text('★★★', 26, { ...CENTRED, ink: HUE.gold })),
        ),
      ],
      part('GlidePager', { unit: 1 }),
    ),
  ),
};

import { badge, button, column, flat, handler, HUE, INK, list, rounded, sampleAsset, text } from '../parts';
import { node, part, ref } from '../spec';
import { below, canvas, card, cardContents, emoji, face, header, HEADER, LIST, strip, wire } from './screen';
import type { Sample } from './screen';

export const menu: Sample = {
  name: 'Menu',
  canvas: canvas(
    part('MenuScreen', wire('GlideList', 'list')),
    node('Logo', strip(64, 90, 32), text('Glide UI', 68, { bold: true, ink: HUE.gold })),
    node(
      'Tagline',
      strip(150, 44, 32),
      text('Lists, scrolling and layout for mini-games', 28, { ink: INK.muted }),
    ),
    list(
      'List',
      below(210),
      { ...LIST, _itemSize: 136, rowTapEvents: handler('Canvas', 'MenuScreen', 'open') },
      [
        node(
          'Tile',
          { top: 16, width: 672, height: 136 },
          ...cardContents(136, 36),
          node('Arrow', { right: 24, width: 40 }, text('›', 56, { ink: INK.muted, align: 'center' })),
        ),
      ],
    ),
  ),
};

export const leaderboard: Sample = {
  name: 'Leaderboard',
  prefabs: [
    node(
      'LeaderboardRow',
      { width: 672, height: 104 },
      rounded(INK.panel),
      part('LeaderboardRow', {
        panel: ref('LeaderboardRow', 'cc.Sprite'),
        ...wire('cc.Sprite', 'avatar'),
        ...wire('cc.Label', 'medal', 'rank', 'face', 'playerName', 'level', 'score'),
      }),
      emoji('Medal', { left: 6, width: 116, height: 72 }, '', 52),
      node(
        'Rank',
        { left: 6, width: 116, height: 44 },
        text('4', 28, { cached: true, align: 'center', ink: INK.muted }),
      ),
      node('Avatar', { left: 126, width: 76, height: 76 }, rounded(HUE.blue), emoji('Face', {}, '🦊', 46)),
      node(
        'PlayerName',
        { left: 220, top: 14, width: 280, height: 42 },
        text('Player', 32, { cached: true }),
      ),
      node(
        'Level',
        { left: 220, top: 56, width: 280, height: 32 },
        text('Level 1', 22, { cached: true, ink: INK.muted }),
      ),
      node(
        'Score',
        { right: 28, width: 160, height: 44 },
        text('0', 32, { cached: true, align: 'right', ink: HUE.gold }),
      ),
    ),
  ],
  canvas: canvas(
    part('LeaderboardScreen', { list: ref('List', 'GlideList'), myRow: ref('List', 'GlidePinnedRow') }),
    header('Leaderboard'),
    node(
      'Season',
      strip(HEADER + 20, 150, 24),
      rounded('#f2803a'),
      emoji('Cup', { left: 16, width: 130 }, '🏆', 88),
      node(
        'Name',
        { left: 156, top: 26, width: 320, height: 54 },
        text('Diamond League', 36, { bold: true }),
      ),
      node('Ends', { left: 156, top: 80, width: 320, height: 40 }, text('Season ends in 2d 14h', 25)),
      button(
        badge('FindMe', { right: 24, width: 156, height: 68 }, '#ffffff', 'Find me', 27, '#c2531a'),
        handler('Canvas', 'LeaderboardScreen', 'findMe'),
      ),
    ),
    list(
      'List',
      below(HEADER + 186, 16),
      {
        ...LIST,
        _paddingStart: 0,
        _paddingEnd: 0,
        _itemSize: 104,
        templatePrefabs: [sampleAsset('samples/leaderboard/LeaderboardRow.prefab')],
      },
      [],
      part('GlidePinnedRow'),
    ),
  ),
};

export const shop: Sample = {
  name: 'Shop',
  canvas: canvas(
    part('GlideOverlays'),
    part('ShopScreen', { list: ref('List', 'GlideList'), overlays: ref('Canvas', 'GlideOverlays') }),
    header('Shop'),
    list(
      'List',
      below(HEADER),
      { ...LIST, _paddingStart: 0, _itemSize: 180, _measure: true },
      [
        node(
          'Heading',
          { top: 0, width: 672, height: 68 },
          flat(INK.night),
          node(
            'Label',
            { left: 8, right: 8, y: 4, height: 40 },
            text('SECTION', 26, { bold: true, ink: HUE.gold }),
          ),
        ),
        node(
          'Offer',
          { top: 80, width: 672, height: 190 },
          rounded(INK.panel),
          column(20, 8, 16),
          card('ShopRow', { price: ref('BuyLabel', 'cc.Label'), discount: ref('SaleLabel', 'cc.Label') }),
          node(
            'Top',
            { top: 20, height: 100 },
            face({ left: 20 }, 100),
            node('Title', { left: 140, width: 320, height: 48 }, text('Offer', 34, { bold: true })),
            button(
              badge('Buy', { right: 20, width: 176, height: 72 }, '#22b573', '💎 100', 30),
              handler('Canvas', 'ShopScreen', 'buy'),
            ),
            badge('Sale', { right: 8, top: -8, width: 84, height: 36 }, HUE.pink, '-30%', 22),
          ),
          node(
            'Detail',
            { top: 128, width: 624, height: 46 },
            text('Description', 26, { ink: INK.muted, fit: 'wrap' }),
          ),
        ),
      ],
      part('GlideSticky'),
    ),
  ),
};

export const bag: Sample = {
  name: 'Bag',
  prefabs: [
    node(
      'BagSlot',
      { width: 132, height: 132 },
      part('BagSlot', {
        highlight: ref('Highlight'),
        ...wire('cc.Sprite', 'face'),
        ...wire('cc.Label', 'icon', 'amount'),
      }),
      node('Highlight', { active: false }, rounded('#ffffff')),
      node(
        'Face',
        { width: 120, height: 120 },
        rounded(INK.raised),
        emoji('Icon', { top: 4, height: 82 }, '🎁', 62),
      ),
      node(
        'Count',
        { right: 10, bottom: 10, width: 46, height: 28 },
        rounded(INK.night),
        node('Amount', {}, text('1', 22, { cached: true, align: 'center' })),
      ),
    ),
  ],
  canvas: canvas(
    part('BagScreen', {
      list: ref('List', 'GlideList'),
      selection: ref('List', 'GlideSelection'),
      details: ref('Details', 'SampleCard'),
    }),
    header('Bag'),
    list(
      'List',
      below(HEADER, 220),
      {
        ...LIST,
        _gap: 3,
        _lanes: 5,
        _itemSize: 132,
        templatePrefabs: [sampleAsset('samples/bag/BagSlot.prefab')],
      },
      [],
      part('GlideSelection', { selectionChangeEvents: handler('Canvas', 'BagScreen', 'showDetails') }),
    ),
    node('Details', { left: 24, right: 24, bottom: 28, height: 172, widget: true }, ...cardContents(172, 36)),
  ),
};

import {
  badge,
  button,
  dialog,
  dialogButton,
  FILL,
  flat,
  handler,
  HUE,
  INK,
  list,
  margins,
  rounded,
  sampleAsset,
  settingsRow,
  stack,
  text,
  toggle,
} from '../parts';
import { node, part, ref } from '../spec';
import type { Fields, NodeSpec } from '../spec';
import { backButton, below, canvas, cardContents, header, HEADER, safeArea } from './screen';
import type { Sample } from './screen';

/** A piece of art that fills whichever node it is put in. */
function filling(piece: NodeSpec): NodeSpec {
  piece.box = FILL;
  piece.children.forEach((child) => (child.box.widget ? child : (child.box = FILL)));
  return piece;
}

export const hud: Sample = {
  name: 'Hud',
  canvas: canvas(
    part('HudScreen', {
      layout: ref('Layout', 'GlideLayout'),
      art: ref('Art'),
      list: ref('scrollView', 'GlideList'),
    }),
    node(
      'Layout',
      FILL,
      ...safeArea({ capsule: 1 }),
      part('GlideLayout', { _file: sampleAsset('layouts/hud.json', 'cc.JsonAsset') }),
    ),
    node(
      'Art',
      { width: 375, height: 667, active: false },
      filling(node('boardPanel', {}, rounded('#1d2142'))),
      list('scrollView', FILL, { _gap: 6 }, [
        node('Stage', { top: 0, width: 335, height: 96 }, ...cardContents(96, 20)),
      ]),
      filling(backButton('backBtn', {}, 28)),
      filling(node('title', {}, text('Adventure', 20, { bold: true, align: 'center' }))),
      filling(badge('coinBadge', {}, INK.raised, '💰 860', 14, HUE.gold)),
      filling(node('footerBar', {}, flat('#1d2142'))),
      filling(
        button(
          badge('playBtn', {}, '#22b573', 'PLAY', 22),
          handler('Canvas', 'SceneLink', 'open', 'Leaderboard'),
        ),
      ),
    ),
  ),
};

const call = (method: string, data?: string): Fields[] => handler('Canvas', 'SettingsScreen', method, data);

const section = (title: string): NodeSpec =>
  node(title, { width: 664, height: 40 }, text(title, 24, { bold: true, ink: HUE.gold }), margins(36, 24, 0));

function row(name: string, label: string, control: NodeSpec): NodeSpec {
  const spec = settingsRow(name, label, control);
  return { ...spec, parts: [...spec.parts, margins(28, 0)] };
}

const action = (name: string, label: string, hex: string, clickEvents: Fields[]): NodeSpec =>
  button(badge(name, { right: 28, width: 170, height: 60 }, hex, label, 26), clickEvents);

const choice = (label: string): NodeSpec =>
  button(
    node(label, { width: 170, height: 72 }, text(label, 26, { align: 'center' })),
    call('chooseQuality', label),
  );

const hidden = (content: NodeSpec): NodeSpec => ({ ...content, box: { ...content.box, active: false } });

export const settings: Sample = {
  name: 'Settings',
  canvas: canvas(
    part('GlideOverlays'),
    part('SettingsScreen', {
      overlays: ref('Canvas', 'GlideOverlays'),
      qualityMenu: ref('QualityMenu'),
      quality: ref('QualityLabel', 'cc.Label'),
      resetDialog: ref('ResetDialog'),
    }),
    header('Settings'),
    node(
      'Page',
      below(HEADER, 16),
      stack({ _align: 3, _spacing: 10, _overflow: 2, _autoWidth: false }),
      section('SOUND'),
      row('Music', '🎵  Music', toggle('Toggle', true)),
      row('Effects', '🔔  Sound effects', toggle('Toggle', true)),
      row('Vibration', '📳  Vibration', toggle('Toggle', false)),
      section('GAME'),
      row('Graphics', '✨  Graphics', action('Quality', 'High', HUE.blue, call('openQualityMenu'))),
      row(
        'Cloud',
        '💾  Cloud save',
        action('Explain', 'About', INK.raised, call('explain', 'Saved after every battle')),
      ),
      row('Progress', '🧹  Progress', action('AskToReset', 'Reset', HUE.pink, call('askToReset'))),
      section('REMINDERS'),
      ...[
        '⚡  Energy is full',
        '🎁  Daily reward',
        '🏰  Guild raids',
        '💬  Messages',
        '🏆  Rank changes',
        '🎪  Events',
      ].map((label, i) => row(`Reminder${i + 1}`, label, toggle('Toggle', i % 3 !== 2))),
    ),
    hidden(
      node(
        'QualityMenu',
        { width: 170, height: 216 },
        rounded('#4a5290'),
        stack({}),
        ...['Low', 'Medium', 'High'].map(choice),
      ),
    ),
    hidden(
      dialog(
        'ResetDialog',
        'Reset progress?',
        'Your heroes, gear and rank will be gone for good.',
        dialogButton('Cancel', INK.panel, handler('Canvas', 'GlideOverlays', 'closeTop')),
        dialogButton('Reset', HUE.pink, call('reset')),
      ),
    ),
  ),
};

import {
  dialog,
  dialogButton,
  dots,
  FILL,
  HUE,
  INK,
  list,
  margins,
  rounded,
  settingsRow,
  stack,
  text,
  toggle,
} from './parts';
import { node, part } from './spec';
import type { Box, NodeSpec } from './spec';

const TALL = { width: 600, height: 800 };
const LIST = { _gap: 12, _paddingStart: 12, _paddingEnd: 12, _paddingCross: 12 };

function template(name: string, box: Box, hex = INK.raised): NodeSpec {
  return node(name, box, rounded(hex), node('Label', FILL, text(name, 30, { align: 'center' })));
}

function message(name: string, top: number, mine: boolean): NodeSpec {
  const label = node(
    'Label',
    { width: 400, height: 46 },
    text('Message', 28, { fit: 'wrap' }),
    margins(20, 12),
  );
  const side = mine ? { right: 0 } : { left: 0 };
  const bubble = node(
    'Bubble',
    { ...side, width: 440 },
    rounded(mine ? HUE.blue : INK.raised),
    stack({}),
    label,
  );
  return node(
    name,
    { top, width: 576, height: 70 },
    stack({ _align: mine ? 2 : 0, _autoWidth: false }),
    bubble,
  );
}

const back = rounded(INK.night);

/** The prefabs behind the editor's Create commands. */
export const DROP_INS = [
  list(
    'VerticalList',
    TALL,
    { ...LIST, _itemSize: 100 },
    [template('Row', { top: 12, width: 576, height: 100 })],
    back,
  ),
  list(
    'HorizontalList',
    { width: 600, height: 224 },
    { ...LIST, _direction: 1, _itemSize: 160 },
    [template('Card', { left: 12, width: 160, height: 200 })],
    back,
  ),
  list(
    'Grid',
    TALL,
    { ...LIST, _lanes: 4, _itemSize: 135 },
    [template('Cell', { left: 12, top: 12, width: 135, height: 135 })],
    back,
  ),
  list(
    'Chat',
    TALL,
    { ...LIST, _itemSize: 70, _measure: true, _stickToEnd: true },
    [message('Theirs', 12, false), message('Mine', 94, true)],
    back,
  ),
  list(
    'Pager',
    { width: 600, height: 320 },
    { _direction: 1, _itemSize: 600 },
    [template('Page', {})],
    part('GlidePager', { fillViewport: true }),
    dots({ bottom: 16, left: 0, right: 0, height: 20, widget: true }, 'Pager'),
  ),
  settingsRow('SettingsRow', 'Setting', toggle('Toggle', true)),
  dialog(
    'Popup',
    'Title',
    'A message of any length. The popup grows to fit it.',
    dialogButton('Cancel', INK.panel),
    dialogButton('OK', HUE.blue),
  ),
];

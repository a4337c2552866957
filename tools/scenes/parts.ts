import { join } from 'node:path';
import { SAMPLES } from '../paths';
import { assetUuid } from './asset-ids';
import { classId } from './serialize';
import { node, part, ref } from './spec';
import type { Box, Content, Fields, NodeSpec, Part } from './spec';

export const INK = {
  night: '#14172e',
  panel: '#272c56',
  raised: '#39407a',
  text: '#f4f6ff',
  muted: '#a3abdc',
};
export const HUE = { gold: '#ffc53d', green: '#36d18f', pink: '#ff5c8a', blue: '#4d9bff', violet: '#9b6bff' };
export const FILL: Box = { left: 0, right: 0, top: 0, bottom: 0, widget: true };

// The editor's own sprites: default_sprite_splash and default_radio_button_off, which slices into a round panel.
const SQUARE = { __uuid__: '7d8f9b89-4fd1-4c9f-a3ab-38ec7cded7ca@f9941', __expectedType__: 'cc.SpriteFrame' };
export const DISC = {
  __uuid__: 'f12a23c4-b924-4322-a260-3d982428f1e8@f9941',
  __expectedType__: 'cc.SpriteFrame',
};

export function color(hex: string): Fields {
  const [r, g, b, a = 255] = hex.match(/\w\w/g)!.map((pair) => parseInt(pair, 16));
  return { __type__: 'cc.Color', r, g, b, a };
}

export function sampleAsset(path: string, type = 'cc.Prefab'): Fields {
  return { __uuid__: assetUuid(join(SAMPLES, path)), __expectedType__: type };
}

export const flat = (hex: string): Part =>
  part('cc.Sprite', { _color: color(hex), _spriteFrame: SQUARE, _sizeMode: 0 });

export const rounded = (hex: string): Part =>
  part('cc.Sprite', { _color: color(hex), _spriteFrame: DISC, _type: 1, _sizeMode: 0 });

interface TextStyle {
  ink?: string;
  bold?: boolean;
  align?: 'left' | 'center' | 'right';
  /** `wrap` keeps the width and finds the height. */
  fit?: 'clamp' | 'wrap';
  /** Cache mode CHAR: such labels share a texture, and so a draw call. They cannot be bold. */
  cached?: boolean;
}

export function text(string: string, size: number, style: TextStyle = {}): Part {
  const { ink = INK.text, bold = false, align = 'left', fit = 'clamp' } = style;
  return part('cc.Label', {
    _color: color(ink),
    _string: string,
    _horizontalAlign: ['left', 'center', 'right'].indexOf(align),
    _verticalAlign: 1,
    _actualFontSize: size,
    _fontSize: size,
    _lineHeight: Math.round(size * 1.3),
    _overflow: fit === 'wrap' ? 3 : 1,
    _enableWrapText: fit === 'wrap',
    _isBold: bold,
    _cacheMode: style.cached ? 2 : 0,
  });
}

/** A rounded panel with a centred text, on a child called `<name>Label`. */
export function badge(
  name: string,
  box: Box,
  hex: string,
  label: string,
  size: number,
  ink = INK.text,
): NodeSpec {
  const caption = node(`${name}Label`, {}, text(label, size, { ink, bold: true, align: 'center' }));
  return node(name, box, rounded(hex), caption);
}

/** An inspector event that calls `method` of the component `type` on the node `target`. */
export function handler(target: string, type: string, method: string, customEventData = ''): Fields[] {
  const call = { component: '', _componentId: classId(type), handler: method, customEventData };
  return [{ __type__: 'cc.ClickEvent', target: ref(target), ...call }];
}

export function button(face: NodeSpec, clickEvents: Fields[] = []): NodeSpec {
  face.parts.push(
    part('cc.Button', { clickEvents, _transition: 3, _zoomScale: 0.94, _target: ref(face.name) }),
  );
  return face;
}

/** A cc.Layout that is as high as its children. */
export const column = (_paddingTop: number, _spacingY: number, _paddingBottom: number): Part =>
  part('cc.Layout', { _layoutType: 2, _resizeMode: 1, _paddingTop, _spacingY, _paddingBottom });

/** A GlideList with its view, content and, if it runs down, a scroll bar. `templates` become its row nodes. */
export function list(
  name: string,
  box: Box,
  settings: Fields,
  templates: NodeSpec[],
  ...more: Content[]
): NodeSpec {
  const vertical = !settings._direction;
  const _content = ref('content');
  const _verticalScrollBar = vertical ? ref('scrollBar', 'cc.ScrollBar') : null;
  const scrollBar = node(
    'scrollBar',
    { right: 4, top: 0, bottom: 0, width: 6, widget: true },
    part('cc.ScrollBar', {
      _scrollView: ref(name, 'GlideScrollView'),
      _handle: ref('bar', 'cc.Sprite'),
      _direction: 1,
      _enableAutoHide: true,
    }),
    node('bar', { top: 0, height: 80, anchorX: 0, anchorY: 0 }, flat('#7d86c4')),
  );
  return node(
    name,
    box,
    part('GlideScrollView', {
      bounceDuration: 0.4,
      horizontal: !vertical,
      vertical,
      _content,
      _verticalScrollBar,
    }),
    part('GlideList', { templateNodes: templates.map((template) => ref(template.name)), ...settings }),
    node(
      'view',
      FILL,
      part('cc.Mask'),
      part('cc.Graphics', { _fillColor: color('#ffffff00') }),
      node('content', { anchorX: 0, anchorY: 1 }, ...templates),
    ),
    ...(vertical ? [scrollBar] : []),
    ...more,
  );
}

export const stack = (fields: Fields): Part => part('GlideStack', fields);

/** The margins of a child of a stack or a row. */
export const margins = (x: number, _marginTop: number, _marginBottom = _marginTop): Part =>
  part('GlideItem', { _marginLeft: x, _marginRight: x, _marginTop, _marginBottom });

export function toggle(name: string, _isChecked: boolean): NodeSpec {
  const knob = (box: Box, hex: string): NodeSpec =>
    node('Knob', { width: 36, height: 36, ...box }, rounded(hex));
  const on = node('On', { active: _isChecked }, rounded(HUE.green), knob({ right: 8 }, '#ffffff'));
  const control = part('cc.Toggle', { _isChecked, _checkMark: ref('On', 'cc.Sprite') });
  return node(
    name,
    { right: 28, width: 96, height: 52 },
    rounded(INK.night),
    control,
    knob({ left: 8 }, INK.muted),
    on,
  );
}

export function settingsRow(name: string, label: string, control: NodeSpec): NodeSpec {
  control.parts.push(margins(28, 0));
  const caption = node('Label', { left: 28, width: 360, height: 96 }, text(label, 30), margins(28, 0));
  return node(name, { width: 664, height: 96 }, rounded(INK.panel), part('GlideRow'), caption, control);
}

export function dialog(name: string, title: string, message: string, ...buttons: NodeSpec[]): NodeSpec {
  return node(
    name,
    { width: 580, height: 340 },
    rounded(INK.raised),
    stack({ _align: 1, _autoWidth: false }),
    node(
      'Title',
      { top: 36, width: 500, height: 56 },
      text(title, 38, { bold: true, align: 'center' }),
      margins(0, 36, 12),
    ),
    node(
      'Message',
      { top: 104, width: 500, height: 80 },
      text(message, 28, { align: 'center', fit: 'wrap' }),
    ),
    node(
      'Buttons',
      { bottom: 36, width: 504, height: 84 },
      stack({ _direction: 1, _spacing: 24 }),
      margins(0, 32, 36),
      ...buttons,
    ),
  );
}

export const dialogButton = (label: string, hex: string, clickEvents?: Fields[]): NodeSpec =>
  button(badge(label, { width: 240, height: 84 }, hex, label, 30), clickEvents);

export const dots = (box: Box, pager: string): NodeSpec =>
  node(
    'Dots',
    box,
    part('GlidePageIndicator', { pager: ref(pager, 'GlidePager'), spriteFrame: DISC, dotSize: 16 }),
  );

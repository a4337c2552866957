import { badge, button, color, FILL, flat, handler, INK, rounded, text } from '../parts';
import { UI_LAYER } from '../serialize';
import { node, part, ref } from '../spec';
import type { Box, Content, Fields, NodeSpec, Part } from '../spec';

export interface Sample {
  /** The name of the scene and, in lower case, of its folder. */
  name: string;
  canvas: NodeSpec;
  prefabs?: NodeSpec[];
}

export const HEADER = 130;
export const LIST = { _gap: 12, _paddingStart: 16, _paddingEnd: 24, _paddingCross: 24 };

export const below = (top: number, bottom = 0): Box => ({ ...FILL, top, bottom });
export const strip = (top: number, height: number, side = 0): Box => ({
  left: side,
  right: side,
  top,
  height,
  widget: true,
});

/** References to the components of class `type` on the nodes named like the fields, capitalised. */
export function wire(type: string, ...fields: string[]): Fields {
  return Object.fromEntries(
    fields.map((field) => [field, ref(field[0].toUpperCase() + field.slice(1), type)]),
  );
}

export const card = (type = 'SampleCard', more: Fields = {}): Part =>
  part(type, { ...wire('cc.Sprite', 'face'), ...wire('cc.Label', 'icon', 'title', 'detail'), ...more });

export const emoji = (name: string, box: Box, glyph: string, size: number): NodeSpec =>
  node(name, box, text(glyph, size, { align: 'center', ink: '#ffffff' }));

export const face = (box: Box, size: number): NodeSpec =>
  node(
    'Face',
    { width: size, height: size, ...box },
    rounded(INK.raised),
    emoji('Icon', {}, '🎁', Math.round(size * 0.6)),
  );

/** An icon with a title and a detail beside it, in a panel of the given height. */
export function cardContents(height: number, titleSize: number, iconSize = height - 32): Content[] {
  const line = { left: iconSize + 16 + titleSize * 0.75, right: 16, height: titleSize * 1.5 };
  return [
    rounded(INK.panel),
    card(),
    face({ left: 16 }, iconSize),
    node('Title', { ...line, y: -titleSize * 0.625 }, text('Title', titleSize, { bold: true })),
    node('Detail', { ...line, y: titleSize * 0.625 }, text('Detail', titleSize * 0.75, { ink: INK.muted })),
  ];
}

export const backButton = (name: string, box: Box, size: number): NodeSpec =>
  button(badge(name, box, INK.raised, '‹', size), handler('Canvas', 'SceneLink', 'open', 'Menu'));

/** The top right stays clear, for WeChat's capsule. */
export function header(title: string): NodeSpec {
  return node(
    'Header',
    strip(0, HEADER),
    flat('#1d2142'),
    backButton('Back', { left: 24, y: 6, width: 72, height: 72 }, 52),
    node('Heading', { left: 120, y: 6, width: 380, height: 60 }, text(title, 40, { bold: true })),
  );
}

export const safeArea = (fields: Fields = {}): Part[] => [
  part('GlideAnchor', { _anchorX: 3, _anchorY: 3 }),
  part('GlideSafeArea', fields),
];

/** Components go on the Canvas, and nodes within the safe area. */
export function canvas(...contents: Content[]): NodeSpec {
  const lens = {
    _projection: 0,
    _orthoHeight: 640,
    _near: 0,
    _far: 2000,
    _clearFlags: 7,
    _visibility: UI_LAYER,
  };
  return node(
    'Canvas',
    { ...FILL, width: 720, height: 1280 },
    part('cc.Canvas', { _cameraComponent: ref('Camera', 'cc.Camera') }),
    part('SceneLink'),
    ...contents.filter((content) => 'type' in content),
    node('Camera', {}, part('cc.Camera', { ...lens, _color: color(INK.night) })),
    node('Screen', FILL, ...safeArea(), ...contents.filter((content) => 'name' in content)),
  );
}

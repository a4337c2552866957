import { describe, expect, it } from 'vitest';
import en from '../../extensions/glide-ui/i18n/en.js';
import zh from '../../extensions/glide-ui/i18n/zh.js';
import { loadComponents } from './declared-components';
import { lookUp } from './editor-mock';

const { components, kit } = await loadComponents();
const inMenu = components.filter(({ menu }) => menu && !menu.startsWith('hidden:'));
const settings = components.flatMap((component) =>
  component.properties
    .filter(({ name, options }) => !name.startsWith('_') && options.visible !== false)
    .map((property) => ({ ...property, component, id: `${component.name}.${property.name}` })),
);
type Setting = (typeof settings)[number];

const failing = (passes: (setting: Setting) => unknown, among = settings) =>
  among.filter((setting) => !passes(setting)).map(({ id }) => id);
const defaultOf = ({ component, name }: Setting) => new component.type()[name];
const textOf = (texts: object, reference = '') => lookUp(texts, reference.replace(/^i18n:/, ''));

function entries(texts: object, prefix = ''): [string, string][] {
  return Object.entries(texts).flatMap(([key, value]) =>
    typeof value === 'string'
      ? [[prefix + key, value] as [string, string]]
      : entries(value, `${prefix}${key}.`),
  );
}

describe('components', () => {
  it('are in the Glide UI menu exactly if they are public', () => {
    const exported = components.filter(({ name }) => name in kit);
    expect(inMenu.map(({ name }) => name)).toEqual(exported.map(({ name }) => name));
    expect(inMenu.filter(({ menu }) => !menu!.startsWith('Glide UI/'))).toEqual([]);
    expect(new Set(inMenu.map(({ menu }) => menu)).size).toBe(inMenu.length);
  });

  it.each([
    ['en', en],
    ['zh', zh],
  ])('have a help link in %s', (language, texts) => {
    const manual = `https://docs.cocos.com/creator/3.8/manual/${language}/`;
    expect(
      inMenu.filter(({ help }) => !textOf(texts, help).startsWith(manual)).map(({ name }) => name),
    ).toEqual([]);
  });

  it('have an array of handlers for each event', () => {
    for (const { type, name } of inMenu.filter(({ type }) => Object.hasOwn(type, 'EventType'))) {
      const handlers = settings.filter(
        ({ component, options }) =>
          new type() instanceof component.type && options.type?.[0]?.engineName === 'EventHandler',
      );
      expect(handlers.length, name).toBe(Object.keys(type.EventType).length);
    }
  });
});

describe('settings', () => {
  const numbers = settings.filter((setting) => typeof defaultOf(setting) === 'number');
  const amounts = numbers.filter(({ options }) => typeof options.type !== 'object');

  it('have their own tooltip, in both languages', () => {
    const keyOf = ({ component, name }: Setting) =>
      `glide-ui.${component.name.replace(/^Glide(.)|Settings$/g, (_, initial = '') => initial.toLowerCase())}.${name}`;
    expect(failing((setting) => setting.options.tooltip === `i18n:${keyOf(setting)}`)).toEqual([]);
    expect(failing(({ options }) => textOf(en, options.tooltip) && textOf(zh, options.tooltip))).toEqual([]);
  });

  it('have a default, within their range', () => {
    expect(failing((setting) => defaultOf(setting) !== undefined)).toEqual([]);
    const isInRange = (setting: Setting) => {
      const { range = [], min = range[0] ?? -Infinity, max = range[1] ?? Infinity } = setting.options;
      return min <= defaultOf(setting) && defaultOf(setting) <= max;
    };
    expect(failing(isInRange, amounts)).toEqual([]);
  });

  it('have a lower limit, unless they may be negative', () => {
    const signed = /\.(offset[XY]|margin\w+|spacing|layer)$/;
    expect(
      failing(({ id, options }) => 'min' in options || options.range || signed.test(id), amounts),
    ).toEqual([]);
  });

  it('have a unit, unless they are counts or ratios', () => {
    const bare = /\.(lanes|maxDots|layer|overscan|grow|minShare|liftScale)$/;
    expect(failing(({ id, options }) => options.unit || bare.test(id), amounts)).toEqual([]);
  });

  it('are grouped where a component has many', () => {
    for (const { name, type } of inMenu) {
      const loose = settings.filter(
        ({ component, options }) => new type() instanceof component.type && !options.group,
      );
      expect(loose.length, name).toBeLessThan(10);
    }
  });

  it.each([
    ['GlideList', 'masonry', { _lanes: 1 }, { _lanes: 2 }],
    ['GlideList', 'laneGap', { _lanes: 1 }, { _lanes: 0 }],
    ['GlideAnchor', 'offsetX', { _anchorX: 3 }, { _anchorX: 2 }],
    ['GlideAnchor', 'offsetY', { _anchorY: 3 }, { _anchorY: 0 }],
    ['GlideLayer', 'layer', { _inherits: true }, { _inherits: false }],
  ])('%s shows %s only when it applies', (owner, property, hiddenWith, shownWith) => {
    const component = new kit[owner]();
    const { visible } = settings.find(
      ({ name, component: { type } }) => name === property && component instanceof type,
    )!.options;
    expect(visible.call(Object.assign(component, hiddenWith))).toBe(false);
    expect(visible.call(Object.assign(component, shownWith))).toBe(true);
  });
});

describe('texts', () => {
  it('have the same keys and placeholders in both languages', () => {
    const shape = (texts: object) => entries(texts).map(([key, text]) => [key, text.match(/{\w+}/g)]);
    expect(shape(zh)).toEqual(shape(en));
  });

  it('are translated', () => {
    const withoutChinese = entries(zh).filter(
      ([key, text]) => !key.startsWith('help.') && !/\p{sc=Han}/u.test(text),
    );
    expect(withoutChinese).toEqual([['title', 'Glide UI']]);
  });

  it('include no tooltip that nothing uses', () => {
    const used = settings.map(({ options }) => options.tooltip);
    const tooltips = entries(en).filter(([key]) => /^(?!help|menu|problem)\w+\./.test(key));
    expect(tooltips.filter(([key]) => !used.includes(`i18n:glide-ui.${key}`))).toEqual([]);
  });
});

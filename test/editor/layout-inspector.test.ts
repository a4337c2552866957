import { expect, it } from 'vitest';
import { loadComponents } from './declared-components';

const { components, kit } = await loadComponents();
const propertiesOf = (owner) => components.find(({ name }) => name === owner).properties;

it("shows GlideBox's groups as sections, like the list's", () => {
  const groups = propertiesOf('GlideBox').flatMap(({ options }) => options.group ?? []);
  expect(new Set(groups.map(({ style }) => style))).toEqual(new Set(['section']));
});

it.each([
  ['GlideStack', ['grow']],
  ['GlideRow', ['slot']],
  ['GlideContainer', ['grow', 'slot']],
])('shows for a GlideItem under a %s: %j', (container, expected) => {
  const item = { node: { parent: { getComponent: (type) => (type === kit[container] ? {} : null) } } };
  const shown = propertiesOf('GlideItem').filter(({ options }) => options.visible?.call(item));
  expect(shown.map(({ name }) => name)).toEqual(expected);
});

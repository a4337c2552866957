import type { LayoutFile } from '../../../core/layout/index';

/** A seeded source of numbers from 0 up to 1. */
export function seeded(seed: number) {
  let state = (seed * 7919 + 1) % 2147483647;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

/** A valid layout file that mixes every feature, with its nodes in no particular order. */
export function randomLayout(seed: number, count = 30): LayoutFile {
  const random = seeded(seed);
  const int = (min, max) => min + Math.floor(random() * (max - min + 1));
  const pick = (...choices) => choices[int(0, choices.length - 1)];
  const sometimes = (chance, fields) => (random() < chance ? fields : {});
  const nodes = [];
  for (let i = 0; i < count; i++) {
    const open = nodes.filter((n) => n.type !== 'row' || nodes.filter((c) => c.parent === n.id).length < 2);
    const parent = random() < 0.2 ? undefined : pick(...open);
    const flows = parent !== undefined && parent.type !== 'free';
    const floating = flows && random() < 0.15;
    const type = pick('free', 'free', 'stack', 'stack', 'row');
    nodes.push({
      id: `n${i}`,
      parent: parent?.id ?? null,
      type,
      ...sometimes(type === 'free' ? 0.95 : 0.5, { w: int(15, 201) }),
      ...sometimes(type === 'free' ? 0.95 : 0.5, { h: int(15, 201) }),
      ...(floating ? { floating } : {}),
      ...sometimes(flows && !floating ? 0 : 1, {
        anchorX: pick('left', 'center', 'right', 'stretch'),
        anchorY: pick('top', 'middle', 'bottom', 'stretch'),
        offsetX: int(-15, 40),
        offsetY: int(-15, 40),
      }),
      ...sometimes(0.3, { marginX: int(0, 9), marginY: int(0, 9) }),
      ...sometimes(0.2, { marginLeft: int(-4, 20), marginBottom: int(0, 20) }),
      ...sometimes(0.1, { minW: int(20, 90), maxH: int(20, 150) }),
      ...sometimes(parent?.type === 'stack' && !floating ? 0.3 : 0, { grow: int(1, 3) }),
      ...sometimes(type === 'stack' ? 1 : 0, {
        direction: pick('vertical', 'horizontal'),
        reversed: random() < 0.25,
        spacing: int(0, 7),
        align: pick('start', 'center', 'end', 'stretch'),
      }),
      ...sometimes(type === 'row' ? 0.5 : 0, { labelWidth: int(0, 60), controlLimit: int(30, 120) }),
      ...sometimes(0.2, { overflow: pick('hidden', 'scroll') }),
      ...sometimes(0.05, { visible: false }),
      ...sometimes(0.4, { layer: int(-1, 4) }),
    });
  }
  const shuffled = nodes.map((node) => ({ node, key: random() })).sort((a, b) => a.key - b.key);
  return {
    version: 1,
    designWidth: 375,
    designHeight: 667,
    nodes: seed % 2 ? nodes : shuffled.map((e) => e.node),
  };
}

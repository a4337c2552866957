import { UITransform } from 'cc';
import * as kit from 'db://glide-ui/layout/index';
import { homeParent } from 'db://glide-ui/layout/glide-seat';
import { expect, it } from 'vitest';
import { solveLayout } from '../../../core/layout/index';
import { randomLayout, seeded } from '../../core/layout/random-layout';
import { stage } from '../../harness/stage';
import { at, inDrawOrder } from './helpers';

const { GlideLayer, GlideLayout } = kit;

it.each([1, 2, 3, 4, 5, 6])('agrees with the core after random edits, seed %i', (seed) => {
  const random = seeded(seed);
  const pick = (choices) => choices[Math.floor(random() * choices.length)];
  const file = randomLayout(seed, 25);
  file.nodes.forEach((node) => node.overflow === 'scroll' && (node.overflow = 'hidden'));
  const layout = GlideLayout.create(file, stage.root);
  const nodes = file.nodes.map(({ id }) => layout.nodeOf(id));
  const within = (node, other) => node !== null && (node === other || within(homeParent(node), other));
  const boxOf = (node) => node.getComponent(kit.GlideItem) ?? node.getComponent(kit.GlideAnchor);
  const edits = [
    (node) => (boxOf(node).height = pick([20, 55, 90])),
    (node) => (boxOf(node).marginLeft = pick([0, 7])),
    (node) => (node.active = !node.active || random() < 0.5),
    (node) => (node.getComponent(GlideLayer).layer = pick([-1, 0, 1, 2])),
    (node) => node.getComponent(UITransform).setAnchorPoint(pick([0, 0.5, 1]), pick([0, 0.5, 1])),
    (node) => {
      const fits = (other) => !within(other, node) && !other.getComponent(kit.GlideRow);
      const holders = nodes.filter(
        (other) => fits(other) && (node.getComponent(kit.GlideAnchor) || other.getComponent(kit.GlideStack)),
      );
      if (holders.length > 0) node.parent = pick(holders);
    },
  ];
  for (let round = 0; round < 30; round++) {
    do pick(edits)(pick(nodes));
    while (random() < 0.6);
    stage.tick();
    const solved = solveLayout(layout.exportFile(), stage);
    const shown = solved.drawOrder;
    const rectOf = (id) => Object.values(solved.rectOf(id)).join();
    expect(shown.map((id) => `${round} ${id} ${at(layout.nodeOf(id))}`)).toEqual(
      shown.map((id) => `${round} ${id} ${rectOf(id)}`),
    );
    const drawn = inDrawOrder().filter((node) => node.activeInHierarchy && nodes.includes(node));
    const layerOf = (node) => {
      const l = node.getComponent(GlideLayer);
      return !l ? 0 : l.inherits ? layerOf(homeParent(node)) : l.layer;
    };
    const layers = drawn.map(layerOf);
    expect([drawn.length, layers]).toEqual([shown.length, layers.slice().sort((a, b) => a - b)]);
  }
});

import { describe, expect, it } from 'vitest';
import { parseLayout, solveLayout } from '../../../core/layout/index';
import { element, text } from './helpers';
import { randomLayout, seeded } from './random-layout';

function watchedTree() {
  const arranged = [];
  const watched = (name, style, ...children) =>
    Object.assign(element(style, ...children), { onArranged: () => arranged.push(name) });
  const leaf = watched('leaf', { w: 10, h: 10 });
  const other = watched('other', { type: 'stack' }, watched('otherLeaf', { w: 10, h: 10 }));
  const root = watched('root', { type: 'stack' }, watched('branch', { type: 'stack' }, leaf), other);
  root.layout();
  arranged.length = 0;
  return { root, leaf, other, arranged };
}

describe('lazy layout', () => {
  it('does no work when clean, after a colour, or after a setting that did not change', () => {
    const { root, leaf, arranged } = watchedTree();
    leaf.set({ background: '#ff0000', w: 10 });
    expect(root.dirty).toBe(false);
    root.layout();
    expect(arranged).toEqual([]);
  });

  it('visits only the path to a change', () => {
    const { root, leaf, other, arranged } = watchedTree();
    leaf.set({ h: 30 });
    expect([leaf.dirty, leaf.parent.dirty, root.dirty, other.dirty]).toEqual([true, true, true, false]);
    root.layout();
    expect(arranged).toEqual(['leaf', 'branch', 'root']);
    expect([other.children[0].y, other.children[0].rect.y, root.dirty]).toEqual([0, 30, false]);
  });

  it('keeps a change made during a layout for the next', () => {
    const { root, leaf, other } = watchedTree();
    leaf.onArranged = () => other.children[0].set({ h: 70 });
    leaf.invalidate();
    root.layout();
    root.layout();
    expect(root.h).toBe(80);
  });

  it('equals a fresh layout after random edits', () => {
    for (let seed = 1; seed <= 100; seed++) {
      const file = randomLayout(seed);
      const live = solveLayout(parseLayout(file));
      const random = seeded(seed);
      for (let edit = 0; edit < 5; edit++) {
        const node = file.nodes[Math.floor(random() * file.nodes.length)];
        const patch = { w: Math.floor(random() * 90), marginTop: edit, visible: random() < 0.8 };
        Object.assign(node, patch);
        live.element(node.id).set(patch);
        const fresh = solveLayout(parseLayout(file));
        const rects = (solved) => file.nodes.map(({ id }) => text(solved.rectOf(id)));
        expect(rects(live)).toEqual(rects(fresh));
        expect(rects(live).join()).toMatch(/^[-\d,]+$/);
      }
    }
  });
});

describe('editing the tree', () => {
  it('pushes later children along for a change in one, without measuring or visiting the earlier', () => {
    const leaves = [0, 1, 2].map(() => element({}));
    leaves.forEach((leaf) => leaf.setContentSize(10, 10));
    const stack = element({ type: 'stack', spacing: 2 }, ...leaves);
    stack.layout();
    leaves[1].setContentSize(12, 15);
    Object.defineProperty(leaves[0], 'spans', { get: () => expect.unreachable() });
    stack.layout();
    expect([stack, leaves[1], leaves[2]].map(({ rect }) => text(rect))).toEqual([
      '0,0,12,39',
      '0,12,12,15',
      '0,29,10,10',
    ]);
  });

  it.each([1, 2, 3, 4, 5, 6, 7, 8])(
    'equals a fresh layout as the content of nested stacks changes, seed %i',
    (seed) => {
      const random = seeded(seed);
      const pick = (...choices) => choices[Math.floor(random() * choices.length)];
      const leaves = [];
      const grow = (depth) => {
        const box = { margin: pick(0, 0, 3, -2), maxH: pick(0, 0, 0, 60), grow: random() < 0.05 ? 1 : 0 };
        if (depth === 0) return leaves[leaves.push(element(box)) - 1];
        const style = {
          type: 'stack',
          direction: pick('vertical', 'horizontal'),
          align: pick('start', 'center', 'end', 'stretch'),
          overflow: pick('visible', 'scroll'),
          spacing: pick(0, 4, -9),
          w: pick(0, 0, 90),
        };
        return element({ ...box, ...style }, ...[0, 1, 2].map(() => grow(depth - 1)));
      };
      const copy = ({ style, spans, children }) => {
        const fresh = element(style, ...children.map(copy));
        fresh.setContentSize(spans.x.own, spans.y.own);
        return fresh;
      };
      const all = (at) => [text(at.rect), at.spans.x.extent, at.spans.y.extent, ...at.children.flatMap(all)];
      const root = grow(3);
      for (let edit = 0; edit < 150; edit++) {
        do pick(...leaves).setContentSize(pick(0, 10, 25, 41), pick(0, 10, 25, 41));
        while (random() < 0.3);
        if (random() < 0.1) pick(...leaves).set({ marginTop: pick(0, 7), visible: random() < 0.8 });
        const fresh = copy(root);
        [root, fresh].forEach((tree) => tree.layout());
        expect(all(root).join()).toBe(all(fresh).join());
      }
    },
  );

  it('inserts, moves and removes children', () => {
    const [a, b] = [element({ h: 1 }), element({ h: 2 })];
    const first = element({ type: 'stack' }, a);
    const second = element({ type: 'stack' });
    first.add(b, 0);
    expect(first.children).toEqual([b, a]);
    second.add(a);
    first.layout();
    expect([first.h, a.parent === second]).toEqual([2, true]);
  });

  it('refuses bad input and changes nothing', () => {
    const child = element({ w: 5 });
    const root = element({}, child);
    expect(() => child.set({ w: 9, h: NaN })).toThrow('h must be a number, 0 or more, or "auto", but is NaN');
    expect(() => child.set({ width: 9 } as object)).toThrow('"width" is not a layout setting');
    expect(() => child.add(root)).toThrow('inside itself');
    expect(() => child.layout()).toThrow('root');
    expect([child.style.w, root.parent]).toEqual([5, null]);
  });
});

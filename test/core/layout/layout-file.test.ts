import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { GlideError } from '../../../core/errors';
import {
  formatLayout,
  LAYOUT_LIMITS,
  nodeFromStyle,
  parseLayout,
  solveLayout,
  styleOfNode,
} from '../../../core/layout/index';
import { FILE_RULES, NODE_RULES } from '../../../core/layout/parse-layout';
import { text } from './helpers';
import { randomLayout } from './random-layout';

const hud = readFileSync('assets/layouts/hud.json', 'utf8');
const chain = (length) => Array.from({ length }, (_, i) => ({ id: `n${i}`, parent: i ? `n${i - 1}` : null }));

describe('reading', () => {
  it.each([
    ['a byte-order mark', `\uFEFF${hud}`],
    ['CRLF', hud.replace(/\n/g, '\r\n')],
    ['any letter case', hud.replace(/"stretch"/g, '"Stretch"').replace(/"middle"/g, '"MIDDLE"')],
    ['whole numbers with a decimal point', hud.replace('"h": 56', '"h": 56.0')],
  ])('takes %s like the clean file', (_, variant) => expect(parseLayout(variant)).toEqual(JSON.parse(hud)));

  it('takes nodes in any order, and defaults for what is omitted', () => {
    const file = JSON.parse(hud);
    file.nodes.reverse();
    expect(text(solveLayout(parseLayout(file)).rectOf('title'))).toBe('107,16,160,24');
    const bare = solveLayout(parseLayout('{"nodes":[{"id":"__proto__","anchorX":"stretch"}]}'));
    expect(text(bare.rectOf('__proto__'))).toBe('0,0,375,0');
  });

  it.each([
    [
      [{ id: 'top' }, { id: 'a', parent: 'tpo' }],
      'node "a", field "parent": there is no node "tpo". Did you mean "top"?',
    ],
    [
      [{ id: 'a', anchorX: 'top' }],
      'node "a", field "anchorX": must be one of "left", "center", "right", "stretch"',
    ],
    [
      [
        { id: 'a', parent: 'b' },
        { id: 'b', parent: 'a' },
      ],
      'node "a", field "parent": makes a cycle: "a" in "b" in "a"',
    ],
    [[{ id: 'a', parent: 'a' }], 'makes a cycle: "a" in "a"'],
    [[{ id: 'a' }, { id: 'a' }], 'node "a", field "id": is repeated, in nodes[0] and nodes[1]'],
    [[{ id: 'a', w: 1.5 }], 'node "a", field "w": must be a whole number of pixels, but is 1.5'],
    [[{ id: 'a', w: '10' }], 'node "a", field "w": must be a number, 0 or more, or "auto", but is "10"'],
    [[{ id: 'a', h: 1e9 }], 'field "h": must be within 1000000 pixels'],
    [[{ id: 'a', ofsetX: 1 }], 'node "a", field "ofsetX": there is no such field. Did you mean "offsetX"?'],
    [[{ id: 'a', width: 1 }], 'Did you mean "w"?'],
    [[{ id: 'a', minHeight: 1 }], 'Did you mean "minH"?'],
    [[{ id: 'a', children: [] }], 'Did you mean "parent"?'],
    [[{ w: 1 }], 'nodes[0], field "id": must be text that is not empty, but is missing'],
    [[{ id: 'a', spacing: 4 }], 'field "spacing": applies only with "type": "stack"'],
    [
      [
        { id: 's', type: 'stack' },
        { id: 'a', parent: 's', offsetX: 4 },
      ],
      'applies only with "floating": true',
    ],
    [[{ id: 'r', type: 'row' }, ...['a', 'b', 'c'].map((id) => ({ id, parent: 'r' }))], 'already has both'],
    [[{ id: 'r', type: 'row' }, ...['a', 'b'].map((id) => ({ id, parent: 'r', slot: 'left' }))], 'is taken'],
    [[7], 'field "nodes[0]": must be an object, but is 7'],
  ])('refuses %j', (nodes, message) => expect(() => parseLayout({ nodes })).toThrow(message));

  it.each([
    ['{"version":2,"themes":[]}', 'field "version": 2 is newer'],
    ['{"designwidth":1,"nodes":[]}', 'Did you mean "designWidth"?'],
    ['{"scroll":{"itemHight":1},"nodes":[]}', 'Did you mean "itemHeight"?'],
    ['{}', 'field "nodes": must be a list of nodes, but is missing'],
    ['[]', 'must hold an object, but holds a list'],
    ['', 'is empty'],
    ['{\n"nodes": [],\n}', 'not valid JSON on line 3'],
    ['{\0"\0', 'Save it as UTF-8'],
    ['{"nodes":[{"id":"\uFFFD\uFFFD\u0165"}]}', 'Save it as UTF-8'],
  ])('refuses the file %j', (source, message) => expect(() => parseLayout(source)).toThrow(message));

  it('works up to its limits and refuses past them', () => {
    expect(solveLayout(parseLayout({ nodes: chain(LAYOUT_LIMITS.depth) })).drawOrder).toHaveLength(256);
    expect(() => parseLayout({ nodes: chain(257) })).toThrow(
      'node "n256", field "parent": nests it 257 deep',
    );
    expect(() => parseLayout({ nodes: chain(50000).reverse() })).toThrow('the limit on depth is 256');
    expect(() => parseLayout({ nodes: new Array(100001) })).toThrow('has 100001 nodes; the limit is 100000');
    const nested = `{"nodes":[{"id":"a","w":${'['.repeat(100000)}${']'.repeat(100000)}}]}`;
    expect(() => parseLayout(nested)).toThrow(GlideError);
  });
});

describe('writing', () => {
  it('gives back the text of a file', () => {
    expect(JSON.parse(formatLayout(parseLayout(hud)))).toEqual(JSON.parse(hud));
  });

  it('turns a style back into a node, with and without the original', () => {
    for (const node of [1, 2, 3].flatMap((seed) => randomLayout(seed).nodes)) {
      const style = styleOfNode(node);
      expect(nodeFromStyle(node.id, node.parent, style, node)).toEqual(node);
      expect(styleOfNode(nodeFromStyle(node.id, node.parent, style))).toEqual(style);
      const edited = { ...style, marginLeft: 33, marginRight: 33, layer: null };
      expect(styleOfNode(nodeFromStyle(node.id, null, edited, node))).toEqual(edited);
    }
  });
});

describe('fuzzing', () => {
  const runs = { numRuns: Number(process.env.FUZZ_RUNS ?? 1000), seed: 1 };

  function expectLayoutOrOurError(source) {
    let file;
    try {
      file = parseLayout(source);
    } catch (error) {
      expect(error).toBeInstanceOf(GlideError);
      return;
    }
    const solved = solveLayout(file);
    const numbers = file.nodes.flatMap(({ id }) => Object.values(solved.rectOf(id)));
    expect(numbers.filter((value) => !Number.isInteger(value))).toEqual([]);
    expect(solved.drawOrder.length).toBeLessThanOrEqual(file.nodes.length);
  }

  it('survives damaged text', { timeout: 0 }, () => {
    const damage = (at, cut, insert) =>
      expectLayoutOrOurError(hud.slice(0, at) + insert + hud.slice(at + cut));
    fc.assert(fc.property(fc.nat(hud.length), fc.nat(30), fc.string({ maxLength: 4 }), damage), runs);
  });

  it('survives any value in any field', { timeout: 0 }, () => {
    const name = fc.constantFrom(...Object.keys({ ...FILE_RULES, ...NODE_RULES }), 'toString', '__proto__');
    const value = fc.oneof(
      fc.jsonValue(),
      fc.double(),
      fc.integer({ min: -9, max: 1e6 }),
      fc.constantFrom('n1', 'n2', 'stack', 'ROW', 'scroll', 'auto', 1e308, 5e-324, { toString: 1 }),
    );
    const edits = fc.array(fc.tuple(fc.nat(10), name, value), { maxLength: 3 });
    const edit = (seed, changes) => {
      const file = randomLayout(seed, 10);
      const owners = [...file.nodes, file];
      changes.forEach(([at, key, given]) =>
        Object.defineProperty(owners[at], key, { value: given, enumerable: true, configurable: true }),
      );
      expectLayoutOrOurError(JSON.stringify(file));
    };
    fc.assert(fc.property(fc.nat(9999), edits, edit), runs);
  });

  it('shares a stack among extreme weights', () => {
    const children = [1e308, 1e308, 5e-324].map((grow, i) => ({ id: `c${i}`, parent: 's', grow }));
    expectLayoutOrOurError({ nodes: [{ id: 's', type: 'stack', h: 100 }, ...children] });
  });
});

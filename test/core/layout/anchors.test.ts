import { describe, expect, it } from 'vitest';
import hud from '../../../assets/layouts/hud.json';
import { parseLayout, planRestack, solveLayout } from '../../../core/layout/index';
import { childRects, element, solve, text } from './helpers';
import { randomLayout } from './random-layout';

describe('hud.json', () => {
  const solved = solveLayout(parseLayout(hud));

  it.each([
    ['topbar', '8,0,359,56'],
    ['backBtn', '12,8,40,40'],
    ['title', '107,16,160,24'],
    ['coinBadge', '291,14,72,28'],
    ['playBtn', '87,611,200,48'],
    ['scrollView', '20,72,335,523'],
  ])('puts %s at %s', (id, rect) => expect(text(solved.rectOf(id))).toBe(rect));

  it('draws by layer and hits the top', () => {
    expect(solved.drawOrder.join(' ')).toBe(
      'root boardPanel scrollView topbar backBtn title coinBadge footerBar playBtn',
    );
    expect([solved.topmostAt(187, 635), solved.topmostAt(150, 20)]).toEqual(['playBtn', 'title']);
  });

  it('takes another size', () => {
    expect(text(solveLayout(parseLayout(hud), { width: 667, height: 375 }).rectOf('playBtn'))).toBe(
      '233,319,200,48',
    );
  });

  it('refuses an unknown id and a bad size', () => {
    expect(() => solved.rectOf('playbtn')).toThrow('no node "playbtn". Did you mean "playBtn"?');
    expect(() => solveLayout(parseLayout(hud), { width: NaN, height: 1 })).toThrow('width must be');
  });
});

describe('anchors', () => {
  it.each([
    [{ anchorX: 'left', anchorY: 'top' }, '3,5,41,21'],
    [{ anchorX: 'center', anchorY: 'middle' }, '132,94,41,21'],
    [{ anchorX: 'right', anchorY: 'bottom' }, '256,174,41,21'],
    [{ anchorX: 'stretch', anchorY: 'stretch' }, '7,7,286,186'],
    [{ anchorX: 'stretch', marginLeft: 20 }, '20,5,273,21'],
    [{ anchorX: 'stretch', marginX: 200 }, '200,5,0,21'],
    [{ anchorX: 'stretch', maxW: 101 }, '99,5,101,21'],
    [{ anchorX: 'center', w: 303 }, '1,5,303,21'],
    [{ minW: 60, maxW: 50, maxH: 10 }, '3,5,60,10'],
  ])('%j gives %s', (style, rect) => {
    const node = { id: 'a', w: 41, h: 21, offsetX: 3, offsetY: 5, margin: 7, ...style };
    expect(text(solve([node]).rectOf('a'))).toBe(rect);
  });

  it('keeps clear of insets', () => {
    const root = element(
      {},
      element({ anchorX: 'stretch', anchorY: 'stretch', margin: 1 }),
      element({ anchorX: 'right', anchorY: 'middle', w: 10, h: 10 }),
    );
    root.children.forEach((child) => child.setInsets({ left: 4, top: 44, right: 6, bottom: 34 }));
    expect(childRects(root, 100, 200)).toEqual(['5,45,88,120', '84,100,10,10']);
  });
});

describe('layers and hits', () => {
  const box = { w: 100, h: 100 };

  it('includes the left and top edges only', () => {
    const solved = solve([{ id: 'a', offsetX: 10, offsetY: 10, ...box }]);
    const points = [
      [10, 10],
      [109.9, 109.9],
      [110, 50],
      [50, 110],
      [9.9, 50],
    ];
    expect(points.map(([x, y]) => solved.topmostAt(x, y))).toEqual(['a', 'a', null, null, null]);
  });

  it("lets a deep child outrank its parent's sibling, and breaks ties in file order", () => {
    const solved = solve([
      { id: 'deep', parent: 'mid', layer: 9, ...box },
      { id: 'b', layer: 1, ...box },
      { id: 'a', layer: 1, ...box },
      { id: 'mid', parent: 'b', ...box },
      { id: 'under', parent: 'a', layer: -1, ...box },
    ]);
    expect(solved.drawOrder).toEqual(['under', 'b', 'a', 'mid', 'deep']);
    expect(solved.topmostAt(5, 5)).toBe('deep');
  });

  it.each(['hidden', 'scroll'])('cannot hit what overflow %s cuts off, whatever its layer', (overflow) => {
    const solved = solve([
      { id: 'clip', w: 50, h: 50, overflow },
      { id: 'child', parent: 'clip', layer: 5, ...box },
    ]);
    expect([solved.topmostAt(20, 20), solved.topmostAt(70, 20)]).toEqual(['child', null]);
  });

  it('hides the children of a hidden container', () => {
    const solved = solve([
      { id: 'a', visible: false },
      { id: 'b', parent: 'a', ...box },
    ]);
    expect([solved.drawOrder, solved.topmostAt(1, 1)]).toEqual([[], null]);
    solved.element('a').set({ visible: true });
    expect(solved.topmostAt(1, 1)).toBe('b');
  });

  it('explains who covers a button', () => {
    const solved = solve([
      { id: 'button', ...box },
      { id: 'veil', layer: 2, ...box },
      { id: 'sparkle', layer: 3, hittable: false, ...box },
    ]);
    expect(solved.explainHit(5, 6).text.split('\n')).toEqual([
      '(5, 6) goes to veil',
      '  sparkle: lets it through (layer 3)',
      '  veil: takes it (layer 2)',
      '  button: covered (layer 0)',
    ]);
  });
});

describe('planRestack', () => {
  const tree = { childrenOf: (e) => e.children, layerOf: (e) => e.style.layer, orderOf: (e) => e.order };

  it('moves nothing when the layers follow the tree', () => {
    expect(planRestack(solveLayout(parseLayout(hud)).root, tree)).toEqual([]);
  });

  it('turns tree order into draw order on random trees', () => {
    for (let seed = 1; seed <= 200; seed++) {
      const solved = solveLayout(parseLayout(randomLayout(seed)));
      const moves = planRestack(solved.root, tree);
      const lists = new Map();
      const childrenOf = (e) => {
        if (!lists.has(e))
          lists.set(
            e,
            e.children.filter((c) => !moves.some((move) => move.node === c)),
          );
        return lists.get(e);
      };
      moves.forEach(({ node, host, after }) =>
        childrenOf(host).splice(childrenOf(host).indexOf(after) + 1, 0, node),
      );
      const painted = (e) => childrenOf(e).flatMap((child) => [child, ...painted(child)]);
      expect(
        painted(solved.root)
          .filter((e) => e.shown)
          .map((e) => e.id),
      ).toEqual(solved.drawOrder);
    }
  });
});

import { describe, expect, it } from 'vitest';
import { childRects, element, text } from './helpers';

const leaf = (w, h, style = {}) => element({ w, h, ...style });
const stack = (style, ...children) => element({ type: 'stack', ...style }, ...children);
const row = (style, ...children) => element({ type: 'row', ...style }, ...children);

describe('stack', () => {
  it.each([
    [{}, '50,35', ['0,0,50,10', '0,15,21,20']],
    [{ direction: 'horizontal' }, '76,20', ['0,0,50,10', '55,0,21,20']],
    [{ reversed: true }, '50,35', ['0,25,50,10', '0,0,21,20']],
    [{ reversed: true, h: 100 }, '50,100', ['0,90,50,10', '0,65,21,20']],
    [{ align: 'center' }, '50,35', ['0,0,50,10', '14,15,21,20']],
    [{ align: 'end', w: 60 }, '60,35', ['10,0,50,10', '39,15,21,20']],
    [{ align: 'stretch', w: 'auto' }, '50,35', ['0,0,50,10', '0,15,50,20']],
  ])('%j is %s', (style, size, rects) => {
    const container = stack({ spacing: 5, ...style }, leaf(50, 10), leaf(21, 20));
    expect(childRects(container)).toEqual(rects);
    expect(`${container.w},${container.h}`).toBe(size);
  });

  it('counts margins, and gives hidden and floating children no room', () => {
    const container = stack(
      { spacing: 5 },
      leaf(99, 99, { visible: false }),
      leaf(10, 10, { margin: 2, marginTop: 3 }),
      leaf(4, 4, { floating: true, anchorX: 'right' }),
      leaf(10, 10),
    );
    expect(childRects(container).slice(1)).toEqual(['2,3,10,10', '10,0,4,4', '0,20,10,10']);
    expect(text(container.rect)).toBe('0,0,14,30');
  });

  it.each([
    [
      [{ grow: 1 }, { grow: 1 }, { grow: 1 }],
      [33, 34, 33],
    ],
    [
      [{ h: 10 }, { grow: 1 }, { grow: 2 }],
      [10, 30, 60],
    ],
    [
      [{ h: 20, grow: 1 }, { grow: 1 }],
      [60, 40],
    ],
    [
      [{ grow: 1, maxH: 10 }, { grow: 1 }, { grow: 1 }],
      [10, 45, 45],
    ],
    [
      [
        { grow: 1, minH: 80 },
        { grow: 1, maxH: 30 },
      ],
      [80, 20],
    ],
    [
      [{ h: 120 }, { grow: 1 }],
      [120, 0],
    ],
  ])('shares 100 among %j as %j', (styles, heights) => {
    const container = stack({ h: 100 }, ...styles.map((style) => element(style)));
    container.layout();
    expect(container.children.map((child) => child.h)).toEqual(heights);
  });

  it('gives a growing scroll stack what is left, however long its content', () => {
    const list = stack({ grow: 1, overflow: 'scroll' }, leaf(10, 5000));
    stack({}, leaf(10, 40), list).layout(100, 300);
    expect([list.h, list.scrolling.scroller.y.max]).toEqual([260, 4740]);
  });

  it('shows the first child of a reversed scroll stack', () => {
    const container = stack({ h: 50, reversed: true, overflow: 'scroll' }, leaf(10, 40), leaf(10, 40));
    expect(childRects(container)).toEqual(['0,10,10,40', '0,-30,10,40']);
  });
});

describe('row', () => {
  it.each([
    [{ w: 400 }, 100, '300,0,100,31'],
    [{ w: 400 }, 300, '140,0,260,31'],
    [{ w: 400, controlLimit: 50 }, 300, '350,0,50,31'],
    [{ w: 200 }, 300, '88,0,112,31'],
    [{ w: 200, labelWidth: 120 }, 300, '128,0,72,31'],
    [{ w: 50 }, 300, '50,0,0,31'],
    [{}, 100, '88,0,100,31'],
  ])('%j gives a control of %i the place %s', (style, width, rect) => {
    expect(childRects(row(style, leaf(80, 10), leaf(width, 31)))).toEqual(['0,10,80,10', rect]);
  });

  it('is at least 20 high, and fills named slots in any order', () => {
    const container = row({ w: 100 }, leaf(30, 10, { slot: 'right' }), leaf(20, 8, { slot: 'left' }));
    expect(childRects(container)).toEqual(['70,5,30,10', '0,6,20,8']);
    expect(container.h).toBe(20);
  });

  it('keeps the control on the right when the label is hidden', () => {
    expect(childRects(row({ w: 100 }, leaf(20, 8, { visible: false }), leaf(30, 10)))[1]).toBe('70,5,30,10');
  });
});

import { expect, it } from 'vitest';
import { charactersOf } from '../../canvas/host/text';
import { ellipsize, wrapText } from '../../canvas/index';

/** Every character that a reader sees is 10 wide. */
const ruler = {
  measureText: (text: string) => ({ width: [...new Intl.Segmenter().segment(text)].length * 10 }),
} as CanvasRenderingContext2D;

it.each(['😀', '👨‍👩‍👧‍👦', '👍🏽', '🇨🇳', '❤️', '1️⃣', 'e\u0301', '𠮷', 'น้', '名'])(
  'never cuts %s in two',
  (character) => {
    expect(charactersOf(character.repeat(3))).toEqual([character, character, character]);
    expect(ellipsize(ruler, character.repeat(9), 35)).toBe(`${character}${character}…`);
  },
);

it('leaves text that fits alone, and puts no space before the ellipsis', () => {
  expect(ellipsize(ruler, '<b>&amp;', 80)).toBe('<b>&amp;');
  expect(ellipsize(ruler, 'ab cdef', 40)).toBe('ab…');
  expect(ellipsize(ruler, 'abc', 0)).toBe('…');
});

it.each([
  ['one two three', 70, ['one two', 'three']],
  ['one two three', 60, ['one', 'two', 'three']],
  ['abcdefgh ij', 50, ['abcde', 'fgh', 'ij']],
  ['今天天气很好 ok', 40, ['今天天气', '很好', 'ok']],
  ['a\r\n\nb', 50, ['a', '', 'b']],
  ['ab', 0, ['a', 'b']],
  ['', 50, ['']],
])('wraps %j at %i', (text, width, lines) => {
  expect(wrapText(ruler, text, width)).toEqual(lines);
});

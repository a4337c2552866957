type Ruler = Pick<CanvasRenderingContext2D, 'measureText'>;

const FLAG = '[\\u{1f1e6}-\\u{1f1ff}]{2}';
/** Accents, Thai vowels and tones, keycaps, variation selectors, skin tones and tags. */
const MARK =
  '[\\u0300-\\u036f\\u0e31\\u0e34-\\u0e3a\\u0e47-\\u0e4e\\u20d0-\\u20ff\\ufe00-\\ufe0f\\u{1f3fb}-\\u{1f3ff}\\u{e0020}-\\u{e007f}]';
// eslint-disable-next-line no-misleading-character-class -- the marks are meant to match one by one.
const CHARACTER = new RegExp(`(?:${FLAG}|[^])(?:${MARK}|\\u200d[^])*`, 'gu');
const WORD_CHARACTER = /^[!-\u2dff\uac00-\ud7af]/;

/** Splits text into what a reader sees as characters. Mini-games have no Intl.Segmenter. */
export function charactersOf(text: string): string[] {
  return text.match(CHARACTER) ?? [];
}

/** How many of the first characters fit in `width` with `suffix` after them. */
function countFitting(ruler: Ruler, characters: readonly string[], suffix: string, width: number): number {
  let low = 0;
  let high = characters.length;
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (ruler.measureText(characters.slice(0, middle).join('') + suffix).width <= width) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** The text, cut between characters and ended with "…" if it is wider than `width` in the context's font. */
export function ellipsize(ruler: Ruler, text: string, width: number): string {
  if (ruler.measureText(text).width <= width) return text;
  const characters = charactersOf(text);
  const kept = characters.slice(0, countFitting(ruler, characters, '…', width)).join('');
  return `${kept.replace(/\s+$/, '')}…`;
}

/** Breaks text into lines no wider than `width`: at spaces, between Chinese characters, or in a word that is too long. */
export function wrapText(ruler: Ruler, text: string, width: number): string[] {
  const lines: string[] = [];
  text.split(/\r\n|\r|\n/).forEach((paragraph) => {
    const rest = charactersOf(paragraph);
    do {
      const fitting = Math.max(1, countFitting(ruler, rest, '', width));
      const splitsWord = (at: number): boolean =>
        at < rest.length && WORD_CHARACTER.test(rest[at - 1]) && WORD_CHARACTER.test(rest[at]);
      let end = fitting;
      while (end > 0 && splitsWord(end)) end--;
      const line = rest.splice(0, end || fitting).join('');
      lines.push(line.replace(/ +$/, ''));
      while (rest[0] === ' ') rest.shift();
    } while (rest.length > 0);
  });
  return lines;
}

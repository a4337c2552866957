import { Size } from './math';

/** The share of a line that the engine adds below the last baseline. */
const DESCENT = 0.26;

/** Wraps at spaces, or inside a word that is too long. Latin letters are half as wide as the font is high. */
export function textSize(text: string, fontSize: number, lineHeight: number, maxWidth = Infinity): Size {
  const widthOf = (part: string) => (part.replace(/[\u2e80-\uffff]/g, '..').length * fontSize) / 2;
  const lines: number[] = [];
  for (const paragraph of text.split('\n')) {
    let line = 0;
    for (const word of paragraph.split(/( )/)) {
      for (const part of widthOf(word) > maxWidth ? Array.from(word) : [word]) {
        if (line > 0 && part !== ' ' && line + widthOf(part) > maxWidth) {
          lines.push(line);
          line = 0;
        }
        line += widthOf(part);
      }
    }
    lines.push(line);
  }
  return new Size(Math.max(...lines), (lines.length + DESCENT) * lineHeight);
}

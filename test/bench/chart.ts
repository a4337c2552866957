import { duration } from './report';

/** Milliseconds by entrant, under a heading. The first entrant is ours. */
export type BarGroups = Record<string, Record<string, number>>;

const WIDTH = 720;
const LEFT = 170;
const LINE = 18;
const LONGEST = 470;

function text(x: number, y: number, content: string, attributes = ''): string {
  return `<text x="${x}" y="${y}" ${attributes}>${content}</text>`;
}

export function barChart(title: string, groups: BarGroups): string {
  const most = Math.max(...Object.values(groups).flatMap((bars) => Object.values(bars)));
  const marks = [text(12, 24, title, 'font-size="15" font-weight="bold"')];
  let y = 28;
  for (const [heading, bars] of Object.entries(groups)) {
    marks.push(text(12, (y += LINE * 1.5), heading, 'font-weight="bold"'));
    Object.entries(bars).forEach(([name, value], index) => {
      const length = Math.round((value / most) * LONGEST);
      marks.push(
        text(LEFT - 8, (y += LINE), name, 'text-anchor="end"'),
        `<rect x="${LEFT}" y="${y - 11}" width="${length}" height="14" fill="${index === 0 ? '#1f6feb' : '#aab2bd'}"/>`,
        text(LEFT + length + 6, y, duration(value)),
      );
    });
  }
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${y + LINE}" font-family="sans-serif" font-size="12" fill="#1f2328">
<rect width="100%" height="100%" fill="#fff"/>
${marks.join('\n')}
</svg>
`;
}

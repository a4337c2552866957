import { LayoutElement } from '../../../core/index';
import type { StylePatch } from '../../../core/index';
import { CanvasElement, ellipsize, fillRounded } from '../../index';
import type { CanvasStage } from '../../index';

export const COLORS = {
  page: '#141729',
  card: '#1f2440',
  raised: '#2e3560',
  accent: '#6a5af9',
  text: '#f3f4ff',
  muted: '#a3a9d1',
};

export interface TextStyle {
  size?: number;
  weight?: number;
  color?: string;
  align?: CanvasTextAlign;
}

const ruler = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;

function fontOf({ size = 15, weight = 400 }: TextStyle): string {
  return `${weight} ${size}px Inter, system-ui, sans-serif`;
}

/** A context to measure text in this style with. */
export function rulerFor(style: TextStyle): CanvasRenderingContext2D {
  ruler.font = fontOf(style);
  return ruler;
}

/** `y` is the middle of the line. */
export function paintText(
  context: CanvasRenderingContext2D,
  text: string,
  x: number,
  y: number,
  style: TextStyle = {},
): void {
  context.font = fontOf(style);
  context.fillStyle = style.color ?? COLORS.text;
  context.textAlign = style.align ?? 'left';
  context.textBaseline = 'middle';
  context.fillText(text, x, y);
}

/** One line of text that sizes itself. */
export class Label extends CanvasElement {
  private text = '';

  constructor(
    text: string,
    private readonly textStyle: TextStyle = {},
    style: StylePatch = {},
  ) {
    super(style);
    this.setText(text);
    this.paint = (context, width, height): void =>
      paintText(context, ellipsize(rulerFor(textStyle), this.text, width), 0, height / 2, textStyle);
  }

  setText(text: string): void {
    this.text = text;
    const { width } = rulerFor(this.textStyle).measureText(text);
    this.setContentSize(Math.ceil(width), Math.ceil((this.textStyle.size ?? 15) * 1.35));
    this.repaint();
  }
}

/** A stack with round corners. */
export function panel(
  color: string,
  radius: number,
  style: StylePatch,
  ...children: LayoutElement[]
): CanvasElement {
  const element = new CanvasElement({ type: 'stack', ...style }, (context, w, h) =>
    fillRounded(context, { x: 0, y: 0, w, h }, radius, color),
  );
  element.setChildren(children);
  return element;
}

export function button(
  caption: string,
  tap: () => void,
  color = COLORS.accent,
  style: StylePatch = {},
): CanvasElement {
  const label = new Label(caption, { size: 14, weight: 600 }, { marginX: 16, marginY: 10 });
  const element = panel(color, 12, { align: 'center', ...style }, label);
  element.listener = { tap };
  return element;
}

export function bubble(text: string): CanvasElement {
  const label = new Label(text, { size: 13, weight: 600, color: COLORS.page }, { marginX: 14, marginY: 9 });
  return panel(COLORS.text, 12, {}, label);
}

/** Fills the stage with a heading and `parts` below it. */
export function page(stage: CanvasStage, title: string, subtitle: string, ...parts: LayoutElement[]): void {
  const column = new LayoutElement({
    type: 'stack',
    align: 'stretch',
    anchorX: 'stretch',
    anchorY: 'stretch',
    background: COLORS.page,
  });
  column.setChildren([
    new Label(title, { size: 24, weight: 700 }, { marginX: 20, marginTop: 22 }),
    new Label(subtitle, { size: 13, color: COLORS.muted }, { marginX: 20, marginBottom: 12 }),
    ...parts,
  ]);
  stage.root.add(column);
}

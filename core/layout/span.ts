import type { LayoutStyle, StackAlign } from './style';

/** Rounds up, but not for the noise of floating point. */
export function wholePixels(length: number): number {
  return Math.max(0, Math.ceil(length - 1e-6));
}

/** One axis of an element. Layout rules are written for spans, so each serves both axes. */
export class Span {
  // Settings.
  anchor: StackAlign = 'start';
  size = 0;
  offset = 0;
  before = 0;
  after = 0;
  min = 0;
  max = Infinity;
  insetBefore = 0;
  insetAfter = 0;
  /** The length of what a host shows here, such as text. */
  own = 0;
  /** How much a host enlarges the element. `natural` and `length` are scaled; its children are not. */
  scale = 1;

  // Found by measuring.
  content = 0;
  unscaled = 0;
  /** The length that the element takes unless its parent stretches, grows or limits it. */
  natural = 0;
  /** How much the last measuring added to `natural`. */
  gain = 0;

  // Found by arranging.
  start = 0;
  length = 0;
  /** The length as the element's children see it. */
  inner = 0;
  /** How far the children reach. */
  extent = 0;
  /** The length for which the children were last arranged, or -1 once they have been measured again. */
  arranged = -1;

  /** The minimum wins over the maximum. */
  limit(length: number): number {
    const capped = length > this.max ? this.max : length;
    return capped < this.min ? this.min : capped;
  }

  measure(): void {
    const { scale } = this;
    const unscaled = (this.unscaled = this.limit(this.size || this.content));
    const natural = scale === 1 ? unscaled : wholePixels(unscaled * scale);
    this.gain = natural - this.natural;
    this.natural = natural;
    this.arranged = -1;
  }

  /** Returns whether the children see another length than before. */
  beginArranging(): boolean {
    const { length, inner } = this;
    this.arranged = length;
    return (
      inner !==
      (this.inner = length === this.natural || this.scale === 0 ? this.unscaled : length / this.scale)
    );
  }

  /** Takes a place within `room`. A stretched span that its limits hold back is centred. */
  alignIn(align: StackAlign, from: number, room: number): void {
    const span = align === 'stretch' && room < 0 ? 0 : room;
    this.length = align === 'stretch' ? this.limit(span) : this.natural;
    const slack = span - this.length;
    this.start = from + (align === 'start' ? 0 : align === 'end' ? slack : Math.floor(slack / 2));
  }

  /** The anchor solver. Margins apply to a stretched span and the offset to every other. */
  anchorIn(parentLength: number): void {
    const { anchor, insetBefore } = this;
    const room = parentLength - insetBefore - this.insetAfter;
    if (anchor === 'stretch')
      this.alignIn(anchor, insetBefore + this.before, room - this.before - this.after);
    else this.alignIn(anchor, insetBefore + (anchor === 'end' ? -this.offset : this.offset), room);
  }
}

function alignOf(anchor: LayoutStyle['anchorX'] | LayoutStyle['anchorY']): StackAlign {
  if (anchor === 'left' || anchor === 'top') return 'start';
  if (anchor === 'right' || anchor === 'bottom') return 'end';
  return anchor === 'middle' ? 'center' : anchor;
}

export function configureSpans(x: Span, y: Span, style: Readonly<LayoutStyle>): void {
  x.anchor = alignOf(style.anchorX);
  y.anchor = alignOf(style.anchorY);
  x.size = style.w;
  y.size = style.h;
  x.offset = style.offsetX;
  y.offset = style.offsetY;
  x.before = style.marginLeft;
  y.before = style.marginTop;
  x.after = style.marginRight;
  y.after = style.marginBottom;
  x.min = style.minW;
  y.min = style.minH;
  x.max = style.maxW || Infinity;
  y.max = style.maxH || Infinity;
}

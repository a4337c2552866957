import type { Arrangement } from './arrangement';
import type { LayoutElement } from './element';
import type { Span } from './span';

const MIN_HEIGHT = 20;
const GAP = 8;

/** The child in a named slot. Children that name none fill the empty slots, left first. */
function childIn(row: LayoutElement, slot: 'left' | 'right'): LayoutElement | null {
  const named = (name: string): LayoutElement[] =>
    row.children.filter((child) => !child.style.floating && child.style.slot === name);
  const behindLabel = slot === 'right' && named('left').length === 0;
  const child = named(slot)[0] ?? named('auto')[behindLabel ? 1 : 0];
  return child?.inFlow ? child : null;
}

function outerLength(span: Span | undefined): number {
  return span ? span.before + span.natural + span.after : 0;
}

/** Where the control may begin: after the label column and the gap. */
function controlEdge(row: LayoutElement, label: LayoutElement | null): number {
  const column = row.style.labelWidth || outerLength(label?.spans.x);
  return column > 0 || label ? column + GAP : 0;
}

function measure(row: LayoutElement): void {
  const label = childIn(row, 'left');
  const control = childIn(row, 'right');
  const span = control?.spans.x;
  const controlWidth = span
    ? span.before + Math.min(span.natural, row.style.controlLimit) + span.after
    : -GAP;
  row.spans.x.content = Math.max(0, controlEdge(row, label) + controlWidth);
  row.spans.y.content = Math.max(MIN_HEIGHT, outerLength(label?.spans.y), outerLength(control?.spans.y));
}

function arrange(row: LayoutElement): void {
  const label = childIn(row, 'left');
  const control = childIn(row, 'right');
  row.children.forEach((child) => {
    if (!child.inFlow) return;
    const { x, y } = child.spans;
    x.alignIn('start', x.before, row.spans.x.inner);
    y.alignIn('center', y.before, row.spans.y.inner - y.before - y.after);
  });
  if (!control) return;
  const span = control.spans.x;
  const left = row.spans.x.inner - controlEdge(row, label) - span.before - span.after;
  span.length = Math.max(span.min, Math.min(span.natural, row.style.controlLimit, left));
  span.start = row.spans.x.inner - span.after - span.length;
}

/** A label on the left and a control flush right. */
export const ROW: Arrangement = { measure, arrange };

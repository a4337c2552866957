import type { Axis } from '../scroll/axis';
import type { Arrangement } from './arrangement';
import type { LayoutElement } from './element';

export function mainAxisOf(stack: LayoutElement): Axis {
  return stack.style.direction === 'vertical' ? 'y' : 'x';
}

function measure(stack: LayoutElement): void {
  const vertical = mainAxisOf(stack) === 'y';
  const { children, spans } = stack;
  const spacing = stack.style.spacing;
  let sum = 0;
  let widest = 0;
  let gap = 0;
  for (let i = 0, count = children.length; i < count; i++) {
    const child = children[i];
    if (!child.inFlow) continue;
    const { x, y } = child.spans;
    const main = vertical ? y : x;
    const cross = vertical ? x : y;
    const across = cross.before + cross.natural + cross.after;
    sum += gap + main.before + main.natural + main.after;
    gap = spacing;
    if (across > widest) widest = across;
  }
  (vertical ? spans.y : spans.x).content = Math.max(0, sum);
  (vertical ? spans.x : spans.y).content = widest;
}

/**
 * Shares `room` among the growing children in whole pixels. Each starts from its set size, not from its
 * content, so that a long list can take just what is left.
 */
function grow(growers: readonly LayoutElement[], axis: Axis, room: number): void {
  let spare = room;
  let weights = 0;
  growers.forEach((child) => {
    spare -= child.spans[axis].size;
    weights += child.style.grow;
  });
  spare = Math.max(0, spare);

  let weightSoFar = 0;
  let given = 0;
  const corrections = growers.map((child) => {
    const span = child.spans[axis];
    weightSoFar += child.style.grow;
    const share = Math.round(spare * (weightSoFar / weights || 0)) - given;
    given += share;
    span.length = span.limit(span.size + share);
    return span.length - span.size - share;
  });

  // Children that their limits stop keep that length, and the rest share again.
  const net = corrections.reduce((sum, correction) => sum + correction, 0);
  if (net === 0) return;
  let left = room;
  const unlimited = growers.filter((child, i) => {
    const stopped = corrections[i] * net > 0;
    if (stopped) left -= child.spans[axis].length;
    return !stopped;
  });
  if (unlimited.length < growers.length) grow(unlimited, axis, left);
}

/** Sets the lengths of the growing children, and returns whether there are any. */
function growChildren(stack: LayoutElement, axis: Axis): boolean {
  const along = stack.spans[axis];
  const fitsContent = along.size === 0 && along.inner === along.content;
  if (fitsContent) return false;
  const growers = stack.children.filter((child) => child.inFlow && child.style.grow > 0);
  const room = growers.reduce((sum, child) => sum + child.spans[axis].natural, along.inner - along.content);
  if (growers.length > 0) grow(growers, axis, room);
  return growers.length > 0;
}

function arrange(stack: LayoutElement): void {
  const axis = mainAxisOf(stack);
  const vertical = axis === 'y';
  const { children, spans } = stack;
  const { spacing, align, reversed } = stack.style;
  const along = vertical ? spans.y : spans.x;
  const across = (vertical ? spans.x : spans.y).inner;
  const grown = growChildren(stack, axis);

  let end = 0;
  let gap = 0;
  let shifts = !reversed;
  for (let i = 0, last = children.length - 1; i <= last; i++) {
    const child = children[reversed ? last - i : i];
    if (!child.inFlow) {
      shifts = false;
      continue;
    }
    const { x, y } = child.spans;
    const main = vertical ? y : x;
    const cross = vertical ? x : y;
    if (align === 'start') {
      // The usual case, spared a call, which is dear without a JIT.
      cross.start = cross.before;
      cross.length = cross.natural;
    } else {
      cross.alignIn(align, cross.before, across - cross.before - cross.after);
    }
    const grows = child.style.grow > 0;
    if (grows) shifts = false;
    if (!grown || !grows) main.length = main.natural;
    main.start = end + gap + main.before;
    end = main.start + main.length + main.after;
    gap = spacing;
  }
  along.extent = end;
  stack.shifts = shifts;

  // A reversed stack packs against its far edge, unless it can scroll there.
  const slack = along.inner - end;
  if (!reversed || (slack < 0 && stack.style.overflow === 'scroll')) return;
  for (let i = 0; i < children.length; i++) {
    if (children[i].inFlow) children[i].spans[axis].start += slack;
  }
}

/** `measure` for a change in one child. Returns false if the others have to be looked at too. */
export function remeasureStack(stack: LayoutElement, child: LayoutElement): boolean {
  const vertical = stack.style.direction === 'vertical';
  const { spans } = stack;
  const along = vertical ? spans.y : spans.x;
  const across = vertical ? spans.x : spans.y;
  const { x, y } = child.spans;
  const cross = vertical ? x : y;
  const outer = cross.before + cross.natural + cross.after;
  const widestShrank = cross.gain < 0 && outer - cross.gain >= across.content;
  if (widestShrank || along.content === 0) return false;
  along.content = Math.max(0, along.content + (vertical ? y : x).gain);
  if (outer > across.content) across.content = outer;
  return true;
}

/** `arrange` for a change in one child. Returns false if the others have to be aligned again. */
export function shiftStack(
  stack: LayoutElement,
  child: LayoutElement,
  wider: boolean,
  taller: boolean,
): boolean {
  const { children, spans } = stack;
  const { direction, align } = stack.style;
  const vertical = direction === 'vertical';
  if (align !== 'start' && (vertical ? wider : taller)) return false;
  const { x, y } = child.spans;
  const main = vertical ? y : x;
  const cross = vertical ? x : y;
  cross.alignIn(align, cross.before, (vertical ? spans.x : spans.y).inner - cross.before - cross.after);
  const push = main.natural - main.length;
  main.length = main.natural;
  (vertical ? spans.y : spans.x).extent += push;
  for (let i = children.length - 1; push !== 0 && children[i] !== child; i--) {
    const later = children[i].spans;
    (vertical ? later.y : later.x).start += push;
  }
  return (stack.shifts = true);
}

export const STACK: Arrangement = { measure, arrange };

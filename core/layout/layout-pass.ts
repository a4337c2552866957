import type { Arrangement } from './arrangement';
import type { LayoutElement } from './element';
import { ROW } from './row';
import type { Span } from './span';
import { remeasureStack, shiftStack, STACK } from './stack';

function arrangementOf(element: LayoutElement): Arrangement | null {
  const type = element.style.type;
  return type === 'free' ? null : type === 'stack' ? STACK : ROW;
}

/** Marks a clean element and its ancestors. */
export function markDirty(element: LayoutElement): void {
  element.dirty = true;
  for (let child = element, above = child.parent; above; child = above, above = child.parent) {
    above.onlyChange = above.shifts && !above.dirty ? child : null;
    if (above.dirty) return;
    above.dirty = true;
  }
}

/** Finds the natural size of a dirty element, children first. */
export function measureTree(element: LayoutElement): void {
  const { children, onlyChange } = element;
  const { x, y } = element.spans;
  if (onlyChange) {
    measureTree(onlyChange);
    if (!remeasureStack(element, onlyChange)) STACK.measure(element);
  } else {
    for (let i = 0, count = children.length; i < count; i++) {
      if (children[i].dirty) measureTree(children[i]);
    }
    x.content = x.own;
    y.content = y.own;
    arrangementOf(element)?.measure(element);
  }
  x.measure();
  y.measure();
  element.dirty = element.shifts = false;
}

/** Places the children of an element whose own lengths are set, and goes on into those that changed. */
export function arrangeTree(element: LayoutElement): void {
  const { onlyChange } = element;
  const { x, y } = element.spans;
  element.onlyChange = null;
  const wider = x.beginArranging();
  const taller = y.beginArranging();
  if (onlyChange && shiftStack(element, onlyChange, wider, taller)) arrangeTree(onlyChange);
  else if (element.children.length > 0) arrangeChildren(element, x, y);
  else x.extent = y.extent = 0;
  if (element.scrolling) element.scrolling.fit(element);
  if (element.onArranged) element.onArranged();
}

function arrangeChildren(element: LayoutElement, x: Span, y: Span): void {
  const children = element.children;
  const arrangement = arrangementOf(element);
  x.extent = y.extent = 0;
  if (arrangement) arrangement.arrange(element);

  for (let i = 0, count = children.length; i < count; i++) {
    const child = children[i];
    const { x: childX, y: childY } = child.spans;
    if (!arrangement || !child.inFlow) {
      childX.anchorIn(x.inner);
      childY.anchorIn(y.inner);
      if (child.style.visible) {
        x.extent = Math.max(x.extent, childX.start + childX.length);
        y.extent = Math.max(y.extent, childY.start + childY.length);
      }
    }
    if (childX.length !== childX.arranged || childY.length !== childY.arranged) arrangeTree(child);
  }
}

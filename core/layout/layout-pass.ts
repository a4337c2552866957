import type { Arrangement } from './arrangement';
import type { LayoutElement } from './element';
import { ROW } from './row';
import { STACK } from './stack';

function arrangementOf(element: LayoutElement): Arrangement | null {
  const type = element.style.type;
  return type === 'free' ? null : type === 'stack' ? STACK : ROW;
}

/** Finds the natural size of a dirty element, children first. */
export function measureTree(element: LayoutElement): void {
  const { children, spans } = element;
  for (let i = 0, count = children.length; i < count; i++) {
    if (children[i].dirty) measureTree(children[i]);
  }
  const { x, y } = spans;
  const arrangement = arrangementOf(element);
  if (arrangement) {
    arrangement.measure(element);
  } else {
    x.content = x.own;
    y.content = y.own;
  }
  x.measure();
  y.measure();
  element.dirty = false;
}

/** Places the children of an element whose own lengths are set, and goes on into those that changed. */
export function arrangeTree(element: LayoutElement): void {
  const children = element.children;
  const { x, y } = element.spans;
  x.beginArranging();
  y.beginArranging();
  const arrangement = arrangementOf(element);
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
    if (childX.length !== childX.arranged || childY.length !== childY.arranged) {
      arrangeTree(child);
    }
  }
  if (element.scrolling) element.scrolling.fit(element);
  if (element.onArranged) element.onArranged();
}

import { LayoutElement, parseLayout, solveLayout } from '../../../core/layout/index';

export function solve(nodes, width = 300, height = 200) {
  return solveLayout(parseLayout({ nodes }), { width, height });
}

/** A rectangle as "x,y,w,h". */
export function text({ x, y, w, h }) {
  return `${x},${y},${w},${h}`;
}

export function element(style, ...children) {
  const parent = new LayoutElement(style);
  parent.setChildren(children);
  return parent;
}

/** Lays out a container and lists its children's rectangles. */
export function childRects(container, width?, height?) {
  container.layout(width, height);
  return container.children.map((child) => text(child.rect));
}

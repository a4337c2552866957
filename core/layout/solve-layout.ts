import { GlideError } from '../errors';
import { DisplayList } from './display-list';
import type { DisplayItem } from './display-list';
import { LayoutElement } from './element';
import { quote, suggest } from './file-errors';
import { describeItem, reportHit, takesPointer } from './hit-report';
import type { HitReport } from './hit-report';
import { designSizeOf, styleOfNode } from './layout-file';
import type { LayoutFile } from './layout-file';
import type { LayoutRect, LayoutSize } from './rect';

/** The error for an id that a layout does not have. */
export function unknownId(id: string, ids: readonly string[]): GlideError {
  return new GlideError(`The layout has no node ${quote(id)}.${suggest(String(id), ids)}`);
}

/** A layout file as a live element tree. Its answers follow later changes to the elements. */
export class SolvedLayout {
  /** The design rectangle, which holds the nodes that have no parent. */
  readonly root = new LayoutElement({ hittable: false });

  private readonly elements = new Map<string, LayoutElement>();
  private readonly display = new DisplayList(this.root);

  constructor(file: LayoutFile, size: LayoutSize) {
    file.nodes.forEach((node, index) => {
      const element = new LayoutElement(styleOfNode(node), node.id);
      element.order = index;
      this.elements.set(node.id, element);
    });
    file.nodes.forEach(({ id, parent }) => (parent ? this.element(parent) : this.root).add(this.element(id)));
    this.root.layout(size.width, size.height);
  }

  /** The ids of the visible nodes, lowest first. */
  get drawOrder(): string[] {
    this.update();
    const ids = this.display.items.map(({ element, bar }) => (bar ? null : element.id));
    return ids.filter((id): id is string => id !== null);
  }

  element(id: string): LayoutElement {
    const element = this.elements.get(id);
    if (!element) throw unknownId(id, Array.from(this.elements.keys()));
    return element;
  }

  rectOf(id: string): LayoutRect {
    this.update();
    return this.element(id).rect;
  }

  topmostAt(x: number, y: number): string | null {
    return this.itemsAt(x, y).find(takesPointer)?.element.id ?? null;
  }

  explainHit(x: number, y: number): HitReport<LayoutElement> {
    return reportHit(x, y, this.itemsAt(x, y).map(describeItem));
  }

  private itemsAt(x: number, y: number): DisplayItem[] {
    this.update();
    return this.display.itemsAt(x, y).filter(({ element }) => element !== this.root);
  }

  private update(): void {
    this.root.layout(this.root.w, this.root.h);
  }
}

/** Lays out a file from `parseLayout`, at its design size unless another is given. */
export function solveLayout(file: LayoutFile, size: LayoutSize = designSizeOf(file)): SolvedLayout {
  return new SolvedLayout(file, size);
}

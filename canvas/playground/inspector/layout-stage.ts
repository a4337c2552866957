import { DisplayList } from '../../../core/index';
import type { DisplayItem, LayoutFile, LayoutRect, SolvedLayout } from '../../../core/index';
import { CanvasList, CanvasStage, ellipsize, fillRounded } from '../../index';
import { fillCircle, hsl } from '../gallery/art';
import { COLORS, paintText, rulerFor } from '../gallery/widgets';

/** The node that shows the file's `scroll` figures as a list. */
const LIST_NODE = 'scrollView';
const LAYER_HUES = [230, 255, 200, 165, 45, 330, 285];

function paintListRow(context: CanvasRenderingContext2D, index: number, w: number, h: number): void {
  fillRounded(context, { x: 8, y: 4, w: w - 16, h: h - 8 }, 10, '#ffffff12');
  paintText(context, `Row ${index}`, 24, h / 2, { size: 14, color: COLORS.muted });
}

function listFor({ scroll }: LayoutFile): CanvasList<number> {
  const { itemHeight = 96, itemCount = 0, overscan = 0 } = scroll ?? {};
  const rows = new CanvasList<number>({
    id: `the list in ${LIST_NODE}`,
    style: { anchorX: 'stretch', anchorY: 'stretch', hittable: false },
    settings: { itemSize: itemHeight, overscan, overscanUnit: 'rows' },
    paintRow: paintListRow,
  });
  rows.setSource({ count: itemCount, itemAt: (index) => index });
  return rows;
}

/** A layout file's nodes as named boxes, with a colour for each layer. */
export class LayoutStage extends CanvasStage {
  readonly rows: CanvasList<number> | null = null;
  private readonly layers: number[];
  private selected: string | null = null;
  private marker: { x: number; y: number } | null = null;

  constructor(
    file: LayoutFile,
    readonly solved: SolvedLayout,
  ) {
    super(solved.root);
    this.root.set({ background: '#0f1120' });
    if (file.scroll && file.nodes.some(({ id }) => id === LIST_NODE)) {
      this.rows = solved.element(LIST_NODE).add(listFor(file));
    }
    this.layers = Array.from(new Set(this.nodes.map(({ rank }) => rank.layer)));
  }

  /** The file's visible nodes, lowest first. */
  get nodes(): DisplayItem[] {
    return new DisplayList(this.root).items.filter((item) => this.isNode(item));
  }

  colorOf({ rank }: DisplayItem, alpha = 1): string {
    return hsl(LAYER_HUES[this.layers.indexOf(rank.layer) % LAYER_HUES.length], 85, 68, alpha);
  }

  select(id: string | null, marker: { x: number; y: number } | null): void {
    this.selected = id;
    this.marker = marker;
    this.root.repaint();
  }

  paint(context: CanvasRenderingContext2D, pixelRatio: number): void {
    super.paint(context, pixelRatio);
    if (!this.marker) return;
    fillCircle(context, this.marker.x, this.marker.y, 10, '#ffffff40');
    fillCircle(context, this.marker.x, this.marker.y, 3.5, '#ffffff');
  }

  protected paintItem(
    context: CanvasRenderingContext2D,
    item: DisplayItem,
    rect: LayoutRect,
    pixelRatio: number,
  ): void {
    super.paintItem(context, item, rect, pixelRatio);
    if (!this.isNode(item) || rect.w * rect.h === 0) return;
    const { id, children } = item.element;
    const selected = id === this.selected;
    const inside = { x: rect.x + 1, y: rect.y + 1, w: rect.w - 2, h: rect.h - 2 };
    fillRounded(context, inside, 6, this.colorOf(item, children.length > 0 ? 0.1 : 0.3));
    context.strokeStyle = selected ? '#ffffff' : this.colorOf(item, 0.8);
    context.lineWidth = selected ? 2 : 1;
    context.stroke();
    if (children.length > 0) return;
    const style = { size: rect.w < 60 ? 9 : 11, weight: 600, align: 'center' } as const;
    const name = ellipsize(rulerFor(style), id as string, rect.w - 2);
    paintText(context, name, rect.x + rect.w / 2, rect.y + rect.h / 2, style);
  }

  private isNode({ element, bar }: DisplayItem): boolean {
    return !bar && element !== this.root && element !== this.rows;
  }
}

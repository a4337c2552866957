import { checkNonNegative } from '../errors';
import { DisplayList } from '../layout/display-list';
import type { DisplayItem } from '../layout/display-list';
import { LayoutElement } from '../layout/element';
import { describeItem, reportHit } from '../layout/hit-report';
import type { HitEntry, HitReport } from '../layout/hit-report';
import type { LayoutSize } from '../layout/rect';
import type { Steppable } from '../tick/walker';
import type { Overlay, OverlayOptions, OverlayTarget } from './overlay';
import { OverlayStack } from './overlay-stack';
import { PointerRouter } from './pointer-router';

/** What a host draws in one go: the root tree, or one overlay. */
export interface Sheet {
  /** Lowest first. */
  readonly items: readonly DisplayItem[];
  /** The opacity of the black that covers the whole stage under this sheet. */
  readonly dim: number;
  readonly alpha: number;
  /** About the point (`pivotX`, `pivotY`). */
  readonly scale: number;
  readonly pivotX: number;
  readonly pivotY: number;
}

export interface PopupOptions extends OverlayOptions {
  /** Makes it a dropdown, which stands by this element and follows it. */
  attachTo?: LayoutElement;
}

/** The opacity of the black behind a modal popup. */
export const MODAL_DIM = 0.5;

/**
 * A tree with its overlays and its pointer, for a host that draws everything itself. Add it to a Ticker, forward
 * events to `pointer`, and after each frame, if `needsRedraw`, paint what `draw()` returns.
 */
export class Stage implements Steppable {
  readonly overlays = new OverlayStack();
  readonly pointer = new PointerRouter({
    itemsAt: (x, y) => this.reach(x, y).items,
    notePress: (x, y) => this.notePress(x, y),
  });
  readonly children: readonly Steppable[];

  private size: LayoutSize = { width: 0, height: 0 };
  private readonly displays = new WeakMap<LayoutElement, DisplayList>();
  private drawn: readonly Sheet[] = [];

  constructor(readonly root = new LayoutElement({ hittable: false })) {
    this.children = [root, this.overlays, this.pointer];
  }

  /** Whether `draw()` would differ from its last result. */
  get needsRedraw(): boolean {
    const sheets = this.sheets();
    const drawn = this.drawn;
    return (
      sheets.length !== drawn.length ||
      sheets.some((sheet, i) => sheet.items !== drawn[i].items || sheet.alpha !== drawn[i].alpha)
    );
  }

  resize(width: number, height: number): void {
    this.size = { width: checkNonNegative('width', width), height: checkNonNegative('height', height) };
  }

  /** Brings every rectangle up to date. Each frame, drawing and hitting do so by themselves. */
  layout(): void {
    this.root.layout(this.size.width, this.size.height);
    this.overlays.place(this.size);
  }

  frame(): void {
    this.layout();
  }

  /** The sheets to paint, lowest first. */
  draw(): readonly Sheet[] {
    return (this.drawn = this.sheets());
  }

  popup(content: LayoutElement, options: PopupOptions = {}): Overlay {
    const target = options.attachTo ? this.targetOf(options.attachTo) : null;
    return this.overlays.push('popup', content, target, options);
  }

  toast(content: LayoutElement, options?: OverlayOptions): Overlay {
    return this.overlays.push('toast', content, null, options);
  }

  tooltip(content: LayoutElement, target: LayoutElement, options?: OverlayOptions): Overlay {
    return this.overlays.push('tooltip', content, this.targetOf(target), options);
  }

  explainHit(x: number, y: number): HitReport<LayoutElement> {
    this.layout();
    let under = this.itemsOf(this.root, x, y).map(describeItem);
    this.overlays.children.forEach((overlay) => {
      const name = `the backdrop of ${overlay.content.id ?? `a ${overlay.kind}`}`;
      const entries: HitEntry<LayoutElement>[] = this.itemsOf(overlay.root, x, y)
        .map(describeItem)
        .map((entry) => ({ ...entry, listens: entry.listens && overlay.interactive }));
      if (overlay.blocks) entries.push({ target: overlay.root, name, listens: true, note: '' });
      under = entries.concat(under);
    });
    return reportHit(x, y, under);
  }

  private targetOf(element: LayoutElement): OverlayTarget {
    return () => {
      const root = element.root;
      const onStage = root === this.root || this.overlays.children.some((o) => o.root === root && o.isOpen);
      return onStage && element.shown ? element.rect : null;
    };
  }

  private displayOf(root: LayoutElement): DisplayList {
    const display = this.displays.get(root) ?? new DisplayList(root);
    this.displays.set(root, display);
    return display;
  }

  /** Leaves out a root that only holds the rest. */
  private itemsOf(root: LayoutElement, x: number, y: number): DisplayItem[] {
    const matters = root.style.hittable || root.scrolling !== null || root.listener !== null;
    return this.displayOf(root)
      .itemsAt(x, y)
      .filter(({ element }) => element !== root || matters);
  }

  private sheets(): Sheet[] {
    this.layout();
    const base = { items: this.displayOf(this.root).items, dim: 0, alpha: 1, scale: 1, pivotX: 0, pivotY: 0 };
    return [base].concat(
      this.overlays.children.map(({ root, content, modal, alpha, scale }) => ({
        items: this.displayOf(root).items,
        dim: modal ? MODAL_DIM * alpha : 0,
        alpha,
        scale,
        pivotX: content.x + content.w / 2,
        pivotY: content.y + content.h / 2,
      })),
    );
  }

  /** What a pointer reaches in the top sheet that it stops at, or the overlay that blocks it. */
  private reach(x: number, y: number): { items: DisplayItem[]; blocker: Overlay | null } {
    this.layout();
    const overlays = this.overlays.children;
    for (let i = overlays.length - 1; i >= 0; i--) {
      const overlay = overlays[i];
      const items = overlay.interactive ? this.itemsOf(overlay.root, x, y) : [];
      if (items.some(({ element }) => element.style.hittable || element.scrolling))
        return { items, blocker: null };
      if (overlay.blocks) return { items: [], blocker: overlay };
    }
    return { items: this.itemsOf(this.root, x, y), blocker: null };
  }

  private notePress(x: number, y: number): void {
    this.reach(x, y).blocker?.pressOutside();
    this.overlays.closeTooltips();
  }
}

import type { Label, Node, UITransform, Widget } from 'cc';
import type { LayoutElement, Span } from '../core/index';
import { measureIfChanged, OwnSize } from './own-size';
import { mirrorOntoWidget, pivotShare } from './widget-mirror';

/** How far into its span a node's position lies. A node short of its span by under a pixel starts with it. */
function pivotIn(span: Span, length: number, share: number): number {
  const drawn = length * span.scale;
  return share * (Math.abs(span.length - drawn) < 1 ? drawn : span.length);
}

/**
 * Writes an element's rectangle onto its node. It remembers what it wrote, so that it calls the engine only for
 * what has changed, and a node that a tween has moved stays there until its own layout changes.
 */
export class Placement {
  readonly own = new OwnSize();
  label: Label | null = null;
  /** Set while the node is anchored. */
  widget: Widget | null = null;
  /** Whether a negative scale turns the node about its middle, as under a Widget. */
  mirrors = false;
  /** True while the node's events come from this placement. */
  writing = false;

  private readonly spanX: Span;
  private readonly spanY: Span;
  private width = NaN;
  private height = NaN;
  private pivotX = 0;
  private pivotY = 0;
  private x = NaN;
  private y = NaN;
  private parentWidth = 0;
  private parentHeight = 0;

  constructor(
    private readonly node: Node,
    private readonly transform: UITransform,
    private readonly element: LayoutElement,
  ) {
    this.spanX = element.spans.x;
    this.spanY = element.spans.y;
  }

  /** Something else has changed the node, so the next placing writes everything. */
  forget(): void {
    this.width = this.x = NaN;
  }

  resize(): void {
    const { transform, own, spanX, spanY } = this;
    const width = own.width.resolve(spanX);
    const height = own.height.resolve(spanY);
    let { x: shareX, y: shareY } = transform.anchorPoint;
    if (this.mirrors) {
      shareX = pivotShare(shareX, this.node.scale.x);
      shareY = pivotShare(shareY, this.node.scale.y);
    }
    this.width = spanX.length;
    this.height = spanY.length;
    this.pivotX = pivotIn(spanX, width, shareX);
    this.pivotY = pivotIn(spanY, height, 1 - shareY);
    if (this.widget) this.x = NaN;

    const size = transform.contentSize;
    if (width === size.width && height === size.height) return;
    transform.setContentSize(width, height);
    if (this.label) measureIfChanged(this.label);
  }

  /** `left` and `top` are where the parent's content starts, in the parent's space. */
  place(parent: UITransform, left: number, top: number): void {
    const { spanX, spanY, widget } = this;
    if (spanX.length !== this.width || spanY.length !== this.height) this.resize();
    const x = left + spanX.start + this.pivotX;
    const y = top - spanY.start - this.pivotY;
    if (widget) return this.placeAnchored(widget, parent, x, y);
    if (x !== this.x || y !== this.y) this.moveTo(x, y);
  }

  private placeAnchored(widget: Widget, parent: UITransform, x: number, y: number): void {
    const { width, height } = parent;
    if (x === this.x && y === this.y && width === this.parentWidth && height === this.parentHeight) return;
    this.parentWidth = width;
    this.parentHeight = height;
    // The Widget may have stretched the node already, by its old values.
    this.resize();
    this.moveTo(x, y);
    mirrorOntoWidget(widget, this.element.style, parent);
  }

  private moveTo(x: number, y: number): void {
    const node = this.node;
    this.x = x;
    this.y = y;
    this.writing = true;
    node.setPosition(x, y, node.position.z);
    this.writing = false;
  }
}

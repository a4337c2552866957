import type { Label, Node, Size, UITransform, Vec2, Vec3, Widget } from 'cc';
import type { LayoutElement, Span } from '../core/index';
import { measureIfChanged, OwnSize } from './own-size';
import { mirrorOntoWidget, pivotShare } from './widget-mirror';

/** The length that a node's anchor point divides. A node short of its span by under a pixel starts with it. */
function drawnLength(span: Span, length: number): number {
  const drawn = length * span.scale;
  return Math.abs(span.length - drawn) < 1 ? drawn : span.length;
}

/**
 * Writes an element's rectangle onto its node. It remembers what it wrote, so that it calls the engine only for
 * what has changed, and a node that a tween has moved stays there until its own layout changes.
 */
export class Placement {
  readonly own: OwnSize;
  label: Label | null = null;
  /** Set while the node is anchored. */
  widget: Widget | null = null;
  /** Whether a negative scale turns the node about its middle, as under a Widget. */
  mirrors = false;
  /** False when the element may have another size than the node. */
  sized = false;

  // The engine edits these in place. Keeping them spares its getters, which are dear without a JIT.
  readonly size: Readonly<Size>;
  private readonly anchor: Readonly<Vec2>;
  private readonly position: Readonly<Vec3>;

  private readonly spanX: Span;
  private readonly spanY: Span;
  private pivotX = 0;
  private pivotY = 0;
  private x = NaN;
  private y = NaN;
  /** The lengths for which the Widget was last set. */
  private mirrored = { width: 0, height: 0, parentWidth: 0, parentHeight: 0 };

  constructor(
    private readonly node: Node,
    private readonly transform: UITransform,
    private readonly element: LayoutElement,
  ) {
    this.size = transform.contentSize;
    this.anchor = transform.anchorPoint;
    this.position = node.position;
    this.own = new OwnSize(this.size);
    this.spanX = element.spans.x;
    this.spanY = element.spans.y;
  }

  /** The left and top edges, in the node's own space. */
  get left(): number {
    return -this.anchor.x * this.size.width;
  }

  get top(): number {
    return (1 - this.anchor.y) * this.size.height;
  }

  /** Places this node's children, moved left and up by the shifts. */
  placeChildren(placements: readonly Placement[], shiftX: number, shiftY: number): void {
    const left = this.left - shiftX;
    const top = this.top + shiftY;
    for (let i = 0, count = placements.length; i < count; i++) {
      const placement = placements[i];
      if (!placement.sized) placement.resize();
      const x = left + placement.spanX.start + placement.pivotX;
      const y = top - placement.spanY.start - placement.pivotY;
      if (placement.widget) placement.placeAnchored(placement.widget, this.transform, x, y);
      else if (y !== placement.y || x !== placement.x) {
        placement.node.setPosition((placement.x = x), (placement.y = y), placement.position.z);
      }
    }
  }

  /** Something else has changed the node, so the next placing writes everything. */
  forget(): void {
    this.sized = false;
    this.x = NaN;
  }

  resize(): void {
    const { own, size, spanX, spanY } = this;
    const width = own.width.resolve(spanX);
    const height = own.height.resolve(spanY);
    let { x: shareX, y: shareY } = this.anchor;
    if (this.mirrors) {
      shareX = pivotShare(shareX, this.node.scale.x);
      shareY = pivotShare(shareY, this.node.scale.y);
    }
    this.sized = true;
    this.pivotX = shareX * (width === spanX.length ? width : drawnLength(spanX, width));
    this.pivotY = (1 - shareY) * (height === spanY.length ? height : drawnLength(spanY, height));

    if (width === size.width && height === size.height) return;
    this.transform.setContentSize(width, height);
    if (this.label) measureIfChanged(this.label);
  }

  private placeAnchored(widget: Widget, parent: UITransform, x: number, y: number): void {
    const { length: width } = this.spanX;
    const { length: height } = this.spanY;
    const { width: parentWidth, height: parentHeight } = parent.contentSize;
    const last = this.mirrored;
    const same =
      width === last.width &&
      height === last.height &&
      parentWidth === last.parentWidth &&
      parentHeight === last.parentHeight;
    if (same && x === this.x && y === this.y) return;
    this.mirrored = { width, height, parentWidth, parentHeight };
    // The Widget may have stretched the node already, by its old values.
    this.resize();
    this.node.setPosition((this.x = x), (this.y = y), this.position.z);
    mirrorOntoWidget(widget, this.element.style, parent);
  }
}

import { UITransform } from 'cc';
import type { Node } from 'cc';
import type { Axis, VirtualList } from '../core/index';

/** Beyond this distance from the origin, 32-bit floats would start to lose hundredths of a pixel. */
const REBASE_DISTANCE = 32768;

/**
 * Maps list space onto the content node; this is the one place where y is flipped.
 *
 * The content has the list's full length, so bars and the stock API read true. Its anchor, though, sits at
 * `origin`, near the viewport: every node position stays small enough for native builds, and a correction
 * of the offset moves the anchor instead of the content, which a stock view's fling would undo.
 */
export class ContentFrame {
  /** The offset of the content's anchor. */
  origin = 0;
  /** Whether offsets grow up or right (1), or down or left (-1). */
  sign = -1;
  axis: Axis = 'y';
  private shifted = 0;
  private readonly transform: UITransform;

  constructor(
    private readonly list: VirtualList<Node>,
    readonly content: Node,
    readonly view: UITransform,
  ) {
    this.transform = content.getComponent(UITransform) ?? content.addComponent(UITransform);
    this.shifted = list.pipeline.anchor.shifted;
  }

  /** Where the content stands now. */
  get offset(): number {
    return this.origin + (this.startEdge - this.content.position[this.axis]) * this.sign;
  }

  /** Sizes and anchors the content. Returns whether rows now map to other node positions. */
  resize(mayRebase: boolean): boolean {
    const { settings, motion, geometry, pipeline } = this.list;
    const axis = settings.direction === 'vertical' ? 'y' : 'x';
    const sign = (axis === 'x') === settings.reversed ? -1 : 1;
    let origin = this.origin + pipeline.anchor.shifted - this.shifted;
    if (mayRebase && Math.abs(motion.offset - origin) > REBASE_DISTANCE) origin = Math.round(motion.offset);
    const remapped = origin !== this.origin || sign !== this.sign || axis !== this.axis;
    this.shifted = pipeline.anchor.shifted;
    this.origin = origin;
    this.sign = sign;
    this.axis = axis;

    // A loop presents itself as its current lap.
    const { period, viewportMain, viewportCross } = geometry;
    const length = period > 0 ? period + viewportMain : Math.max(geometry.length, viewportMain);
    const lapStart = period > 0 ? Math.floor(motion.offset / period) * period : 0;
    const share = length > 0 ? (origin - lapStart) / length : 0;
    const anchor = sign > 0 ? share : 1 - share;
    this.transform.setAnchorPoint(axis === 'x' ? anchor : 0, axis === 'y' ? anchor : 1);
    this.transform.setContentSize(
      axis === 'x' ? length : viewportCross,
      axis === 'y' ? length : viewportCross,
    );
    return remapped;
  }

  /** Moves the content to `offset`. Returns whether it moved. */
  place(offset: number): boolean {
    const { view, content } = this;
    const main = this.startEdge - (offset - this.origin) * this.sign;
    const x = this.axis === 'x' ? main : -view.anchorX * view.width;
    const y = this.axis === 'y' ? main : (1 - view.anchorY) * view.height;
    const position = content.position;
    if (position.x === x && position.y === y) return false;
    content.setPosition(x, y, position.z);
    return true;
  }

  /** Where the viewport starts, in the view's space. */
  private get startEdge(): number {
    const view = this.view;
    const share = this.sign > 0 ? 0 : 1;
    return this.axis === 'x' ? (share - view.anchorX) * view.width : (share - view.anchorY) * view.height;
  }
}

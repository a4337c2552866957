import { Color, isValid, Node, ViewGroup } from 'cc';
import type { EventTouch } from 'cc';
import { thumbOf, trackOf } from '../core/index';
import type { Axis, LayoutRect, Rgba, ScrollBar } from '../core/index';
import { ViewSpace } from '../scroll/view-space';
import { homeChildren, placeOf } from './glide-seat';
import {
  createHelper,
  findHelper,
  isScrollBar,
  SCROLL_BAR,
  solidSpriteOf,
  transformOf,
} from './helper-nodes';

const Events = Node.EventType;
const color = new Color();

export interface BarOwner {
  readonly barColor: Rgba;
  barOf(axis: Axis): ScrollBar | null;
  /** A pointer has dragged a bar. */
  barDragged?(): void;
}

/** Shows a scroll bar along the edge of a node, and lets a pointer drag it. */
export class BarView {
  private readonly track: Node;
  private readonly thumb: Node;

  constructor(
    private readonly parent: Node,
    private readonly axis: Axis,
    private readonly owner: BarOwner,
  ) {
    const role = `${SCROLL_BAR} ${axis}`;
    findHelper(role, parent)?.destroy();
    const track = (this.track = createHelper(role, parent));
    this.thumb = createHelper('thumb', track);
    // Scroll views leave a touch inside another ViewGroup alone.
    track.addComponent(ViewGroup);
    track.on(Events.TOUCH_START, (event: EventTouch) => this.drag(event, 'beginDrag'));
    track.on(Events.TOUCH_MOVE, (event: EventTouch) => this.drag(event, 'dragTo'));
    [Events.TOUCH_END, Events.TOUCH_CANCEL].forEach((type) => track.on(type, this.endDrag, this));
    track.on(Events.MOUSE_ENTER, () => this.hover(true));
    track.on(Events.MOUSE_LEAVE, () => this.hover(false));
  }

  draw(): void {
    const { model, track, thumb, axis } = this;
    if (!isValid(track, true)) return;
    track.active = model?.visible === true;
    if (!model?.visible) return;
    const { width, height, anchorX, anchorY } = transformOf(this.parent);
    const view = { x: 0, y: 0, w: width, h: height };
    const strip = trackOf(view, axis, model);
    place(track, strip, -anchorX * width, (1 - anchorY) * height);
    place(thumb, thumbOf(view, axis, model), -strip.x, strip.y);
    const { r, g, b, a } = model.colorFrom(this.owner.barColor);
    solidSpriteOf(thumb).color = color.set(r, g, b, Math.round(a));
  }

  /** Keeps the bar above children that were added after it. */
  raise(): void {
    if (!isValid(this.track, true)) return;
    const siblings = homeChildren(this.parent);
    const covered = !siblings.slice(siblings.indexOf(this.track)).every(isScrollBar);
    if (covered) placeOf(this.track).setSiblingIndex(-1);
  }

  destroy(): void {
    if (isValid(this.track)) this.track.destroy();
  }

  private get model(): ScrollBar | null {
    return this.owner.barOf(this.axis);
  }

  private drag(event: EventTouch, action: 'beginDrag' | 'dragTo'): void {
    event.propagationStopped = true;
    this.model?.[action](new ViewSpace(transformOf(this.track)).locate(event)[this.axis]);
    this.owner.barDragged?.();
  }

  private endDrag(event: EventTouch): void {
    event.propagationStopped = true;
    this.model?.endDrag();
    this.draw();
  }

  private hover(hovered: boolean): void {
    if (this.model) this.model.hovered = hovered;
    this.draw();
  }
}

function place(node: Node, rect: LayoutRect, left: number, top: number): void {
  const transform = transformOf(node);
  transform.setAnchorPoint(0, 1);
  transform.setContentSize(rect.w, rect.h);
  node.setPosition(left + rect.x, top - rect.y, 0);
}

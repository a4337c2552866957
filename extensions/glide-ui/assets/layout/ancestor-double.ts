import { isValid, Mask, Node, UIOpacity, UITransform, ViewGroup } from 'cc';
import type { Event } from 'cc';
import { FrameWatch } from './frame-watch';
import { cover, createHelper, refreshTouchMasks, transformOf } from './helper-nodes';

const Events = Node.EventType;
const SHAPE_EVENTS = [
  Events.TRANSFORM_CHANGED,
  Events.SIZE_CHANGED,
  Events.ANCHOR_CHANGED,
  Events.ACTIVE_IN_HIERARCHY_CHANGED,
];
const POINTER_EVENTS = [
  Events.TOUCH_START,
  Events.TOUCH_MOVE,
  Events.TOUCH_END,
  Events.TOUCH_CANCEL,
  Events.MOUSE_WHEEL,
];

const lookWatch = new FrameWatch<AncestorDouble>((double) => double.copyLook());

/**
 * Stands in for an ancestor of a node that layers have lifted out of it. It has the ancestor's transform, size,
 * opacity and Mask, and passes on to it the touches that travel through.
 */
export class AncestorDouble {
  readonly node: Node;

  constructor(
    private readonly original: Node,
    parent: Node,
  ) {
    const node = (this.node = createHelper(`double of ${original.name}`, parent));
    // It listens only to relay, and must take no touch of its own.
    transformOf(node).hitTest = () => false;
    // A scroll view looks for itself among the ancestors of the touched node.
    const getComponent = node.getComponent.bind(node);
    const getGroupOfOriginal = (type: typeof ViewGroup): ViewGroup | null =>
      type === ViewGroup && isValid(original) ? original.getComponent(type) : getComponent(type);
    Object.assign(node, { getComponent: getGroupOfOriginal });
    POINTER_EVENTS.forEach((type) => {
      node.on(type, this.relayCapture, this, true);
      node.on(type, this.relayBubble, this);
    });
    SHAPE_EVENTS.forEach((type) => original.on(type, this.copyShape, this));
    this.copyShape();
    this.copyLook();
    lookWatch.set(this, true);
  }

  copyLook(): void {
    const { node, original } = this;
    if (!isValid(node) || !isValid(original)) return;
    const opacity = original.getComponent(UIOpacity)?.opacity ?? 255;
    const fader = node.getComponent(UIOpacity) ?? (opacity < 255 ? node.addComponent(UIOpacity) : null);
    if (fader && fader.opacity !== opacity) fader.opacity = opacity;

    // Feature Cropping may have left Mask out of the engine.
    if (!Mask) return;
    const mask = original.getComponent(Mask);
    let copy = node.getComponent(Mask);
    if (!copy && mask) {
      copy = node.addComponent(Mask);
      if (mask.type === Mask.Type.GRAPHICS_ELLIPSE) copy.type = mask.type;
      refreshTouchMasks(node);
    }
    if (copy) copy.enabled = mask?.enabled ?? false;
  }

  /** Stops following. The node goes with its seat. */
  release(): void {
    lookWatch.set(this, false);
    if (isValid(this.original)) this.original.targetOff(this);
  }

  private copyShape(): void {
    const { node, original } = this;
    if (!isValid(node, true)) return;
    node.setPosition(original.position);
    node.setScale(original.scale);
    node.angle = original.angle;
    node.active = original.active;
    const transform = original.getComponent(UITransform);
    if (transform) cover(node, transform);
  }

  private relayCapture(event: Event, capturers?: Node[]): void {
    if (!isValid(this.original)) return;
    event.currentTarget = this.original;
    this.original.eventProcessor.capturingTarget?.emit(event.type, event, capturers);
  }

  private relayBubble(event: Event): void {
    if (!isValid(this.original)) return;
    event.currentTarget = this.original;
    this.original.emit(event.type, event);
  }
}

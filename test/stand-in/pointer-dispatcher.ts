import { guarded } from './debug';
import { director } from './director';
import { EventMouse, EventTouch, Touch } from './events';
import type { Vec2 } from './math';
import type { Node } from './node';
import { NodeEventType, TOUCH_EVENTS } from './node-event-type';
import { transformOf } from './ui-transform';

const fingers = new Map<number, { touch: Touch; claimants: Node[] }>();

const listens = (node: Node, types: string[]) =>
  node.isValid &&
  node.activeInHierarchy &&
  node.eventProcessor.isEnabled &&
  types.some((type) => node.hasEventListener(type));

/** The listening nodes under a point, topmost first. */
function nodesAt(point: Vec2, types: string[]): Node[] {
  const nodes: Node[] = [];
  director.getScene()!.walk((node) => {
    if (listens(node, types) && transformOf(node)?.hitTest(point)) nodes.unshift(node);
  });
  return nodes;
}

/** Returns whether the event goes on to the nodes below. */
function deliver(node: Node, event: EventTouch | EventMouse): boolean {
  event.preventSwallow = false;
  guarded(() => node.dispatchEvent(event));
  return event.preventSwallow;
}

export function dispatchTouch(type: string, x: number, y: number, id: number): void {
  if (type === NodeEventType.TOUCH_START) fingers.set(id, { touch: new Touch(x, y, id), claimants: [] });
  const { touch, claimants } = fingers.get(id)!;
  touch.moveTo(x, y);
  if (type === NodeEventType.TOUCH_END || type === NodeEventType.TOUCH_CANCEL) fingers.delete(id);
  const event = new EventTouch(
    [touch],
    true,
    type,
    Array.from(fingers.values(), (finger) => finger.touch),
  );
  event.touch = touch;

  if (type === NodeEventType.TOUCH_START) {
    nodesAt(touch.getLocation(), TOUCH_EVENTS).every((node) => claimants.push(node) && deliver(node, event));
    return;
  }
  for (const node of claimants.filter((each) => listens(each, TOUCH_EVENTS))) {
    const liftedOutside = type === NodeEventType.TOUCH_END && !transformOf(node).hitTest(touch.getLocation());
    event.type = liftedOutside ? NodeEventType.TOUCH_CANCEL : type;
    if (!deliver(node, event)) return;
  }
}

export function dispatchWheel(x: number, y: number, scrollY: number): void {
  const event = new EventMouse(NodeEventType.MOUSE_WHEEL, true);
  event.setLocation(x, y);
  event.setScrollData(0, scrollY);
  nodesAt(event.getLocation(), [event.type]).every((node) => deliver(node, event));
}

export const input = {
  getTouch: (id: number) => fingers.get(id)?.touch,
};

import { Button, director, js, Node, UIRenderer, UITransform, Vec2, view } from 'cc';
import { reportHit } from '../core/index';
import type { HitEntry, HitReport } from '../core/index';
import { homeParent } from './glide-seat';
import { isFadedOut } from './helper-nodes';

const Events = Node.EventType;
const TOUCH_EVENTS = [Events.TOUCH_START, Events.TOUCH_MOVE, Events.TOUCH_END, Events.TOUCH_CANCEL];

function pathOf(node: Node): string {
  const parent = homeParent(node);
  return parent?.parent ? `${pathOf(parent)}/${node.name}` : node.name;
}

function describe(node: Node): HitEntry<Node> {
  const listens = TOUCH_EVENTS.some((type) => node.hasEventListener(type));
  const notes = node.components
    .filter((part) => part.enabled && !(part instanceof UITransform))
    .map((part) => js.getClassName(part).replace(/^cc\./, ''));
  const renderer = node.getComponent(UIRenderer);
  if (isFadedOut(node)) notes.push('opacity 0');
  else if (listens && !(renderer?.enabled && renderer.color.a > 0)) notes.push('draws nothing itself');
  if (node.getComponent(Button)?.interactable === false) notes.push('not interactable');
  return {
    target: node,
    name: pathOf(node),
    listens: listens && node.eventProcessor.isEnabled,
    note: notes.join(', '),
  };
}

/**
 * Lists every node of the running scene under a point, top first, and says which one takes a touch there.
 * The point is in UI coordinates, as from `event.getUILocation()`.
 */
export function explainHit(x: number, y: number): HitReport<Node> {
  const viewport = view.getViewportRect();
  const onScreen = new Vec2(x * view.getScaleX() + viewport.x, y * view.getScaleY() + viewport.y);
  const hits: { node: Node; camera: number; index: number }[] = [];
  director.getScene()?.walk((node) => {
    const transform = node.activeInHierarchy ? node.getComponent(UITransform) : null;
    if (transform?.hitTest(onScreen))
      hits.push({ node, camera: transform.cameraPriority, index: hits.length });
  });
  hits.sort((a, b) => b.camera - a.camera || b.index - a.index);
  return reportHit(
    x,
    y,
    hits.map(({ node }) => describe(node)),
  );
}

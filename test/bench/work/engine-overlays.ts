import { Label, type Node } from 'cc';
import { GlideOverlays } from 'db://glide-ui/index';
import { holdAll, mapValues, type Probe } from '../contest';
import { addViewport, clearScene, rowTemplate, showItem, tick, uiNode } from './scene';

const NODE_COUNTS = [10, 1000];
const AT_ONCE = { transition: 0 };
const UNTIL_CLOSED = { transition: 0, duration: 0 };

function dialog(): Node {
  const node = rowTemplate(Label.CacheMode.CHAR);
  showItem(node, 1);
  return node;
}

/** Each sets its scene up, and returns what happens before each frame. */
const TASKS: Record<string, (overlays: GlideOverlays) => () => unknown> = {
  'No overlay': () => () => {},
  'A popup is open': (overlays) => {
    overlays.popup(dialog(), AT_ONCE);
    return () => {};
  },
  'A tooltip follows a moving node': (overlays) => {
    const target = overlays.node.children[0];
    overlays.tooltip(dialog(), target, AT_ONCE);
    return () => target.setPosition((target.position.x + 1) % 100, 0, 0);
  },
  'Ten toasts are open': (overlays) => {
    for (let i = 0; i < 10; i++) overlays.toast(dialog(), UNTIL_CLOSED);
    return () => {};
  },
  'A popup opens or closes in every frame': (overlays) => {
    const content = dialog();
    return () => overlays.closeTop() || overlays.popup(content, AT_ONCE);
  },
};

export function timings(probe: Probe) {
  const contests = mapValues(TASKS, (prepare) => {
    const over = (count: number) => () => {
      const screen = addViewport();
      for (let i = 0; i < count; i++) uiNode('Node', screen, 30, 10);
      const act = prepare(screen.addComponent(GlideOverlays));
      const step = () => {
        act();
        tick();
      };
      for (let frame = 0; frame < 10; frame++) step();
      return { step, end: clearScene };
    };
    return { entrants: Object.fromEntries(NODE_COUNTS.map((count) => [count, over(count)])), turnTime: 80 };
  });
  return holdAll(contests, probe);
}

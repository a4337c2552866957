import { Node, UITransform } from 'cc';
import { parseLayout, solveLayout } from 'db://glide-ui/core/index';
import {
  GlideAnchor,
  GlideAnchorX,
  GlideAnchorY,
  GlideList,
  GlideOverlays,
  GlideRowAnimator,
  GlideSafeArea,
  GlideStack,
} from 'db://glide-ui/index';
import { stage } from '../harness/stage';

const create = () => new Node('Row').addComponent(UITransform).node;

/** Uses each area of the kit once, on the stand-in, and returns what it saw. */
export async function play() {
  await stage.open();
  const list = stage.box({ x: 0, y: 0, w: 300, h: 600 }).addComponent(GlideList);
  list.addComponent(GlideRowAnimator);
  list.setSource({ count: 1000000, create, bind() {}, sizeOf: (index) => 60 + (index % 3) * 20 });
  stage.tick();
  await stage.drag({ x: 100, y: 500 }, { x: 100, y: 300 }, { release: false });
  const dragged = list.offset;
  await stage.cancel();
  list.scrollToIndex(500000);
  stage.tick();
  const jumped = list.visibleRange.first;
  for (const items of ['abc', 'ca']) {
    list.setItems(items.split(''), (node, item) => (node.name = item), { key: (item) => item, create });
    stage.tick(30);
  }

  const stack = stage.box({ x: 400, y: 0, w: 100, h: 100 });
  stack.addComponent(GlideStack).spacing = 10;
  [0, 1].forEach(() => stage.box({ x: 0, y: 0, w: 100, h: 50 }, stack));
  const corner = stage.box({ x: 0, y: 0, w: 100, h: 50 }).addComponent(GlideSafeArea);
  Object.assign(corner.getComponent(GlideAnchor)!, {
    anchorX: GlideAnchorX.RIGHT,
    anchorY: GlideAnchorY.BOTTOM,
  });
  const overlays = stage.box({ x: 0, y: 0, w: 800, h: 800 }).addComponent(GlideOverlays);
  overlays.toast('Saved');
  stage.tick();
  const opened = overlays.count;
  stage.tick(180);

  return {
    dragged,
    jumped,
    keyed: [0, 1].map((index) => list.nodeAt(index)!.name),
    stackHeight: stage.rectOf(stack).h,
    anchored: stage.rectOf(corner.node),
    overlays: [opened, overlays.count],
    parsed: solveLayout(parseLayout('{"nodes":[{"id":"bar","anchorX":"stretch","h":56}]}')).rectOf('bar'),
  };
}

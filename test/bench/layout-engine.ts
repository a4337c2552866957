import { director, Director, Layout, Node, UITransform } from 'cc';
import { GlideStack } from 'db://glide-ui/layout/index';
import { holdAll, mapValues, type Contest, type Probe } from './contest';
import { clearScene, addViewport, tick, uiNode } from './work/scene';

const SHAPES = { '100 leaves': [10, 10], '10,000 leaves': [10, 10, 10, 10], '1,000 in one stack': [1000] };

const STACKS = {
  Glide: (node: Node) => node.addComponent(GlideStack),
  'cc.Layout': (node: Node) =>
    Object.assign(node.addComponent(Layout), {
      type: Layout.Type.VERTICAL,
      resizeMode: Layout.ResizeMode.CONTAINER,
    }),
};

/** The two moments of a frame at which layout happens, without the drawing, which costs both the same. */
function layoutPhases(): void {
  director.emit(Director.EVENT_AFTER_UPDATE);
  director.emit(Director.EVENT_BEFORE_DRAW);
}

function build(addStack: (node: Node) => unknown, shape: number[]) {
  const leaves: UITransform[] = [];
  const fill = (node: Node, depth: number) => {
    if (depth === shape.length) return leaves.push(node.getComponent(UITransform)!);
    addStack(node);
    for (let i = 0; i < shape[depth]; i++) fill(uiNode('Node', node, 30, 10), depth + 1);
  };
  const root = addViewport().getComponent(UITransform)!;
  fill(root.node, 0);
  for (let i = 0; i <= shape.length; i++) tick();
  return { root, leaves };
}

/** Resizes a leaf, and runs frames until the outermost stack has followed. */
function changeLeaf({ root, leaves }: ReturnType<typeof build>, frame: () => void) {
  let round = 0;
  return () => {
    const expected = root.height + 1;
    leaves[(++round * 7919) % leaves.length].height += 1;
    for (let frames = 0; root.height !== expected; frames++) {
      if (frames > 10) throw new Error('The stacks did not settle.');
      frame();
    }
  };
}

const TASKS = {
  'One changed leaf': (tree) => changeLeaf(tree, layoutPhases),
  'One changed leaf, whole frames': (tree) => changeLeaf(tree, tick),
};

export function timings(probe: Probe) {
  const contests: Record<string, Contest> = {};
  for (const [size, shape] of Object.entries(SHAPES)) {
    for (const [task, stepOf] of Object.entries(TASKS)) {
      const entrants = mapValues(STACKS, (addStack) => () => ({
        step: stepOf(build(addStack, shape)),
        end: clearScene,
      }));
      contests[`${task}, ${size}`] = { entrants, turnTime: 80, steps: 3 };
    }
  }
  return holdAll(contests, probe);
}

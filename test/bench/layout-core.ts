import { Direction, Edge, FlexDirection, Gutter, Align, loadYoga } from 'yoga-layout/load';
import { LayoutElement } from '../../core/layout/index';
import { holdAll, type Contest, type Probe } from './contest';

/** Children per stack, level by level. */
const SHAPES = { '100 leaves': [10, 10], '10,000 leaves': [10, 10, 10, 10], '10,000 in one stack': [10000] };

/** Stacks that alternate in direction, with spacing and margins. */
interface Engine<T> {
  stack(vertical: boolean, children: T[]): T;
  leaf(width: number, height: number): T;
  setHeight(leaf: T, height: number): void;
  layout(root: T): number;
  free?(root: T): void;
}

const glide: Engine<LayoutElement> = {
  stack(vertical, children) {
    const stack = new LayoutElement({
      type: 'stack',
      direction: vertical ? 'vertical' : 'horizontal',
      spacing: 4,
    });
    stack.setChildren(children);
    return stack;
  },
  leaf: (w, h) => new LayoutElement({ w, h, margin: 2 }),
  setHeight: (leaf, h) => leaf.set({ h }),
  layout: (root) => (root.layout(), root.h),
};

async function yoga(): Promise<Engine<any>> {
  const { Node } = await loadYoga();
  return {
    stack(vertical, children) {
      const stack = Node.create();
      stack.setFlexDirection(vertical ? FlexDirection.Column : FlexDirection.Row);
      stack.setAlignItems(Align.FlexStart);
      stack.setGap(Gutter.All, 4);
      children.forEach((child, i) => stack.insertChild(child, i));
      return stack;
    },
    leaf(width, height) {
      const leaf = Node.create();
      leaf.setWidth(width);
      leaf.setHeight(height);
      leaf.setMargin(Edge.All, 2);
      return leaf;
    },
    setHeight: (leaf, height) => leaf.setHeight(height),
    layout: (root) => (root.calculateLayout(undefined, undefined, Direction.LTR), root.getComputedHeight()),
    free: (root) => root.freeRecursive(),
  };
}

function build<T>(engine: Engine<T>, shape: number[]) {
  const leaves: T[] = [];
  const level = (depth: number): T =>
    depth === shape.length
      ? leaves[leaves.push(engine.leaf(30, 10 + (leaves.length % 23))) - 1]
      : engine.stack(
          depth % 2 === 0,
          Array.from({ length: shape[depth] }, () => level(depth + 1)),
        );
  const root = level(0);
  return { root, leaves, height: engine.layout(root), end: () => engine.free?.(root) };
}

const TASKS = {
  'Build and lay out': (engine, shape) => ({ step: () => build(engine, shape).end() }),
  'Resize every leaf, lay out': (engine, shape) => {
    const { root, leaves, end } = build(engine, shape);
    let round = 0;
    const step = () => {
      round++;
      for (let i = 0; i < leaves.length; i++) engine.setHeight(leaves[i], 10 + ((i + round) % 23));
      engine.layout(root);
    };
    return { step, end };
  },
  'Resize one leaf, lay out': (engine, shape) => {
    const { root, leaves, end } = build(engine, shape);
    let round = 0;
    const step = () => {
      engine.setHeight(leaves[(++round * 7919) % leaves.length], 10 + (round % 31));
      engine.layout(root);
    };
    return { step, end };
  },
};

/** Yoga is WebAssembly, which does not run without a JIT. */
export async function timings(probe: Probe) {
  const engines: Record<string, Engine<any>> = { Glide: glide };
  if (typeof WebAssembly !== 'undefined') engines.Yoga = await yoga();
  const contests: Record<string, Contest> = {};
  for (const [size, shape] of Object.entries(SHAPES)) {
    const heights = new Set(Object.values(engines).map((engine) => build(engine, shape).height));
    if (heights.size > 1) throw new Error(`The engines disagree on ${size}.`);
    for (const [task, start] of Object.entries(TASKS)) {
      const entrants = Object.entries(engines).map(([name, engine]) => [name, () => start(engine, shape)]);
      contests[`${task}, ${size}`] = { entrants: Object.fromEntries(entrants), turnTime: 60, steps: 2 };
    }
  }
  return holdAll(contests, probe);
}

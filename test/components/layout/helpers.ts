import { Director, director, Label, Node, UITransform } from 'cc';
import { stage } from '../../harness/stage';

export function ui(parent: Node | null, w = 100, h = 100, name = 'Node'): Node {
  const node = new Node(name);
  node.layer = stage.root.layer;
  node.addComponent(UITransform).setContentSize(w, h);
  node.parent = parent;
  return node;
}

/** Adds a component with these settings. */
export function add<T>(node: Node, type: new () => T, settings: Partial<T> = {}): T {
  return Object.assign(node.addComponent(type as any) as any, settings);
}

/** A node whose top left corner stays at the stage's. */
export function corner(w = 100, h = 100): Node {
  const node = ui(stage.root, w, h);
  node.getComponent(UITransform).setAnchorPoint(0, 1);
  node.setPosition(-stage.width / 2, stage.height / 2, 0);
  return node;
}

export function label(parent: Node, string: string, settings: Partial<Label> = {}): Label {
  return add(ui(parent), Label, { fontSize: 20, lineHeight: 24, string, ...settings });
}

/** A node's place on the stage as "x,y,w,h". */
export function at(node: Node): string {
  const { x, y, w, h } = stage.rectOf(node);
  return `${x},${y},${w},${h}`;
}

/** Makes nodes take touches. The result taps a pixel and names the node that took it. */
export function listen(nodes: Node[]) {
  let taker: string | null = null;
  for (const node of nodes) node.on('touch-start', (event) => (taker = event.target.name));
  return async (x: number, y: number) => {
    taker = null;
    await stage.down(x + 0.5, y + 0.5);
    await stage.up();
    return taker;
  };
}

/** The nodes under `root` in the order that the engine draws them. */
export function inDrawOrder(root = stage.root): Node[] {
  return root.children.flatMap((child) => [child, ...inDrawOrder(child)]);
}

/** Counts the callbacks that `act` leaves on the director's frame events. */
export async function leakedFrameListeners(act: () => unknown): Promise<number> {
  const { on, off } = director;
  const live = new Set();
  const track = (method, change) =>
    function (type, callback, target) {
      if (type === Director.EVENT_AFTER_UPDATE) change(target);
      return method.call(director, type, callback, target);
    };
  Object.assign(director, { on: track(on, (t) => live.add(t)), off: track(off, (t) => live.delete(t)) });
  try {
    await act();
  } finally {
    Object.assign(director, { on, off });
  }
  return live.size;
}

import {
  Camera,
  Canvas,
  director,
  EventTouch,
  game,
  Label,
  Layers,
  Node,
  ResolutionPolicy,
  Scene,
  screen,
  Size,
  Sprite,
  SpriteFrame,
  Touch,
  UITransform,
  view,
} from 'cc';
import { ROW_HEIGHT, VIEWPORT } from './data';

const SCREEN = new Size(720, 1280);
const gl = game.canvas!.getContext('webgl2') ?? game.canvas!.getContext('webgl')!;

export function uiNode(name: string, parent: Node | null, width: number, height: number, x = 0): Node {
  const node = new Node(name);
  node.layer = Layers.Enum.UI_2D;
  node.addComponent(UITransform).setContentSize(width, height);
  node.setPosition(x, 0, 0);
  node.parent = parent;
  return node;
}

function startScene(): Node {
  screen.windowSize = SCREEN;
  view.setDesignResolutionSize(SCREEN.width, SCREEN.height, ResolutionPolicy.FIXED_HEIGHT);
  const scene = new Scene('Bench');
  const root = uiNode('Canvas', scene, SCREEN.width, SCREEN.height);
  root.setPosition(SCREEN.width / 2, SCREEN.height / 2, 0);
  const camera = uiNode('Camera', root, 0, 0).addComponent(Camera);
  Object.assign(camera, {
    projection: Camera.ProjectionType.ORTHO,
    visibility: Layers.Enum.UI_2D,
    far: 2000,
  });
  root.addComponent(Canvas).cameraComponent = camera;
  director.runSceneImmediate(scene);

  // Filling pixels in software would take the cores from the thread that is being timed.
  gl.clear = gl.drawElements = gl.drawArrays = () => {};
  return root;
}

const root = startScene();
const atlas = SpriteFrame.createWithImage(
  Object.assign(document.createElement('canvas'), { width: 64, height: 64 }),
);

export function tick(): void {
  director.tick(1 / 60);
}

/** Waits for the GPU process, so that a turn does not pay for what was queued before it. */
export function drainGpu(): void {
  gl.getError();
}

export function addViewport(): Node {
  return uiNode('List', root, VIEWPORT.width, VIEWPORT.height);
}

export function clearScene(): void {
  root.children.slice(1).forEach((node) => node.destroy());
  tick();
  drainGpu();
}

/** Two sprites of one atlas, and two labels. A cell is the same, for a third of the width. */
export function rowTemplate(cacheMode: number, lanes = 1): Node {
  const width = Math.floor(VIEWPORT.width / lanes);
  const row = uiNode('Row', null, width, ROW_HEIGHT);
  for (const node of [uiNode('Back', row, width, 56), uiNode('Icon', row, 40, 40, -0.38 * width)]) {
    Object.assign(node.addComponent(Sprite), { sizeMode: Sprite.SizeMode.CUSTOM, spriteFrame: atlas });
  }
  for (const node of [uiNode('Name', row, 0, 0, -0.05 * width), uiNode('Score', row, 0, 0, 0.35 * width)]) {
    Object.assign(node.addComponent(Label), { cacheMode, fontSize: lanes > 1 ? 14 : 28, string: '' });
  }
  return row;
}

// Made ahead, so that binding allocates nothing that could be taken for a list's own.
const NAMES = Array.from({ length: 4096 }, (_, id) => `Player ${id * 37}`);
const SCORES = Array.from({ length: 4096 }, (_, id) => `${(id * 7919) % 100000}`);

export function showItem(row: Node, id: number): void {
  row.children[2].getComponent(Label)!.string = NAMES[id & 4095];
  row.children[3].getComponent(Label)!.string = SCORES[id & 4095];
}

/** Whether some row under `list` shows the item, and stands in the viewport. */
export function isShowing(list: Node, id: number): boolean {
  return list
    .getComponentsInChildren(Label)
    .some(
      ({ string, node }) =>
        string === NAMES[id & 4095] &&
        Math.abs(node.worldPosition.y - list.worldPosition.y) < VIEWPORT.height / 2,
    );
}

/** Puts a finger on the node, and returns what moves it. Every list is dragged through its own touch handlers. */
export function press(node: Node): (distance: number) => void {
  const { x } = node.worldPosition;
  let { y } = node.worldPosition;
  const touch = new Touch(x, y, 0);
  const event = new EventTouch([touch], true, Node.EventType.TOUCH_START);
  event.touch = touch;
  node.dispatchEvent(event);
  event.type = Node.EventType.TOUCH_MOVE;
  return (distance) => {
    touch.setTouchInfo(0, x, (y += distance));
    event.propagationStopped = false;
    node.dispatchEvent(event);
  };
}

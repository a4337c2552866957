import { director, find, Label, UITransform, view } from 'cc';
import type { Node } from 'cc';
import { stage } from '../../harness/stage';
import { loadAsset } from './project-assets';

/** Runs a scene on a phone's screen, and returns its Canvas. */
export async function play(scene: string, height = 1280): Promise<Node> {
  await stage.resize(720, height);
  director.runSceneImmediate(loadAsset(`${scene}.scene`));
  stage.root = find('Canvas')!;
  stage.tick(3);
  return stage.root;
}

/** In pixels of the screen, whatever the design size. */
export function centreOf(node: Node): { x: number; y: number } {
  const { x, y } = node.getComponent(UITransform)!.convertToWorldSpaceAR(node.position.clone().set(0, 0, 0));
  return { x: x * view.getScaleX(), y: stage.height - y * view.getScaleY() };
}

export function named(name: string, root: Node = stage.root): Node {
  const found = root
    .getComponentsInChildren(UITransform)
    .find(({ node }) => node.name === name && node.activeInHierarchy);
  if (!found) throw new Error(`Nothing called ${name} shows.`);
  return found.node;
}

export async function tap(node: Node): Promise<void> {
  const { x, y } = centreOf(node);
  await stage.tap(x, y);
  stage.tick(30);
}

/** Drags from the node's centre, and lets the fling run out. */
export async function swipe(node: Node, dx: number, dy: number): Promise<void> {
  const from = centreOf(node);
  await stage.drag(from, { x: from.x + dx, y: from.y + dy }, { frames: 20 });
  stage.tick(120);
}

export const textsIn = (node: Node = stage.root): string[] =>
  node
    .getComponentsInChildren(Label)
    .filter((label) => label.enabledInHierarchy && label.string)
    .map((label) => label.string);

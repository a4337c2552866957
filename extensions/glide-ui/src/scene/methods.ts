import { Canvas, director, ScrollView, UITransform } from 'cc';
import type { Node } from 'cc';
import { formatLayout } from '../../../../core/layout/layout-file';
import type * as Kit from '../../assets/index';
import { EXTENSION, refusal } from '../texts';
import { findReferences, isInPrefabInstance, replaceComponent } from './replace-component';

/** Only JSON passes between the editor's processes, so an error travels as its message. */
export type Outcome<Value> = { value: Value } | { problem: string };

function openScene(): Node {
  const scene = director.getScene();
  if (!scene) throw refusal('noScene');
  return scene;
}

function nodesOf(uuids: string[]): Node[] {
  const found = new Map<string, Node>();
  openScene().walk((node) => found.set(node.uuid, node));
  return uuids.flatMap((uuid) => found.get(uuid) ?? []);
}

/** The components as the project has compiled them. A bundled copy would be a second set of classes. */
async function loadKit(): Promise<typeof Kit> {
  return (await Editor.Module.importProjectModule(`db://${EXTENSION}/index.ts`)) as typeof Kit;
}

function stockViewsOf(selection: string[]): ScrollView[] {
  const views = nodesOf(selection).flatMap((node) => node.getComponent(ScrollView) ?? []);
  if (views.length === 0) throw refusal('noScrollView');
  for (const { constructor, node } of views) {
    if (constructor !== ScrollView) throw refusal('notStock', node.name);
    if (isInPrefabInstance(node)) throw refusal('inPrefab', node.name);
  }
  return views;
}

const sceneMethods = {
  /** Where new UI goes: in the selected UI node, or else the first Canvas, or else the scene. */
  findParent(selection: string[]): string {
    const scene = openScene();
    const selected = nodesOf(selection).find((node) => node.getComponent(UITransform));
    return (selected ?? scene.getComponentInChildren(Canvas)?.node ?? scene).uuid;
  },

  /** The nodes that a conversion changes. The views' own come first, so that an undo has them back before it is asked for them. */
  planConversion(selection: string[]): string[] {
    const views = stockViewsOf(selection);
    const referrers = views.flatMap((view) => findReferences(openScene(), view));
    return Array.from(new Set([...views, ...referrers].map(({ node }) => node.uuid)));
  },

  async convertScrollViews(selection: string[]): Promise<number> {
    const { GlideScrollView } = await loadKit();
    const views = stockViewsOf(selection);
    views.forEach((view) => replaceComponent(openScene(), view, GlideScrollView));
    return views.length;
  },

  async importLayout(parentUuid: string, name: string, text: string): Promise<string> {
    const { GlideLayout } = await loadKit();
    const [parent] = nodesOf([parentUuid]);
    if (!parent?.getComponent(UITransform)) throw refusal('noCanvas');
    return GlideLayout.create(text, parent, name).node.uuid;
  },

  async exportLayout(selection: string[]): Promise<{ name: string; text: string }> {
    const { exportNodes, GlideLayout } = await loadKit();
    const [root, another] = nodesOf(selection);
    if (another || !root?.getComponent(UITransform)) throw refusal('selectOne');
    const file = root.getComponent(GlideLayout)?.exportFile() ?? exportNodes(root);
    if (file.nodes.length === 0) throw refusal('noLayout', root.name);
    return { name: root.name, text: formatLayout(file) };
  },
};

export type SceneMethods = typeof sceneMethods;

function withOutcome(method: (...args: never[]) => unknown): (...args: never[]) => Promise<Outcome<unknown>> {
  return async (...args) => {
    try {
      return { value: await method(...args) };
    } catch (problem) {
      return { problem: (problem as Error).message };
    }
  };
}

export const methods = Object.fromEntries(
  Object.entries(sceneMethods).map(([name, method]) => [name, withOutcome(method)]),
);

import { Asset, CCObject, Component, Node } from 'cc';

type Fields = Record<string, unknown>;

/** A place where a scene stores a reference, and the node that an undo has to restore for it. */
export interface Reference {
  node: Node;
  holder: Fields;
  key: string;
}

/** What the engine saves of a class. Undefined for a class that it does not know. */
function savedKeys(type: unknown): string[] | undefined {
  return (type as { __values__?: string[] } | undefined)?.__values__;
}

function prefabInfo(node: Node | undefined): Node['_prefab'] | undefined {
  return node?.['_prefab'];
}

/** A component of a prefab's instance belongs to the prefab: the scene stores only what differs. */
export function isInPrefabInstance(node: Node): boolean {
  return Boolean(prefabInfo(prefabInfo(node)?.root)?.instance);
}

/** Every saved reference to `target`: in a component's fields at any depth, or in a prefab's overrides. */
export function findReferences(root: Node, target: Component): Reference[] {
  const references: Reference[] = [];
  const seen = new Set<unknown>();
  const search = (holder: Fields, node: Node): void => {
    seen.add(holder);
    for (const key of savedKeys(holder.constructor) ?? Object.keys(holder)) {
      const value = holder[key];
      if (value === target) references.push({ node, holder, key });
      const standsAlone = value instanceof Node || value instanceof Component || value instanceof Asset;
      if (value && typeof value === 'object' && !standsAlone && !seen.has(value))
        search(value as Fields, node);
    }
  };
  root.walk((node) => {
    for (const holder of [...node.components, prefabInfo(node)]) {
      if (holder) search(holder as unknown as Fields, node);
    }
  });
  return references;
}

/** Puts an instance of a subclass in a component's place, with its saved fields and every reference to it. */
export function replaceComponent(root: Node, old: Component, subclass: new () => Component): void {
  const { node } = old;
  const next = node.addComponent(subclass);
  next.enabled = false;
  const common = savedKeys(Component) ?? [];
  for (const key of savedKeys(old.constructor) ?? []) {
    if (!common.includes(key)) (next as unknown as Fields)[key] = (old as unknown as Fields)[key];
  }
  // Instances of a prefab find the component by this id.
  next.__prefab = old.__prefab;
  for (const { holder, key } of findReferences(root, old)) holder[key] = next;

  const { enabled } = old;
  const components = node.components as Component[];
  components.splice(components.indexOf(old), 0, components.pop() as Component);
  old.destroy();
  // Otherwise it would stay until the frame's end, and be recorded as part of the result.
  CCObject._deferredDestroy();
  next.enabled = enabled;
}

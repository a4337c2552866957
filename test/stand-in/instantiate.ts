import { Asset, Prefab } from './assets';
import { Component } from './component';
import { Node } from './node';

/** Clones a node's tree with its serialised fields. Assets, and references that leave the tree, are shared. */
export function instantiate(original: Node | Prefab): Node {
  const root = original instanceof Prefab ? original.data! : original;
  const clones = new Map<unknown, unknown>();

  function clone(value: any): any {
    if (typeof value !== 'object' || value === null || value instanceof Asset) return value;
    if (Array.isArray(value)) return value.map(clone);
    if (clones.has(value)) return clones.get(value);
    const owner = value instanceof Component ? value.node : value;
    if (owner instanceof Node && !owner.isChildOf(root)) return value;

    const copy = new value.constructor();
    clones.set(value, copy);
    for (const key of value.constructor.savedFields ?? Object.keys(value)) copy[key] = clone(value[key]);
    if ('hideFlags' in value) copy.hideFlags = value.hideFlags;
    return copy;
  }

  return Object.assign(clone(root), { _parent: null });
}

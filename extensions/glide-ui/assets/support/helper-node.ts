import { CCObject, Node, UITransform } from 'cc';

/** Keeps a node that a component made for itself out of saved scenes and of the editor's hierarchy. */
export function markAsHelper(node: Node): Node {
  node.hideFlags |= CCObject.Flags.DontSave | CCObject.Flags.HideInHierarchy;
  return node;
}

/** A helper with a UITransform, on the layer of `owner`. It has no parent yet. */
export function createHelperNode(name: string, owner: Node): Node {
  const node = markAsHelper(new Node(name));
  node.layer = owner.layer;
  node.addComponent(UITransform);
  return node;
}

export function discardNode(node: Node): void {
  if (!node.isValid) return;
  node.removeFromParent();
  node.destroy();
}

/** `instantiate` copies helpers too, so a copy starts by removing them: those called `name`, or all. */
export function removeHelperNodes(parent: Node, name?: string): void {
  parent.children
    .filter(
      (child) => child.hideFlags & CCObject.Flags.DontSave && (name === undefined || child.name === name),
    )
    .forEach(discardNode);
}

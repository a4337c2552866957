/** Where a node stands in its parent: by edges and sizes, y-down. An axis with no edge is centred, plus `x` or `y`. */
export interface Box {
  left?: number;
  right?: number;
  top?: number;
  bottom?: number;
  width?: number;
  height?: number;
  x?: number;
  y?: number;
  anchorX?: number;
  anchorY?: number;
  /** Keeps the edges at run time, with a cc.Widget. */
  widget?: boolean;
  active?: boolean;
}

export type Fields = Record<string, unknown>;

/** A component: its class name and its serialised fields. Omitted fields keep the class's defaults. */
export interface Part {
  type: string;
  fields: Fields;
}

export interface NodeSpec {
  name: string;
  box: Box;
  parts: Part[];
  children: NodeSpec[];
}

export type Content = Part | NodeSpec;

/** The nearest node called `name`, or its component of class `type`. */
export class Ref {
  constructor(
    readonly name: string,
    readonly type?: string,
  ) {}
}

export const ref = (name: string, type?: string): Ref => new Ref(name, type);

export const part = (type: string, fields: Fields = {}): Part => ({ type, fields });

export function node(name: string, box: Box, ...contents: Content[]): NodeSpec {
  const parts = contents.filter((content) => 'type' in content);
  return { name, box, parts, children: contents.filter((content) => 'name' in content) };
}

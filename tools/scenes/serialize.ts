import { createHash } from 'node:crypto';
import { assetUuid, findScripts } from './asset-ids';
import { classIdOf } from './class-id';
import { part, Ref } from './spec';
import type { Box, Fields, NodeSpec, Part } from './spec';

export const UI_LAYER = 1 << 25;
const GLOBALS = { ambient: 'Ambient', shadows: 'Shadows', _skybox: 'Skybox', fog: 'Fog', octree: 'Octree' };
const WIDGET_FLAGS = { top: 1, bottom: 4, left: 8, right: 32 };
const scripts = findScripts();

interface Placed {
  spec: NodeSpec;
  parent: Placed | null;
  children: Placed[];
  components: Map<string, Fields>;
  data: Fields;
  width: number;
  height: number;
}

const vec3 = (x: number, y: number, z: number): Fields => ({ __type__: 'cc.Vec3', x, y, z });
const stableId = (key: string): string => createHash('sha1').update(key).digest('base64').slice(0, 22);

export function classId(name: string): string {
  const file = scripts.get(name);
  if (!file && !name.startsWith('cc.')) throw new Error(`No script defines the component ${name}.`);
  return file ? classIdOf(assetUuid(file)) : name;
}

/** Where a span starts in `room`, and its length. */
function span(room: number, near?: number, far?: number, size?: number, shift = 0): [number, number] {
  const length = size ?? room - (near ?? 0) - (far ?? 0);
  return [near ?? (far === undefined ? (room - length) / 2 + shift : room - far - length), length];
}

function widget(box: Box): Part {
  const edges = (['left', 'right', 'top', 'bottom'] as const).filter((edge) => box[edge] !== undefined);
  const _alignFlags = edges.reduce((flags, edge) => flags | WIDGET_FLAGS[edge], 0);
  return part('cc.Widget', {
    _alignFlags,
    ...Object.fromEntries(edges.map((edge) => [`_${edge}`, box[edge]])),
  });
}

function find(name: string, from: Placed): Placed | undefined {
  return from.spec.name === name ? from : from.children.map((child) => find(name, child)).find(Boolean);
}

/** Creator's file format: a flat array of objects that refer to each other by index. */
class FlatFile {
  readonly objects: Fields[] = [];
  private readonly placed: Placed[] = [];

  constructor(
    private readonly name: string,
    private readonly isPrefab: boolean,
  ) {}

  add(type: string, fields: Fields = {}): Fields {
    this.objects.push({ __type__: type, ...fields });
    return this.objects[this.objects.length - 1];
  }

  link(object: Fields): Fields {
    return { __id__: this.objects.indexOf(object) };
  }

  /** Adds a tree of nodes. Fields are filled in last, because they may refer to any node. */
  addTree(root: NodeSpec): Fields {
    const { data } = this.addNode(root, null, this.name);
    for (const owner of this.placed) {
      owner.components.forEach((component) => Object.assign(component, this.resolve(component, owner)));
    }
    return data;
  }

  private addNode(spec: NodeSpec, parent: Placed | null, path: string): Placed {
    const { box } = spec;
    const [left, width] = span(parent?.width ?? 0, box.left, box.right, box.width, box.x);
    const [top, height] = span(parent?.height ?? 0, box.top, box.bottom, box.height, box.y);
    const { anchorX = 0.5, anchorY = 0.5 } = box;
    const x = left + anchorX * width - (parent?.spec.box.anchorX ?? 0.5) * (parent?.width ?? 0);
    const y = (1 - (parent?.spec.box.anchorY ?? 0.5)) * (parent?.height ?? 0) - top - (1 - anchorY) * height;
    const data = this.add('cc.Node', {
      _name: spec.name,
      _objFlags: 0,
      _parent: parent && this.link(parent.data),
    });
    const placed: Placed = { spec, parent, children: [], components: new Map(), data, width, height };
    this.placed.push(placed);
    placed.children = spec.children.map((child, i) => this.addNode(child, placed, `${path}/${i}`));

    const transform = part('cc.UITransform', {
      _contentSize: { __type__: 'cc.Size', width, height },
      _anchorPoint: { __type__: 'cc.Vec2', x: anchorX, y: anchorY },
    });
    for (const each of [transform, ...spec.parts, ...(box.widget ? [widget(box)] : [])]) {
      placed.components.set(each.type, this.addComponent(each, data, stableId(`${path}/${each.type}`)));
    }
    const info = { root: { __id__: 1 }, asset: { __id__: 0 }, fileId: stableId(path) };
    Object.assign(data, {
      _children: placed.children.map((child) => this.link(child.data)),
      _active: box.active ?? true,
      _components: Array.from(placed.components.values(), (component) => this.link(component)),
      _prefab: this.isPrefab ? this.link(this.add('cc.PrefabInfo', info)) : null,
      _lpos: parent ? vec3(x, y, placed.components.has('cc.Camera') ? 1000 : 0) : vec3(0, 0, 0),
      _lrot: { __type__: 'cc.Quat', x: 0, y: 0, z: 0, w: 1 },
      _lscale: vec3(1, 1, 1),
      _layer: UI_LAYER,
      _euler: vec3(0, 0, 0),
      _id: this.isPrefab ? '' : info.fileId,
    });
    return placed;
  }

  private addComponent({ type, fields }: Part, owner: Fields, id: string): Fields {
    const component = this.add(classId(type), {
      _name: '',
      _objFlags: 0,
      node: this.link(owner),
      _enabled: true,
    });
    const __prefab = this.isPrefab ? this.link(this.add('cc.CompPrefabInfo', { fileId: id })) : null;
    return Object.assign(component, { __prefab, ...fields, _id: this.isPrefab ? '' : id });
  }

  private resolve(value: unknown, owner: Placed): unknown {
    if (value instanceof Ref) {
      let found: Placed | undefined;
      for (let at: Placed | null = owner; at && !found; at = at.parent) found = find(value.name, at);
      const target = value.type ? found?.components.get(value.type) : found?.data;
      if (!target) throw new Error(`${this.name} has no ${value.type ?? 'node'} at "${value.name}".`);
      return this.link(target);
    }
    if (Array.isArray(value)) return value.map((item) => this.resolve(item, owner));
    if (typeof value !== 'object' || value === null) return value;
    return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, this.resolve(field, owner)]));
  }
}

export function serializePrefab(root: NodeSpec): Fields[] {
  const file = new FlatFile(root.name, true);
  file.add('cc.Prefab', { _name: root.name, _objFlags: 0, _native: '', data: { __id__: 1 } });
  file.addTree(root);
  return file.objects;
}

export function serializeScene(name: string, uuid: string, canvas: NodeSpec): Fields[] {
  const file = new FlatFile(name, false);
  file.add('cc.SceneAsset', { _name: name, _objFlags: 0, _native: '', scene: { __id__: 1 } });
  const scene = file.add('cc.Scene', {
    _name: name,
    _objFlags: 0,
    _parent: null,
    _children: [{ __id__: 2 }],
  });
  const { width = 0, height = 0 } = canvas.box;
  Object.assign(file.addTree(canvas), { _parent: file.link(scene), _lpos: vec3(width / 2, height / 2, 0) });
  const globals = file.add('cc.SceneGlobals');
  for (const [key, kind] of Object.entries(GLOBALS)) globals[key] = file.link(file.add(`cc.${kind}Info`));
  Object.assign(scene, {
    _active: true,
    _components: [],
    _prefab: null,
    _globals: file.link(globals),
    _id: uuid,
  });
  return file.objects;
}

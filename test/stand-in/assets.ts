import { CCObject } from './object';
import type { Node } from './node';

export class Asset extends CCObject {
  constructor(public name = '') {
    super();
  }
}

export class SpriteFrame extends Asset {}

export const builtinResMgr = { get: (name: string) => new Asset(name) };

export class JsonAsset extends Asset {
  json: unknown = null;
}

export class Prefab extends Asset {
  data: Node | null = null;
}

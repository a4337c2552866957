import * as cc from 'cc';
import { classIdOf } from '../../../tools/scenes/class-id';
import { stage } from '../../harness/stage';
import type { EditorSprite } from './editor-sprites';

// What Creator's asset database and script loader do for a game, on the real engine.

const sources = import.meta.glob<string>(
  ['/assets/**/*.{scene,prefab,json,meta}', '/extensions/glide-ui/assets/**/*.{prefab,meta}', '!**/core/**'],
  { query: '?raw', import: 'default', eager: true },
);
const scripts = import.meta.glob<object>(['/assets/**/*.ts', '/extensions/glide-ui/assets/**/glide-*.ts']);
const uuidOf = (path: string): string => JSON.parse(sources[`${path}.meta`]).uuid;
const paths = Object.keys(sources).filter((path) => !path.endsWith('.meta'));
const editorFrames = new Map<string, cc.SpriteFrame>();

export const fileName = (path: string) => path.split('/').pop()!;
export const SCENES = paths.filter((path) => path.endsWith('.scene')).map(fileName);
export const PREFABS = paths.filter((path) => path.endsWith('.prefab')).map(fileName);

async function loadFrame({ png, frame }: EditorSprite): Promise<cc.SpriteFrame> {
  const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
  await image.decode();
  const { texture } = cc.SpriteFrame.createWithImage(image);
  const loaded = new cc.SpriteFrame();
  const rect = new cc.Rect(frame.trimX, frame.trimY, frame.width, frame.height);
  loaded.reset({ ...frame, texture, rect, originalSize: new cc.Size(frame.rawWidth, frame.rawHeight) });
  return loaded;
}

/** Gives each component the id that scenes know it by, and loads the editor's sprites if there are any. */
export async function openProject(): Promise<void> {
  for (const [path, load] of Object.entries(scripts)) {
    const type = Object.values(await load()).find((value) => cc.js.isChildClassOf(value, cc.Component));
    if (type) cc.js._setClassId(classIdOf(uuidOf(path)), type);
  }
  const { commands } = await import('vitest/browser');
  for (const sprite of await (commands as any).editorSprites())
    editorFrames.set(sprite.uuid, await loadFrame(sprite));
}

function dependency(uuid: string): cc.Asset {
  if (uuid.endsWith('@f9941')) {
    if (editorFrames.size > 0 && !editorFrames.has(uuid))
      throw new Error(`The editor has no sprite ${uuid}.`);
    return editorFrames.get(uuid) ?? stage.whiteFrame();
  }
  const path = paths.find((each) => uuidOf(each) === uuid);
  if (!path) throw new Error(`No asset has the uuid ${uuid}.`);
  return loadAsset(fileName(path));
}

export const readAsset = (name: string): any =>
  JSON.parse(sources[paths.find((path) => fileName(path) === name)!]);

export function loadAsset(name: string): any {
  const json = readAsset(name);
  if (name.endsWith('.json')) return Object.assign(new cc.JsonAsset(), { json });
  const details = new cc.deserialize.Details();
  const asset = cc.deserialize(json, details) as cc.Asset;
  details.uuidList!.forEach((uuid, i) => {
    (details.uuidObjList as any)[i][(details.uuidPropList as any)[i]] = dependency(uuid as string);
  });
  asset.onLoaded();
  return asset;
}

/** The classes and fields in a file that the engine would drop without a word. */
export function unknownParts(value: any): string[] {
  if (typeof value !== 'object' || value === null) return [];
  const inner = Object.values(value).flatMap(unknownParts);
  if (!value.__type__) return inner;
  const type: any = cc.js.getClassById(value.__type__);
  if (!type) return [value.__type__];
  const known = ['__type__', '_id', ...type.__values__];
  const unknown = Object.keys(value).filter((key) => !known.includes(key));
  return [...unknown.map((key) => `${cc.js.getClassName(type)}.${key}`), ...inner];
}

import { promises as files } from 'fs';
import { join, parse } from 'path';
import { askScene, runInScene, undoably } from './scene-messages';
import { EXTENSION, refusal, translate } from './texts';

const LAYOUT_FILES = [{ name: 'JSON', extensions: ['json'] }];

/** Adds a copy of a drop-in prefab. It is unlinked, since the prefab is read-only and the copy is there to be edited. */
export async function createDropIn(name: string, selection: string[]): Promise<void> {
  const assetUuid = await Editor.Message.request(
    'asset-db',
    'query-uuid',
    `db://${EXTENSION}/prefabs/${name}.prefab`,
  );
  if (!assetUuid) throw refusal('noPrefab', name);
  const parent = await runInScene('findParent', selection);
  const options = {
    parent,
    assetUuid,
    name,
    type: 'cc.Prefab',
    unlinkPrefab: true,
    canvasRequired: true,
    snapshot: false,
  };
  const created = await undoably([parent], () => askScene('create-node', options));
  Editor.Selection.update('node', [created].flat());
}

export async function convertScrollViews(selection: string[]): Promise<void> {
  const touched = await runInScene('planConversion', selection);
  await undoably(touched, () => runInScene('convertScrollViews', selection));
}

export async function importLayout(selection: string[]): Promise<void> {
  const parent = await runInScene('findParent', selection);
  const { filePaths } = await Editor.Dialog.select({
    title: translate('menu.import-layout'),
    path: join(Editor.Project.path, 'assets'),
    type: 'file',
    filters: LAYOUT_FILES,
  });
  const [path] = filePaths;
  if (!path) return;
  const text = await files.readFile(path, 'utf8');
  const created = await undoably([parent], () => runInScene('importLayout', parent, parse(path).name, text));
  Editor.Selection.update('node', [created]);
}

export async function exportLayout(selection: string[]): Promise<void> {
  const { name, text } = await runInScene('exportLayout', selection);
  const { filePath } = await Editor.Dialog.save({
    title: translate('menu.export-layout'),
    path: join(Editor.Project.path, 'assets', `${name.replace(/[\\/:*?"<>|]/g, '-')}.json`),
    filters: LAYOUT_FILES,
  });
  if (!filePath) return;
  await files.writeFile(filePath, text);
  const url = await Editor.Message.request('asset-db', 'query-url', filePath);
  if (url) await Editor.Message.request('asset-db', 'refresh-asset', url);
}

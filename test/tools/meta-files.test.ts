import { expect, it } from 'vitest';
import { writeMissingMetas } from '../../tools/meta-files';
import { readFiles, tempFolder } from './temp-folder';

function withMetas(files: Record<string, string>) {
  const folder = tempFolder(files);
  writeMissingMetas(folder, folder);
  return readFiles(folder);
}

it('gives the same metas in every checkout, with a uuid for each path', () => {
  const files = withMetas({ 'list/a.ts': '', 'list/Row.prefab': '' });
  expect(withMetas({ 'list/a.ts': '', 'list/Row.prefab': '' })).toEqual(files);
  const metas = ['list', 'list/a.ts', 'list/Row.prefab'].map((path) => JSON.parse(files[`${path}.meta`]));
  expect(metas.map((meta) => meta.importer)).toEqual(['directory', 'typescript', 'prefab']);
  expect(new Set(metas.map((meta) => meta.uuid)).size).toBe(3);
});

it('never changes a meta, and skips hidden files', () => {
  const files = { 'a.ts': '', 'a.ts.meta': 'mine', '.DS_Store': '' };
  expect(withMetas(files)).toEqual(files);
});

it('names an asset that only the editor can import', () => {
  expect(() => withMetas({ 'icon.png': '' })).toThrow('icon.png');
});

import { strFromU8, unzipSync } from 'fflate';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import manifest from '../../extensions/glide-ui/package.json';
import buildConfig from '../../settings/build-wechatgame.json';
import project from '../../settings/v2/packages/project.json';
import { bundleEditor } from '../../tools/build/bundle-editor';
import { zipExtension } from '../../tools/build/zip-extension';
import { EXTENSION, SAMPLES } from '../../tools/paths';
import { assetUuid } from '../../tools/scenes/asset-ids';
import { tempFolder } from '../tools/temp-folder';

it('zips all that the manifest names, with the manifest at the root and no sources', async () => {
  const [extension, out] = [tempFolder(), tempFolder()];
  cpSync(EXTENSION, extension, { recursive: true });
  await bundleEditor(join(extension, 'dist'));
  zipExtension(extension, out);

  expect(readdirSync(out)).toEqual([`glide-ui-${manifest.version}.zip`]);
  const files = unzipSync(readFileSync(join(out, readdirSync(out)[0])));
  const scripts = JSON.stringify(manifest).match(/dist\/[\w-]+\.js/g)!;
  const others = ['i18n/en.js', 'i18n/zh.js', 'assets/core/index.ts.meta', 'assets/prefabs/Grid.prefab.meta'];
  expect(Object.keys(files)).toEqual(expect.arrayContaining([...scripts, ...others]));
  expect(Object.keys(files).filter((name) => name.startsWith('src/'))).toEqual([]);
  expect(JSON.parse(strFromU8(files['package.json']))).toEqual(manifest);

  const required = scripts.flatMap((script) => strFromU8(files[script]).match(/(?<=require\(")[^"]+/g) ?? []);
  expect(new Set(required)).toEqual(new Set(['cc', 'electron', 'fs', 'path']));
});

it('builds for WeChat in portrait, starting at the menu', () => {
  expect(buildConfig).toMatchObject({
    platform: 'wechatgame',
    startScene: assetUuid(join(SAMPLES, 'samples', 'menu', 'Menu.scene')),
    packages: { wechatgame: { orientation: 'portrait' } },
  });
  const { width, height, fitWidth } = project.general.designResolution;
  expect([width, height, fitWidth]).toEqual([720, 1280, true]);
});

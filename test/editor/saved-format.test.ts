import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { validate } from 'uuid';
import { expect, it } from 'vitest';
import { DROP_INS } from '../../extensions/glide-ui/src/drop-ins';
import { isWithin, MOUNT, MOUNTED_CORE, ROOT, SAMPLES } from '../../tools/paths';
import { assetUuid, findScripts } from '../../tools/scenes/asset-ids';
import { classIdOf } from '../../tools/scenes/class-id';
import { loadComponents } from './declared-components';

const readJson = (path: string) => JSON.parse(readFileSync(path, 'utf8'));
const files = [MOUNT, SAMPLES]
  .flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)),
  )
  .filter(
    (path) => !isWithin(MOUNTED_CORE, path.replace(/\.meta$/, '')) && !/[\\/]\./.test(relative(ROOT, path)),
  );
const metas = files.filter((path) => path.endsWith('.meta'));
const assets = files.filter((path) => !path.endsWith('.meta'));

it('gives every asset a meta, and leaves no meta without its asset (npm run metas)', () => {
  expect(assets.filter((path) => !existsSync(`${path}.meta`))).toEqual([]);
  expect(metas.filter((path) => !existsSync(path.slice(0, -'.meta'.length)))).toEqual([]);
});

it('gives every asset a uuid of its own', () => {
  const uuids = metas.map((path) => readJson(path).uuid);
  expect(uuids.filter((uuid, i) => !validate(uuid) || uuids.indexOf(uuid) < i)).toEqual([]);
});

it('names scripts as the editor does', () => {
  expect(classIdOf('544eaac5-e6a4-4b07-8253-b939d2af5d7e')).toBe('544earF5qRLB4JTuTnSr11+');
});

it.each(assets.filter((path) => /\.(scene|prefab)$/.test(path)).map((path) => relative(ROOT, path)))(
  '%s refers only to scripts and assets that come with it',
  (path) => {
    const isAtHand = (other: string) => isWithin(MOUNT, other) || isWithin(SAMPLES, join(ROOT, path));
    const classIds = Array.from(findScripts().values()).filter(isAtHand).map(assetUuid).map(classIdOf);
    const known = [...classIds, ...assets.filter(isAtHand).map(assetUuid)];
    const text = readFileSync(join(ROOT, path), 'utf8');
    const ids = Array.from(
      text.matchAll(/"(?:__type__|__uuid__|_componentId)": "(.+?)"/g),
      (match) => match[1],
    );
    expect(ids.filter((id) => !/^cc\.|@f9941$/.test(id) && !known.includes(id))).toEqual([]);
  },
);

// Users' scenes store all of this. A new line is safe (`npm test -- saved-format -u`); a changed one loses their settings.
it('keeps the uuids, saved fields, defaults and enum values that scenes depend on', async () => {
  const { components, kit } = await loadComponents();
  const lines = components.flatMap(({ name, file, type, properties }) => [
    `${name} ${assetUuid(file)}`,
    ...properties
      .filter(({ isField, options }) => isField && options.serializable !== false)
      .map((field) => `  ${field.name} = ${JSON.stringify(new type()[field.name])}`),
  ]);
  const enums = Object.entries(kit)
    .filter(([, value]) => typeof value === 'object' && 0 in value)
    .map(
      ([name, values]) =>
        `${name} ${Object.keys(values)
          .filter((key) => isNaN(+key))
          .map((key) => `${key}=${values[key]}`)
          .join(' ')}`,
    );
  const prefabs = Object.values(DROP_INS).map(
    (name) => `${name}.prefab ${assetUuid(join(MOUNT, 'prefabs', `${name}.prefab`))}`,
  );
  await expect(`${[...lines, ...enums.sort(), ...prefabs].join('\n')}\n`).toMatchFileSnapshot(
    'saved-format.txt',
  );
});

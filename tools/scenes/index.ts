import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { MOUNT, ROOT, SAMPLES } from '../paths';
import { assetUuid } from './asset-ids';
import { DROP_INS } from './drop-ins';
import { banners, chat } from './screens/feed-screens';
import { hud, settings } from './screens/layout-screens';
import { bag, leaderboard, menu, shop } from './screens/list-screens';
import { serializePrefab, serializeScene } from './serialize';
import type { Fields } from './spec';

// The editor owns these files, so one that exists is replaced only when it is named: `npm run scenes -- Shop.scene`.
const named = process.argv.slice(2);

function write(path: string, objects: Fields[]): void {
  if (existsSync(path) && !named.includes(basename(path))) return;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, JSON.stringify(objects, null, 2));
  console.log(relative(ROOT, path));
}

for (const root of DROP_INS) write(join(MOUNT, 'prefabs', `${root.name}.prefab`), serializePrefab(root));

for (const { name, canvas, prefabs = [] } of [menu, leaderboard, shop, bag, chat, banners, hud, settings]) {
  const folder = join(SAMPLES, 'samples', name.toLowerCase());
  const scene = join(folder, `${name}.scene`);
  write(scene, serializeScene(name, assetUuid(scene), canvas));
  for (const root of prefabs) write(join(folder, `${root.name}.prefab`), serializePrefab(root));
}

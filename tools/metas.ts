import { existsSync } from 'node:fs';
import { relative } from 'node:path';
import { writeMissingMetas } from './meta-files';
import { MOUNT, ROOT, SAMPLES } from './paths';

const assets = [MOUNT, SAMPLES].filter(existsSync).flatMap((folder) => writeMissingMetas(folder));
for (const asset of assets) console.log(`${relative(ROOT, asset)}.meta`);
console.log(`Wrote ${assets.length} .meta files.`);

import { bundleCanvas } from './bundle-canvas';
import { bundleCli } from './bundle-cli';
import { bundleCore } from './bundle-core';
import { bundleEditor } from './bundle-editor';
import { bundleLeaderboard } from './bundle-leaderboard';
import { bundlePlayground } from './bundle-playground';
import { copyLicense } from './copy-license';
import { mountCore } from './mount-core';
import { zipExtension } from './zip-extension';

const STEPS: (() => void | Promise<void>)[] = [
  mountCore,
  copyLicense,
  bundleCore,
  bundleCanvas,
  bundleLeaderboard,
  bundlePlayground,
  bundleCli,
  bundleEditor,
  zipExtension,
];

async function build(): Promise<void> {
  for (const step of STEPS) await step();
}

void build();

import { bundleCli } from './bundle-cli';
import { bundleCore } from './bundle-core';
import { copyLicense } from './copy-license';
import { mountCore } from './mount-core';

const STEPS: (() => void | Promise<void>)[] = [mountCore, copyLicense, bundleCore, bundleCli];

async function build(): Promise<void> {
  for (const step of STEPS) await step();
}

void build();

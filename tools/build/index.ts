import { mountCore } from './mount-core';

const STEPS: (() => void | Promise<void>)[] = [mountCore];

async function build(): Promise<void> {
  for (const step of STEPS) await step();
}

void build();

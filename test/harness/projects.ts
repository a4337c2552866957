import { playwright } from '@vitest/browser-playwright';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { TestProjectInlineConfiguration as Project } from 'vitest/config';
import { editorSprites } from '../components/samples/editor-sprites';
import { chromiumOptions } from './chromium';
import { kit, realEngine, standIn } from './plugins';
import { findWebBuilds } from './web-builds';

const COMPONENT_TESTS = ['test/components/**/*.test.ts'];
const CANVAS_MOCK = 'test/harness/canvas-mock.ts';
const STAGE_SETUP = 'test/harness/setup.ts';
const testTimeout = 60_000;

export const coreProject: Project = {
  test: {
    name: 'core',
    include: ['test/**/*.test.ts'],
    exclude: ['test/components/**', 'test/canvas/**'],
    testTimeout,
  },
};

export const canvasProject: Project = {
  test: {
    name: 'canvas',
    include: ['test/canvas/**/*.test.ts'],
    environment: 'jsdom',
    setupFiles: [CANVAS_MOCK],
    testTimeout,
  },
};

export const standInProject: Project = {
  plugins: [kit(), standIn()],
  test: {
    name: 'stand-in',
    include: COMPONENT_TESTS,
    environment: 'jsdom',
    setupFiles: [CANVAS_MOCK, STAGE_SETUP],
    testTimeout,
  },
};

function saveShot(file: string, base64: string): void {
  const folder = process.env.GLIDE_SHOTS;
  if (!folder) return;
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, file), base64, 'base64');
}

/** One project for each web build; none without a build. */
export function engineProjects(): Project[] {
  const launchOptions = chromiumOptions();
  return findWebBuilds().map(({ name, folder }) => {
    if (!launchOptions)
      throw new Error(`Testing on ${folder} needs Chromium: put it on PATH or name it in CHROMIUM.`);
    return {
      plugins: [kit(), realEngine(folder)],
      cacheDir: `node_modules/.vite/${name}`,
      optimizeDeps: { noDiscovery: true, include: ['fast-check'] },
      test: {
        name: `${name}-server`,
        include: COMPONENT_TESTS,
        setupFiles: [STAGE_SETUP],
        testTimeout,
        // One page, so that the engine boots once.
        isolate: false,
        fileParallelism: false,
        browser: {
          enabled: true,
          headless: true,
          screenshotFailures: false,
          viewport: { width: 800, height: 800 },
          provider: playwright({ launchOptions, contextOptions: { hasTouch: true } }),
          instances: [{ browser: 'chromium', name }],
          commands: {
            editorSprites,
            saveShot: (_, shot: string, base64: string) => saveShot(`${shot}.${name}.png`, base64),
          },
        },
      },
    };
  });
}

import { defineConfig } from 'vitest/config';
import { chromiumOptions } from './test/harness/chromium';
import { canvasProject, coreProject, engineProjects, standInProject } from './test/harness/projects';

const engines = engineProjects();
const skipNotice = {
  onTestRunEnd(): void {
    if (!chromiumOptions()) {
      console.log(
        'SKIPPED: the playground and the leaderboard in a browser. Put Chromium on PATH or name it in CHROMIUM.',
      );
    }
    if (engines.length > 0) return;
    console.log(
      'SKIPPED: the real-engine half. Components ran only on the stand-in.\n' +
        'Set COCOS_WEB_BUILD to a Creator 3.8 web build to run it (docs/contributing.md).',
    );
  },
};

export default defineConfig({
  test: {
    projects: [coreProject, canvasProject, standInProject, ...engines],
    reporters: ['default', skipNotice],
  },
});

import { defineConfig } from 'vitest/config';
import { canvasProject, coreProject, engineProjects, standInProject } from './test/harness/projects';

const engines = engineProjects();
const skipNotice = {
  onTestRunEnd(): void {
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

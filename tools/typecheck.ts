import { join } from 'node:path';
import { ROOT } from './paths';
import { describeErrors, loadProgram } from './typescript-project';

const PROJECTS: Record<string, string | undefined> = {
  core: 'core/tsconfig.json',
  components: 'tsconfig.json',
  canvas: 'canvas/tsconfig.json',
  editor: 'extensions/glide-ui/src/tsconfig.json',
  tools: 'tools/tsconfig.json',
};

const asked = process.argv.slice(2);
for (const name of asked.length > 0 ? asked : Object.keys(PROJECTS)) {
  const config = PROJECTS[name];
  const errors = config
    ? describeErrors(loadProgram(join(ROOT, config)))
    : `No such project. Choose from ${Object.keys(PROJECTS).join(', ')}.`;
  console.log(`${name}: ${errors ? `failed\n${errors}` : 'ok'}`);
  if (errors) process.exitCode = 1;
}

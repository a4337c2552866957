import { expect, it } from 'vitest';
import { installLeaderboard, LEADERBOARD_BANNER } from '../../tools/cli/install/install-leaderboard';
import { readFiles, tempFolder } from './temp-folder';

const SCRIPT = 'build-templates/wechatgame/openDataContext/glide-leaderboard.js';
const ENTRY = 'build-templates/wechatgame/openDataContext/index.js';
const BUILT_ENTRY = 'build/wechatgame-001/openDataContext/index.js';
const NEW = `${LEADERBOARD_BANNER}\nnew`;

function install(files: Record<string, string>) {
  const project = tempFolder(files);
  const source = tempFolder({ 'glide-leaderboard.js': NEW, 'index.js': 'starter' });
  try {
    return { said: installLeaderboard(source, project), files: readFiles(project) };
  } catch (error) {
    return { said: `Error: ${(error as Error).message}`, files: readFiles(project) };
  }
}

it("puts the script and an entry where Creator's WeChat build copies from", () => {
  expect(install({}).files).toEqual({ [SCRIPT]: NEW, [ENTRY]: 'starter' });
});

it('updates its script and keeps the settings, however they were saved', () => {
  const entry = "require('./glide-leaderboard.js').startLeaderboard({ scoreKey: 'mine' })";
  const { said, files } = install({ [SCRIPT]: `\ufeff${LEADERBOARD_BANNER}\r\nold`, [ENTRY]: entry });
  expect(files).toEqual({ [SCRIPT]: NEW, [ENTRY]: entry });
  expect(said).not.toContain('Kept');
});

it.each([ENTRY, BUILT_ENTRY])("never replaces or shadows a user's %s", (path) => {
  const { said, files } = install({ [path]: 'mine' });
  expect(files).toEqual({ [SCRIPT]: NEW, [path]: 'mine' });
  expect(said).toMatch(/Kept .*index\.js[^]*startLeaderboard/);
});

it("refuses to replace a user's script of the same name", () => {
  expect(install({ [SCRIPT]: 'mine' })).toEqual({
    said: expect.stringMatching(/^Error: .*is not Glide UI's/),
    files: { [SCRIPT]: 'mine' },
  });
});

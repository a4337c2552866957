import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, beforeEach, describe, expect, it, vi } from 'vitest';
import en from '../../extensions/glide-ui/i18n/en.js';
import zh from '../../extensions/glide-ui/i18n/zh.js';
import manifest from '../../extensions/glide-ui/package.json';
import { DROP_INS } from '../../extensions/glide-ui/src/drop-ins';
import { bundleEditor } from '../../tools/build/bundle-editor';
import { MOUNT } from '../../tools/paths';
import { tempFolder } from '../tools/temp-folder';
import { EditorMock, lookUp } from './editor-mock';

const { contributions } = manifest;
const extension = mkdtempSync(join(tmpdir(), 'glide-ui-'));
const openPath = vi.fn();
let editor: EditorMock;

/** Loads a built file that the manifest names, as the editor would. */
function load(file: string) {
  const path = join(extension, file);
  const module = { exports: {} as any, paths: [] as string[] };
  const require = (id: string) => {
    if (id === 'cc')
      return module.paths.includes(join('/creator', 'node_modules')) ? {} : expect.unreachable();
    return id === 'electron' ? { shell: { openPath } } : createRequire(path)(id);
  };
  new Function('module', 'require', '__dirname', readFileSync(path, 'utf8'))(
    module,
    require,
    join(path, '..'),
  );
  return module.exports;
}

const send = (message: string, ...args: unknown[]) =>
  load(manifest.main).methods[contributions.messages[message].methods[0]](...args);
const sentWith = (step: string) => editor.sent[editor.steps.indexOf(step)].slice(1);

beforeAll(() => bundleEditor(join(extension, 'dist')));
afterAll(() => rmSync(extension, { recursive: true }));
beforeEach(() => {
  editor = new EditorMock(en);
  editor.selection = ['selected'];
  editor.sceneScript = {
    findParent: ([node]) => ({ value: `parent for ${node}` }),
    planConversion: (nodes) => ({ value: [...nodes, 'referrer'] }),
    convertScrollViews: () => ({ value: 1 }),
    importLayout: () => ({ value: 'imported' }),
    exportLayout: () => ({ value: { name: 'Hud', text: '{"note":"界面"}' } }),
  };
  vi.stubGlobal('Editor', editor.api);
});

describe('the manifest', () => {
  it('routes each menu item to a method, and leaves no method out', () => {
    const methods = contributions.menu.flatMap(({ message }) => contributions.messages[message].methods);
    expect(methods.sort()).toEqual(Object.keys(load(manifest.main).methods).sort());
  });

  it('uses only texts that exist', () => {
    const keys = JSON.stringify(manifest).match(/(?<=i18n:)glide-ui[\w.-]+/g)!;
    expect(keys.filter((key) => !lookUp(en, key) || !lookUp(zh, key))).toEqual([]);
  });

  it('names a scene script that finds the engine, and has what the commands ask for', () => {
    expect(Object.keys(load(contributions.scene.script).methods)).toEqual(Object.keys(editor.sceneScript));
  });

  it('puts every command on nodes in the hierarchy, for the node that was clicked', () => {
    const { methods, createMenu, nodeMenu } = contributions.hierarchy.menu;
    const items = (menu: string, uuid?: string) => load(methods)[menu](uuid && { uuid })[0].submenu;
    editor.selection = ['a', 'b'];
    [...items(createMenu), ...items(nodeMenu, 'b')].forEach((item) => item.click());
    const commands = contributions.menu.filter(({ group }) => group !== 'help');
    expect(editor.sent).toEqual(commands.map(({ message }) => [message, ['a', 'b']]));
    items(nodeMenu, 'c')[0].click();
    expect(editor.sent.pop()).toEqual(['convert-scroll-view', ['c']]);
  });
});

describe('creating', () => {
  it.each(Object.entries(DROP_INS))('%s adds an unlinked %s in one undo step', async (message, name) => {
    await send(message);
    expect(existsSync(join(MOUNT, 'prefabs', `${name}.prefab`))).toBe(true);
    expect(editor.steps).toEqual([
      'query-uuid',
      'findParent',
      'begin-recording',
      'create-node',
      'end-recording',
    ]);
    expect(sentWith('begin-recording')).toEqual([['parent for selected'], { auto: false }]);
    const assetUuid = `uuid of db://glide-ui/prefabs/${name}.prefab`;
    expect(sentWith('create-node')).toMatchObject([
      { parent: 'parent for selected', assetUuid, unlinkPrefab: true },
    ]);
    expect(sentWith('end-recording')).toEqual(['undo-1']);
    expect(editor.selection).toEqual(['created']);
  });

  it('says so when the prefab has not been imported, or no scene is open', async () => {
    editor.sceneScript.findParent = () => undefined;
    await send('create-grid');
    editor.replies['asset-db']['query-uuid'] = () => null;
    await send('create-grid');
    expect(editor.warnings).toEqual([en.problem.noScene, expect.stringContaining('prefab Grid')]);
    expect(editor.steps).not.toContain('begin-recording');
  });
});

describe('converting', () => {
  it('records the view and what refers to it', async () => {
    await send('convert-scroll-view', ['clicked']);
    expect(editor.steps).toEqual([
      'planConversion',
      'begin-recording',
      'convertScrollViews',
      'end-recording',
    ]);
    expect(sentWith('begin-recording')[0]).toEqual(['clicked', 'referrer']);
  });
});

describe('importing', () => {
  beforeEach(
    () => void (editor.chosenFile = join(tempFolder({ '主界面.json': '{"nodes":[]}' }), '主界面.json')),
  );

  it('builds the chosen file in one undo step, and selects it', async () => {
    await send('import-layout');
    expect(editor.steps).toEqual(['findParent', 'begin-recording', 'importLayout', 'end-recording']);
    expect(sentWith('importLayout')[0].args).toEqual(['parent for selected', '主界面', '{"nodes":[]}']);
    expect(editor.selection).toEqual(['imported']);
  });

  it('shows what is wrong with a file, and leaves no undo step', async () => {
    editor.sceneScript.importLayout = () => ({ problem: 'Line 3 is wrong.' });
    await send('import-layout');
    expect(editor.steps.slice(-2)).toEqual(['importLayout', 'cancel-recording']);
    expect(editor.warnings).toEqual(['Line 3 is wrong.']);
  });
});

describe('exporting', () => {
  it.each([
    ['db://assets/hud.json', ['refresh-asset']],
    [null, []],
  ])('writes the file, and refreshes the asset %s', async (url, refresh) => {
    editor.chosenFile = join(tempFolder(), 'hud.json');
    editor.replies['asset-db']['query-url'] = () => url;
    await send('export-layout');
    expect(readFileSync(editor.chosenFile, 'utf8')).toBe('{"note":"界面"}');
    expect(editor.steps).toEqual(['exportLayout', 'query-url', ...refresh]);
  });

  it('leaves the file alone when there is nothing to export', async () => {
    editor.chosenFile = join(tempFolder({ 'hud.json': 'mine' }), 'hud.json');
    editor.sceneScript.exportLayout = () => ({ problem: 'Nothing.' });
    await send('export-layout');
    expect([readFileSync(editor.chosenFile, 'utf8'), ...editor.warnings]).toEqual(['mine', 'Nothing.']);
  });
});

it.each(['import-layout', 'export-layout'])(
  '%s does nothing when its dialog is cancelled',
  async (message) => {
    await send(message);
    expect([editor.steps.length, editor.warnings]).toEqual([1, []]);
  },
);

it('opens the manual that it carries', async () => {
  await send('open-manual');
  expect(existsSync(join(openPath.mock.calls[0][0], 'installing.md'))).toBe(true);
});

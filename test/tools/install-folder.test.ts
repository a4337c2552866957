import * as fs from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { installFolder } from '../../tools/cli/install/install-folder';
import { readFiles, tempFolder, writeFiles, type Files } from './temp-folder';

vi.mock('node:fs', { spy: true });
afterEach(() => void vi.resetAllMocks());

const meta = (uuid: string, ver = '4.0.23') => JSON.stringify({ ver, uuid });
const V1 = { 'a.ts': 'a1\n', 'a.ts.meta': meta('a'), 'same.ts': 'same\n', 'old/b.ts': 'b1\n' };
const V2 = { 'a.ts': 'a2\n', 'a.ts.meta': meta('a'), 'same.ts': 'same\n', 'new/c.ts': 'c2\n' };

/** A project with V1 installed, and then the user's edits. */
function installed(edits: Files = {}) {
  const project = tempFolder();
  const target = join(project, 'extensions', 'glide-ui');
  const install = (files: Files, force = false) =>
    installFolder({ source: tempFolder(files), target, project, force });
  const files = () => {
    const { '.glide-ui-files.json': record, ...rest } = readFiles(target);
    return rest;
  };
  expect(install(V1).outcome).toBe('installed');
  writeFiles(target, edits);
  return { project, target, install, files };
}

describe('an update', () => {
  it('replaces, adds and removes files, and leaves nothing else behind', () => {
    const { project, target, install, files } = installed();
    expect(install({ ...V2, 'src/main.ts': 'not shipped' }).outcome).toBe('updated');
    expect(files()).toEqual(V2);
    expect(fs.existsSync(join(target, 'old'))).toBe(false);
    expect(fs.readdirSync(project)).toEqual(['extensions']);
    expect(install(V2).outcome).toBe('up to date');
  });

  it('restores a deleted file', () => {
    const { target, install, files } = installed();
    fs.rmSync(join(target, 'a.ts'));
    install(V1);
    expect(files()).toEqual(V1);
  });

  it.each([false, true])('keeps added files and metas that the editor rewrote (force: %s)', (force) => {
    const edits = { 'old/mine.ts': 'mine', 'a.ts.meta': meta('a', '4.0.24') };
    const { install, files } = installed(edits);
    expect(install(V2, force).kept).toEqual([]);
    expect(files()).toEqual({ ...V2, ...edits });
  });

  it('does not take CRLF or a byte order mark for an edit', () => {
    const { install, files } = installed({ 'a.ts': '\ufeffa1\r\n' });
    install(V2);
    expect(files()).toEqual(V2);
  });

  it('keeps and names edits to files that it does not change, until forced', () => {
    const edits = { 'a.ts.meta': meta('other'), 'same.ts': 'mine' };
    const { install, files } = installed(edits);
    expect(install(V2).kept).toEqual(Object.keys(edits));
    expect(files()).toEqual({ ...V2, ...edits });
    expect(() => install({ ...V2, 'same.ts': 'v3' })).toThrow('same.ts');
    install(V2, true);
    expect(files()).toEqual(V2);
  });

  it.each(['a.ts', 'old/b.ts', 'new/c.ts', 'new'])(
    "changes nothing rather than lose the user's %s, until forced",
    (path) => {
      const { project, install, files } = installed({ [path]: 'mine' });
      const before = readFiles(project);
      expect(() => install(V2)).toThrow(`\n  ${path}\nNothing was changed`);
      expect(readFiles(project)).toEqual(before);
      install(V2, true);
      expect(files()).toEqual(V2);
    },
  );

  it('trusts only identical files when its record is unreadable', () => {
    const { install } = installed({ '.glide-ui-files.json': '<<<<<<< HEAD' });
    expect(() => install(V2)).toThrow('a.ts');
    install(V1);
    expect(install(V2).outcome).toBe('updated');
  });

  it('never writes through a link', () => {
    const { target, install, files } = installed();
    const outside = tempFolder({ 'a.ts': 'mine' });
    fs.rmSync(join(target, 'a.ts'));
    fs.symlinkSync(join(outside, 'a.ts'), join(target, 'a.ts'));
    fs.symlinkSync(outside, join(target, 'new'));
    expect(() => install(V2)).toThrow('a.ts\n  new');
    install(V2, true);
    expect(files()).toEqual(V2);
    expect(readFiles(outside)).toEqual({ 'a.ts': 'mine' });
  });

  it('refuses an extension that is a link', () => {
    const { target, install } = installed();
    fs.rmSync(target, { recursive: true });
    fs.symlinkSync(tempFolder(V1), target);
    expect(() => install(V2, true)).toThrow('is a link');
  });
});

describe('a failed update', () => {
  it.each([
    ['writeFileSync', 1],
    ['renameSync', 0],
    ['renameSync', 1],
  ] as const)('leaves the project as it was when %s fails after %i calls', async (name, successes) => {
    const actual = await vi.importActual<any>('node:fs');
    const { project, target } = installed({ 'mine.ts': 'mine' });
    const source = tempFolder(V2);
    const before = readFiles(project);
    let calls = 0;
    vi.mocked(fs[name]).mockImplementation((...args: unknown[]) => {
      if (calls++ === successes) throw new Error('disk full');
      actual[name](...args);
    });
    expect(() => installFolder({ source, target, project, force: false })).toThrow(
      'stays as it was: disk full',
    );
    expect(readFiles(project)).toEqual(before);
  });

  it('is picked up after a kill between the two renames', () => {
    const { project, target, install, files } = installed({ 'mine.ts': 'mine' });
    fs.renameSync(target, join(project, '.glide-ui-previous'));
    install(V2);
    expect(files()).toEqual({ ...V2, 'mine.ts': 'mine' });
  });
});

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, it, vi } from 'vitest';
import { runAdd } from '../../tools/cli/add';
import { ROOT } from '../../tools/paths';
import { readFiles, tempFolder } from './temp-folder';

const creator = (version: unknown) => JSON.stringify({ name: 'game', creator: { version } });

function add(...args: string[]) {
  const lines: string[] = [];
  for (const level of ['log', 'error'] as const)
    vi.spyOn(console, level).mockImplementation((line) => lines.push(line));
  return { status: runAdd(args), output: lines.join('\n') };
}

afterEach(() => void vi.restoreAllMocks());

it.each([creator('3.8.0'), `\ufeff${creator('3.8.7')}\r\n`])(
  'installs into a project with %j',
  (manifest) => {
    const project = tempFolder({ 'package.json': manifest });
    expect(add(project)).toEqual({ status: 0, output: expect.stringContaining('is installed') });
    expect(existsSync(join(project, 'extensions/glide-ui/package.json'))).toBe(true);
    expect(add(project)).toEqual({ status: 0, output: expect.stringContaining('is up to date') });
  },
);

it.each([
  ['it has no package.json', {}],
  ['not valid JSON', { 'package.json': '{' }],
  ['has no "creator"', { 'package.json': '{}' }],
  ['has no "creator"', { 'package.json': creator(3.8) }],
  ['says Creator 3.7.4', { 'package.json': creator('3.7.4') }],
  ['says Creator 3.80.0', { 'package.json': creator('3.80.0') }],
  ['Creator 2', { 'project.json': '{}', 'assets/a.js': '' }],
])('refuses a folder, saying: %s', (reason, files) => {
  const folder = tempFolder(files);
  expect(add(folder, '--force')).toEqual({ status: 1, output: expect.stringContaining(reason) });
  expect(readFiles(folder)).toEqual(files);
});

it('refuses a missing folder, a file, its own source and bad arguments', () => {
  const folder = tempFolder({ file: '' });
  const refusal = (reason: string) => ({ status: 1, output: expect.stringContaining(reason) });
  expect(add(join(folder, 'missing'))).toEqual(refusal('does not exist'));
  expect(add(join(folder, 'file'))).toEqual(refusal('is a file'));
  expect(add(ROOT)).toEqual(refusal('own source'));
  expect(add()).toEqual(refusal('Usage'));
  expect(add(folder, '--forse')).toEqual(refusal('--forse'));
});

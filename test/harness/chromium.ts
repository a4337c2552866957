import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];
const ARGS = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-quic'];

/** Playwright's launch options for the Chromium that CHROMIUM names, or the one on PATH. Null without one. */
export function chromiumOptions(extraArgs: string[] = []): { executablePath: string; args: string[] } | null {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const executablePath =
    process.env.CHROMIUM ||
    NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (executablePath) return { executablePath, args: [...ARGS, ...extraArgs] };
  if (process.env.GLIDE_REQUIRE_CHROMIUM)
    throw new Error('GLIDE_REQUIRE_CHROMIUM is set, but Chromium is not on PATH.');
  return null;
}

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export interface EditorSprite {
  uuid: string;
  png: string;
  /** The sprite frame's trim and borders, as its meta has them. */
  frame: Record<string, number>;
}

/** Runs in Node.js, as a browser command. Web builds lack the editor's sprites; an engine checkout has them. */
export function editorSprites(): EditorSprite[] {
  if (!process.env.COCOS_ENGINE) return [];
  const folder = join(process.env.COCOS_ENGINE, 'editor', 'assets', 'default_ui');
  return readdirSync(folder)
    .filter((name) => name.endsWith('.png'))
    .flatMap((name) => {
      const meta = JSON.parse(readFileSync(join(folder, `${name}.meta`), 'utf8')).subMetas.f9941;
      return meta
        ? { uuid: meta.uuid, png: readFileSync(join(folder, name), 'base64'), frame: meta.userData }
        : [];
    });
}

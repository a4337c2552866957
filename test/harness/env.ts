// The module 'cc/env' in component tests.
export let EDITOR = false;
export let EDITOR_NOT_IN_PREVIEW = false;
export const PREVIEW = false;
export const BUILD = true;
export const DEBUG = false;
export const DEV = false;
export const HTML5 = true;
export const NATIVE = false;
export const JSB = false;
export const MINIGAME = false;
export const WECHAT = false;

/** Makes the kit believe that it runs in the editor, until the test ends. The engine itself does not change. */
export function setEditor(editor: boolean, { preview = false } = {}): void {
  EDITOR = editor;
  EDITOR_NOT_IN_PREVIEW = editor && !preview;
}

// Creator generates this module for each project, so @cocos/creator-types lacks it.
declare module 'cc/env' {
  export const EDITOR: boolean;
  export const EDITOR_NOT_IN_PREVIEW: boolean;
  export const PREVIEW: boolean;
  export const BUILD: boolean;
  export const DEBUG: boolean;
  export const DEV: boolean;
  export const HTML5: boolean;
  export const NATIVE: boolean;
  export const JSB: boolean;
  export const MINIGAME: boolean;
  export const WECHAT: boolean;
}

/** In logical pixels, from the screen's top left. */
export interface ScreenBounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** The part of `wx` that the components call. A base library that is too old lacks the optional methods. */
export interface WeChat {
  getSystemInfoSync(): { windowWidth: number; windowHeight: number; safeArea?: ScreenBounds };
  getMenuButtonBoundingClientRect?(): ScreenBounds;
  getOpenDataContext?(): { postMessage(message: object): void };
  onMemoryWarning?(listener: () => void): void;
}

declare const wx: WeChat | undefined;

/** Null outside WeChat. */
export function findWeChat(): WeChat | null {
  return typeof wx === 'undefined' ? null : wx;
}

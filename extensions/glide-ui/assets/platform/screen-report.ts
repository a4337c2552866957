import { sys, view } from 'cc';
import type { EdgeInsets } from '../core/index';
import { findWeChat } from './wechat';
import type { ScreenBounds, WeChat } from './wechat';

/** What a device covers, in UI units from each edge of the visible area. 0 where it covers or reports nothing. */
export interface ScreenReport {
  readonly unsafe: EdgeInsets;
  /** From the top edge to the capsule button's bottom, and from the right edge to its left. */
  readonly capsule: { readonly top: number; readonly right: number };
  /** False while WeChat has no place for the capsule, as happens at start-up. */
  readonly complete: boolean;
}

const NO_CAPSULE = { top: 0, right: 0 };

/** The distances from the visible area's edges to a rectangle of UI space. All 0 for one that has no area. */
function marginsAround(x: number, y: number, width: number, height: number): EdgeInsets {
  const visible = view.getVisibleSize();
  const margin = (distance: number): number => (width > 0 && height > 0 && distance > 0 ? distance : 0);
  return {
    left: margin(x),
    top: margin(visible.height - y - height),
    right: margin(visible.width - x - width),
    bottom: margin(y),
  };
}

/** Asks WeChat itself, because before 3.8.4 the engine mirrors a notch onto the opposite edge. */
function readWeChat(wechat: WeChat): ScreenReport {
  const { windowWidth, windowHeight, safeArea } = wechat.getSystemInfoSync();
  // The viewport is centred in the window, with bars around it under some resolution policies.
  const viewport = view.getViewportRect();
  const pixelRatio = (viewport.width + 2 * viewport.x) / windowWidth;
  const toUi = ({ left, top, right, bottom }: ScreenBounds): [number, number, number, number] => [
    (left * pixelRatio - viewport.x) / view.getScaleX(),
    ((windowHeight - bottom) * pixelRatio - viewport.y) / view.getScaleY(),
    ((right - left) * pixelRatio) / view.getScaleX(),
    ((bottom - top) * pixelRatio) / view.getScaleY(),
  ];
  const unsafe = safeArea ? marginsAround(...toUi(safeArea)) : marginsAround(0, 0, 0, 0);

  const button = wechat.getMenuButtonBoundingClientRect?.();
  if (!(button && button.right > button.left && button.bottom > button.top)) {
    return { unsafe, capsule: NO_CAPSULE, complete: false };
  }
  const [left, bottom] = toUi(button);
  const { width, height } = view.getVisibleSize();
  const capsule = { top: Math.max(0, height - bottom), right: Math.max(0, width - left) };
  return { unsafe, capsule, complete: true };
}

/** Slow on WeChat, where each question is a synchronous call out of the script: keep the answer. */
export function readScreen(): ScreenReport {
  const wechat = findWeChat();
  if (wechat) return readWeChat(wechat);
  const { x, y, width, height } = sys.getSafeAreaRect(false);
  return { unsafe: marginsAround(x, y, width, height), capsule: NO_CAPSULE, complete: true };
}

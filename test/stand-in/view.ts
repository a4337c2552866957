import { EventTarget } from './event-target';
import { Rect, Size, Vec2 } from './math';

class View extends EventTarget {
  private size = new Size();

  setDesignResolutionSize(width: number, height: number): void {
    this.size = new Size(width, height);
    this.emit('canvas-resize');
    this.emit('design-resolution-changed');
  }

  getVisibleSize() {
    return this.size.clone();
  }
  getDesignResolutionSize() {
    return this.size.clone();
  }
  getVisibleOrigin() {
    return new Vec2();
  }
  getViewportRect() {
    return new Rect(0, 0, this.size.width, this.size.height);
  }
  getScaleX() {
    return 1;
  }
  getScaleY() {
    return 1;
  }
}

export const view = new View();

export const sys = {
  isNative: false,
  isBrowser: true,
  platform: 'DESKTOP_BROWSER',
  Platform: { DESKTOP_BROWSER: 'DESKTOP_BROWSER', WECHAT_GAME: 'WECHAT_GAME' },
  getSafeAreaRect: () => new Rect(0, 0, view.getVisibleSize().width, view.getVisibleSize().height),
};

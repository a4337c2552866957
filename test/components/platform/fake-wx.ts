import { onTestFinished, vi } from 'vitest';

/** A window of 400 by 400 logical pixels, so that one of them is two units of the stage. */
export function fakeWx(overrides: object = {}) {
  const warnings: (() => void)[] = [];
  const messages: object[] = [];
  const wx = {
    warnings,
    messages,
    safeArea: { left: 10, top: 44, right: 395, bottom: 366 } as object | undefined,
    capsule: { left: 300, top: 48, right: 390, bottom: 80 },
    getSystemInfoSync: vi.fn((): object => ({ windowWidth: 400, windowHeight: 400, safeArea: wx.safeArea })),
    getMenuButtonBoundingClientRect: (): object => wx.capsule,
    getOpenDataContext: () => ({ postMessage: (message: object) => messages.push(message) }),
    onMemoryWarning: (listener: () => void) => warnings.push(listener),
  };
  Object.assign(globalThis, { wx: Object.assign(wx, overrides) });
  onTestFinished(() => void delete (globalThis as any).wx);
  return wx;
}

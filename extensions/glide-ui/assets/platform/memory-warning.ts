import { Signal } from '../core/index';
import { findWeChat } from './wechat';
import type { WeChat } from './wechat';

const warned = new Signal();
let subscribedTo: WeChat | null = null;

/**
 * Calls `listener` when WeChat runs low on memory, which the engine does not pass on as `Game.EVENT_LOW_MEMORY`.
 * Returns the function that unsubscribes.
 */
export function watchMemoryWarning(listener: () => void): () => void {
  const wechat = findWeChat();
  if (wechat !== subscribedTo) wechat?.onMemoryWarning?.(() => warned.emit());
  subscribedTo = wechat;
  return warned.on(listener);
}

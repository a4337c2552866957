import { guarded } from './debug';
import { ccclass, property } from './decorators';
import { EventHandler } from './event-handler';
import type { Node } from './node';
import { CCObject } from './object';

interface Timer {
  callback: (dt: number) => void;
  interval: number;
  elapsed: number;
  once: boolean;
}

/** The components between their onEnable and onDisable. */
export const running = new Set<Component>();

export function inExecutionOrder(components: Iterable<Component>): Component[] {
  const orderOf = (component: any) => component.constructor.executionOrder ?? 0;
  return Array.from(components).sort((a, b) => orderOf(a) - orderOf(b));
}

/** The engine's bookkeeping stays off the instance, where it could collide with a subclass's members. */
const states = new WeakMap<Component, { loaded: boolean; started: boolean; timers: Timer[] }>();

export const lifecycle = {
  call: (component: any, hook: string, dt?: number) => guarded(() => component[hook]?.(dt)),

  load(component: Component): void {
    const state = states.get(component)!;
    if (state.loaded || !component.node?.activeInHierarchy) return;
    state.loaded = true;
    lifecycle.call(component, '__preload');
    lifecycle.call(component, 'onLoad');
  },

  /** Calls onEnable or onDisable if either is due. */
  sync(component: Component): void {
    const shouldRun = component.enabledInHierarchy && !component.isDoomed && states.get(component)!.loaded;
    if (shouldRun === running.has(component)) return;
    if (shouldRun) running.add(component);
    else running.delete(component);
    lifecycle.call(component, shouldRun ? 'onEnable' : 'onDisable');
  },

  start(component: Component): void {
    const state = states.get(component)!;
    if (state.started) return;
    state.started = true;
    lifecycle.call(component, 'start');
  },

  runTimers(component: Component, dt: number): void {
    for (const timer of states.get(component)!.timers.slice()) {
      const elapsed = (timer.elapsed += dt);
      if (elapsed < timer.interval) continue;
      timer.elapsed = 0;
      if (timer.once) component.unschedule(timer.callback);
      timer.callback.call(component, elapsed);
    }
  },
};

@ccclass('cc.Component')
export class Component extends CCObject {
  static readonly EventHandler = EventHandler;
  @property node: Node = null!;
  @property protected _enabled = true;

  constructor() {
    super();
    states.set(this, { loaded: false, started: false, timers: [] });
  }

  get name() {
    return `${this.node.name}<${(this.constructor as any).className.replace('cc.', '')}>`;
  }
  get enabled() {
    return this._enabled;
  }
  set enabled(value) {
    this._enabled = value;
    lifecycle.sync(this);
  }
  get enabledInHierarchy() {
    return this._enabled && !!this.node?.activeInHierarchy;
  }

  addComponent(type: any) {
    return this.node.addComponent(type);
  }
  getComponent(type: any) {
    return this.node.getComponent(type);
  }
  getComponents(type: any) {
    return this.node.getComponents(type);
  }
  getComponentInChildren(type: any) {
    return this.node.getComponentInChildren(type);
  }
  getComponentsInChildren(type: any) {
    return this.node.getComponentsInChildren(type);
  }

  schedule(callback: Timer['callback'], interval = 0): void {
    states.get(this)!.timers.push({ callback, interval, elapsed: 0, once: false });
  }

  scheduleOnce(callback: Timer['callback'], delay = 0): void {
    states.get(this)!.timers.push({ callback, interval: delay, elapsed: 0, once: true });
  }

  unschedule(callback: Timer['callback']): void {
    const state = states.get(this)!;
    state.timers = state.timers.filter((timer) => timer.callback !== callback);
  }

  destroy(): boolean {
    if (!super.destroy()) return false;
    lifecycle.sync(this);
    return true;
  }

  protected beforeDestroy(): void {
    lifecycle.sync(this);
    if (states.get(this)!.loaded) lifecycle.call(this, 'onDestroy');
    this.node.forgetComponent(this);
  }
}

import { inExecutionOrder, lifecycle, running, type Component } from './component';
import { EventTarget } from './event-target';
import type { Node, Scene } from './node';
import { destroyDoomed } from './object';
import { stepTweens } from './tween';

export class Director extends EventTarget {
  static readonly EVENT_BEFORE_SCENE_LAUNCH = 'director_before_scene_launch';
  static readonly EVENT_AFTER_SCENE_LAUNCH = 'director_after_scene_launch';
  static readonly EVENT_BEFORE_UPDATE = 'director_before_update';
  static readonly EVENT_AFTER_UPDATE = 'director_after_update';
  static readonly EVENT_BEFORE_DRAW = 'director_before_draw';
  static readonly EVENT_AFTER_DRAW = 'director_after_draw';
  static readonly EVENT_END_FRAME = 'director_end_frame';
  private scene: Scene | null = null;
  private frames = 0;
  private readonly persistent = new Set<Node>();

  getScene() {
    return this.scene;
  }
  getTotalFrames() {
    return this.frames;
  }
  isPersistRootNode(node: Node) {
    return this.persistent.has(node);
  }
  removePersistRootNode(node: Node) {
    this.persistent.delete(node);
  }

  addPersistRootNode(node: Node): void {
    node.parent ??= this.scene;
    if (node.parent === this.scene) this.persistent.add(node);
  }

  runSceneImmediate(scene: Scene): void {
    this.persistent.forEach((node) => node.isValid && node.setParent(scene));
    this.scene?.destroy();
    destroyDoomed();
    this.emit(Director.EVENT_BEFORE_SCENE_LAUNCH, scene);
    this.scene = scene;
    scene.activate(true);
    this.emit(Director.EVENT_AFTER_SCENE_LAUNCH, scene);
  }

  tick(dt: number): void {
    const each = (components: Component[], act: (component: Component) => void) =>
      components.forEach((component) => running.has(component) && act(component));

    this.emit(Director.EVENT_BEFORE_UPDATE);
    each(inExecutionOrder(running), lifecycle.start);
    // A component enabled from here on starts in this frame, but is first updated in the next.
    const components = inExecutionOrder(running);
    each(components, lifecycle.start);
    each(components, (component) => lifecycle.call(component, 'update', dt));
    each(components, (component) => lifecycle.runTimers(component, dt));
    stepTweens(dt);
    each(components, (component) => lifecycle.call(component, 'lateUpdate', dt));
    each(inExecutionOrder(running), lifecycle.start);
    this.emit(Director.EVENT_AFTER_UPDATE);
    destroyDoomed();
    this.emit(Director.EVENT_BEFORE_DRAW);
    each(Array.from(running), (component) => lifecycle.call(component, 'updateRenderer'));
    this.emit(Director.EVENT_AFTER_DRAW);
    this.emit(Director.EVENT_END_FRAME);
    this.frames++;
  }
}

export const director = new Director();

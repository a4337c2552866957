import {
  Camera,
  Color,
  director,
  game,
  input,
  Layers,
  Node,
  ResolutionPolicy,
  screen,
  Size,
  SpriteFrame,
  view,
} from 'cc';
import { commands } from 'vitest/browser';
import type { BackEnd } from './back-end';

const canvas = game.canvas!;
let white: SpriteFrame | undefined;

// The stock ScrollView times a fling with Date's milliseconds. Here they count frames since the last press.
let sincePress = 0;
Date.prototype.getMilliseconds = () => (sincePress * 1000) % 1000;

// Filling pixels in software takes many times as long as the rest of a frame, so it waits until a test looks.
const gl = (canvas.getContext('webgl2') ?? canvas.getContext('webgl')) as any;
const FILLING_CALLS = ['clear', 'drawElements', 'drawArrays'];
const skipFilling = () => FILLING_CALLS.forEach((name) => (gl[name] = () => {}));
skipFilling();

function filledCanvas(): HTMLCanvasElement {
  FILLING_CALLS.forEach((name) => delete gl[name]);
  director.root!.frameMove(0);
  skipFilling();
  return canvas;
}

function context2d(width: number, height: number): CanvasRenderingContext2D {
  return Object.assign(document.createElement('canvas'), { width, height }).getContext('2d')!;
}

function clientPoint(x: number, y: number) {
  const { left, top } = canvas.getBoundingClientRect();
  return { clientX: left + x, clientY: top + y };
}

function dispatch(event: Event): void {
  canvas.dispatchEvent(event);
  // After a listener throws, 3.8.0 thinks it is still dispatching and takes no new listeners, in any later test.
  for (const dispatcher of (input as any)._eventDispatcherList ?? []) dispatcher._inDispatchCount = 0;
}

export const backEnd: BackEnd = {
  isReal: true,

  resize(width, height) {
    screen.windowSize = new Size(width, height);
    window.dispatchEvent(new Event('resize'));
    view.setDesignResolutionSize(width, height, ResolutionPolicy.FIXED_HEIGHT);
  },

  addCamera(uiCanvas) {
    const node = new Node('Camera');
    node.parent = uiCanvas.node;
    const camera = node.addComponent(Camera);
    camera.projection = Camera.ProjectionType.ORTHO;
    camera.visibility = Layers.Enum.UI_2D;
    camera.clearColor = Color.BLACK;
    camera.far = 2000;
    uiCanvas.cameraComponent = camera;
  },

  tick(dt) {
    sincePress += dt;
    director.tick(dt);
  },

  touch(phase, x, y, id) {
    if (phase === 'start') sincePress = 0;
    const changedTouches = [new Touch({ identifier: id, target: canvas, ...clientPoint(x, y) })];
    dispatch(new TouchEvent(`touch${phase}`, { changedTouches, bubbles: true, cancelable: true }));
  },

  wheel(x, y, deltaY) {
    dispatch(new WheelEvent('wheel', { ...clientPoint(x, y), deltaY, cancelable: true }));
  },

  setHidden(hidden) {
    window.dispatchEvent(new Event(hidden ? 'pagehide' : 'pageshow'));
    game.pause();
  },

  whiteFrame() {
    if (white?.isValid) return white;
    const context = context2d(2, 2);
    context.fillStyle = 'white';
    context.fillRect(0, 0, 2, 2);
    return (white = SpriteFrame.createWithImage(context.canvas));
  },

  screenshot: (name) => (commands as any).saveShot(name, filledCanvas().toDataURL().split(',')[1]),

  pixels() {
    const context = context2d(canvas.width, canvas.height);
    context.drawImage(filledCanvas(), 0, 0);
    return context.getImageData(0, 0, canvas.width, canvas.height);
  },

  drawCalls: () => director.root!.device.numDrawCalls,
};

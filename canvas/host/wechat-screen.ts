import type { LayoutRect, LayoutSize } from '../../core/index';
import { contains } from '../../core/layout/rect';
import type { CanvasHost, CanvasScreen } from './canvas-host';

interface Touch {
  identifier: number;
  clientX: number;
  clientY: number;
}

type TouchListener = (event: { changedTouches: Touch[] }) => void;
type TouchPhase = 'Start' | 'Move' | 'End' | 'Cancel';

/** The part of `wx` that a screen calls. The open data context allows all of it. */
export type WeChatTouches = Record<`${'on' | 'off'}Touch${TouchPhase}`, (listener: TouchListener) => void> & {
  getSystemInfoSync(): { windowWidth: number; windowHeight: number };
};

/** What SubContextView posts: its place in the window, in logical pixels, with y up from the bottom. */
interface ViewportMessage {
  type: 'engine';
  event: 'viewport';
  x: number;
  y: number;
  width: number;
  height: number;
}

function isViewportMessage(message: unknown): message is ViewportMessage {
  const { type, event, x, y, width, height } = (message ?? {}) as Partial<ViewportMessage>;
  return type === 'engine' && event === 'viewport' && [x, y, width, height].every(Number.isFinite);
}

/** The shorter side of the canvas is this many units long, so that a design fits any resolution. */
const DEFAULT_SHORT_SIDE = 360;

/** A canvas in a WeChat mini-game. Its size is left alone, since only the game may resize the shared canvas. */
export class WeChatScreen implements CanvasScreen {
  readonly context: CanvasRenderingContext2D;
  /** Where the canvas shows in the window, y-down. It fills the window until SubContextView says otherwise. */
  viewport: LayoutRect;

  constructor(
    private readonly wx: WeChatTouches,
    readonly canvas: { width: number; height: number; getContext(type: '2d'): unknown },
    private readonly shortSide = DEFAULT_SHORT_SIDE,
  ) {
    this.context = canvas.getContext('2d') as CanvasRenderingContext2D;
    const { windowWidth, windowHeight } = wx.getSystemInfoSync();
    this.viewport = { x: 0, y: 0, w: windowWidth, h: windowHeight };
  }

  /** Give it each message from `wx.onMessage`. Returns whether it was SubContextView's viewport. */
  takeMessage(message: unknown): boolean {
    if (!isViewportMessage(message)) return false;
    const { x, y, width, height } = message;
    this.viewport = { x, y: this.wx.getSystemInfoSync().windowHeight - y - height, w: width, h: height };
    return true;
  }

  measure(): LayoutSize {
    const { width, height } = this.canvas;
    const pixelRatio = Math.min(width, height) / this.shortSide;
    return { width: width / pixelRatio, height: height / pixelRatio };
  }

  listen({ scene: { pointer } }: CanvasHost): () => void {
    const send = (method: 'press' | 'move', { identifier, clientX, clientY }: Touch): void => {
      const { x, y, w, h } = this.viewport;
      const { width, height } = this.measure();
      if (w * h > 0) pointer[method](identifier, ((clientX - x) * width) / w, ((clientY - y) * height) / h);
    };
    const stops = [
      // Every touch on the screen arrives here, also those meant for the game around the canvas.
      this.on('Start', (touch) => {
        if (contains(this.viewport, touch.clientX, touch.clientY)) send('press', touch);
      }),
      this.on('Move', (touch) => send('move', touch)),
      this.on('End', (touch) => {
        pointer.release(touch.identifier);
        pointer.leave?.();
      }),
      this.on('Cancel', () => pointer.cancel()),
    ];
    return () => stops.forEach((stop) => stop());
  }

  private on(phase: TouchPhase, handle: (touch: Touch) => void): () => void {
    const listener: TouchListener = (event) => Array.from(event.changedTouches).forEach(handle);
    this.wx[`onTouch${phase}`](listener);
    return () => this.wx[`offTouch${phase}`](listener);
  }
}

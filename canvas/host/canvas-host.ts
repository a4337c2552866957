import { Signal, Ticker } from '../../core/index';
import type { LayoutSize, Steppable } from '../../core/index';

/** Takes input in the scene's units, y-down from its top left. */
export interface PointerSink {
  press(pointerId: number, x: number, y: number): void;
  move(pointerId: number, x: number, y: number): void;
  release(pointerId: number): void;
  /** Ends any press with no tap and no fling. */
  cancel(): void;
  leave?(): void;
  /** Returns whether anything took the notches. */
  wheel?(x: number, y: number, notches: number): boolean;
}

/** What a host shows; usually a CanvasStage. */
export interface Scene extends Steppable {
  readonly pointer: PointerSink;
  readonly needsRedraw: boolean;
  resize(width: number, height: number): void;
  /** The context is clear, and scaled to the scene's units: `pixelRatio` canvas pixels each. */
  paint(context: CanvasRenderingContext2D, pixelRatio: number): void;
}

/** A canvas on some platform, and the input that reaches it. */
export interface CanvasScreen {
  readonly canvas: Pick<HTMLCanvasElement, 'width' | 'height'>;
  readonly context: CanvasRenderingContext2D;
  /** The canvas's size in the scene's units. Asked at the start of each frame. */
  measure(): LayoutSize;
  /** Forwards input until the function that it returns is called. */
  listen(host: CanvasHost): () => void;
}

/** No frame for this many milliseconds means that the game was hidden. The open data context has no other sign. */
const HIDDEN_GAP = 1000;

/** Runs a scene on a screen: steps it every frame, and paints it when it has changed. */
export class CanvasHost {
  /** Fires after a frame that painted. */
  readonly painted = new Signal();

  private readonly ticker = new Ticker();
  private stopListening: (() => void) | null = null;
  private request = 0;
  private frameId = 0;
  private lastTime: number | null = null;
  private stale = true;
  private fitted = { width: -1, height: -1, canvasWidth: -1, canvasHeight: -1 };

  constructor(
    readonly scene: Scene,
    private readonly screen: CanvasScreen,
  ) {
    this.ticker.add(scene);
  }

  get running(): boolean {
    return this.stopListening !== null;
  }

  /** Takes input, and runs a frame for each animation frame. */
  start(): void {
    if (this.running) return;
    this.stopListening = this.screen.listen(this);
    this.repaint();
    const loop = (time: number): void => {
      this.request = requestAnimationFrame(loop);
      this.frame(time);
    };
    this.request = requestAnimationFrame(loop);
  }

  /** Leaves no listener and no frame request behind. `start` goes on from the same state. */
  stop(): void {
    if (!this.stopListening) return;
    this.stopListening();
    this.stopListening = null;
    cancelAnimationFrame(this.request);
    this.interrupt();
  }

  /** For when the game is hidden: ends gestures, and has the next frame add no time. */
  interrupt(): void {
    this.scene.pointer.cancel();
    this.ticker.restart();
    this.lastTime = null;
  }

  /** Has the next frame paint, for when something else has drawn on the canvas or cleared it. */
  repaint(): void {
    this.stale = true;
  }

  /** Runs one frame. `time` is in milliseconds. */
  frame(time: number): void {
    if (time - (this.lastTime ?? time) > HIDDEN_GAP) this.interrupt();
    const dt = (time - (this.lastTime ?? time)) / 1000;
    this.lastTime = time;
    if (!this.fit()) return;
    this.ticker.advance(++this.frameId, dt);
    if (this.stale || this.scene.needsRedraw) this.paint();
  }

  /** Returns false while the canvas has no area; the scene then keeps its size, and so its scroll positions. */
  private fit(): boolean {
    const { width, height } = this.screen.measure();
    const { width: canvasWidth, height: canvasHeight } = this.screen.canvas;
    if (!(width * height * canvasWidth * canvasHeight > 0)) return false;
    const old = this.fitted;
    const resized = width !== old.width || height !== old.height;
    if (resized) this.scene.resize(width, height);
    if (resized || canvasWidth !== old.canvasWidth || canvasHeight !== old.canvasHeight) {
      this.fitted = { width, height, canvasWidth, canvasHeight };
      this.repaint();
    }
    return true;
  }

  private paint(): void {
    const { context } = this.screen;
    const { width, height, canvasWidth, canvasHeight } = this.fitted;
    // One ratio for both axes keeps the pixel grid square. The larger leaves no edge unpainted.
    const pixelRatio = Math.max(canvasWidth / width, canvasHeight / height);
    this.stale = false;
    context.setTransform(pixelRatio, 0, 0, pixelRatio, 0, 0);
    context.clearRect(0, 0, width, height);
    this.scene.paint(context, pixelRatio);
    this.painted.emit();
  }
}

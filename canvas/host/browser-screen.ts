import { GlideError, LIST_WHEEL } from '../../core/index';
import type { LayoutSize } from '../../core/index';
import type { CanvasHost, CanvasScreen } from './canvas-host';

/** Notches for each unit of a wheel event, by `deltaMode`. Pixels map one to one, so a touchpad feels native. */
const NOTCHES_PER_UNIT = [1 / LIST_WHEEL.notch, 1, 10];

/** Gives the canvas one pixel for each device pixel that it covers, also under a CSS transform. */
function matchDevicePixels(canvas: HTMLCanvasElement): LayoutSize {
  const size = { width: canvas.clientWidth, height: canvas.clientHeight };
  const box = canvas.getBoundingClientRect();
  const width = Math.round(box.width * devicePixelRatio);
  const height = Math.round(box.height * devicePixelRatio);
  if (width * height === 0 || (width === canvas.width && height === canvas.height)) return size;
  canvas.width = width;
  canvas.height = height;
  // A canvas that CSS does not size follows its pixels, and would grow with every frame.
  if (canvas.clientWidth !== size.width) canvas.style.width = `${size.width}px`;
  if (canvas.clientHeight !== size.height) canvas.style.height = `${size.height}px`;
  return size;
}

/** Where a mouse or a finger is, in the canvas's CSS pixels. */
export function pointOn(canvas: HTMLCanvasElement, event: MouseEvent): { x: number; y: number } {
  const box = canvas.getBoundingClientRect();
  return {
    x: ((event.clientX - box.left) * canvas.clientWidth) / box.width,
    y: ((event.clientY - box.top) * canvas.clientHeight) / box.height,
  };
}

function listen(canvas: HTMLCanvasElement, host: CanvasHost): () => void {
  const { pointer } = host.scene;
  const listening = new AbortController();
  const options = { signal: listening.signal, passive: false };
  const on = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    listener: (event: HTMLElementEventMap[Name]) => void,
  ): void => canvas.addEventListener(name, listener, options);

  on('pointerdown', (event) => {
    if (event.button !== 0) return;
    const { x, y } = pointOn(canvas, event);
    canvas.setPointerCapture(event.pointerId);
    pointer.press(event.pointerId, x, y);
  });
  on('pointermove', (event) => {
    const { x, y } = pointOn(canvas, event);
    pointer.move(event.pointerId, x, y);
  });
  on('pointerup', (event) => pointer.release(event.pointerId));
  on('pointercancel', () => pointer.cancel());
  on('pointerleave', () => pointer.leave?.());
  on('wheel', (event) => {
    // Control and the wheel, or a pinch, zooms the page.
    if (event.ctrlKey) return;
    const { x, y } = pointOn(canvas, event);
    const delta = Math.abs(event.deltaX) > Math.abs(event.deltaY) ? event.deltaX : event.deltaY;
    if (pointer.wheel?.(x, y, delta * NOTCHES_PER_UNIT[event.deltaMode])) event.preventDefault();
  });
  canvas.addEventListener('contextrestored', () => host.repaint(), options);
  canvas.ownerDocument.addEventListener('visibilitychange', () => host.interrupt(), options);
  return () => listening.abort();
}

/** A canvas in a web page, with no border or padding. One unit of the scene is one CSS pixel. */
export function browserScreen(canvas: HTMLCanvasElement): CanvasScreen {
  const context = canvas.getContext('2d');
  if (!context) throw new GlideError('The canvas has no 2D context, because it already has another kind.');
  canvas.style.touchAction = 'none';
  return {
    canvas,
    context,
    measure: () => matchDevicePixels(canvas),
    listen: (host) => listen(canvas, host),
  };
}

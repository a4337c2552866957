import { CanvasHost, CanvasStage, type CanvasScreen } from '../../canvas/index';

/** A stage on a mock canvas of 300 by 400, stepped by hand. */
export function rig(pixelRatio = 1) {
  const size = { width: 300, height: 400 };
  const canvas = document.createElement('canvas');
  Object.assign(canvas, { width: size.width * pixelRatio, height: size.height * pixelRatio });
  const context = canvas.getContext('2d')!;
  const screen: CanvasScreen = { canvas, context, measure: () => size, listen: () => () => {} };
  const stage = new CanvasStage();
  const host = new CanvasHost(stage, screen);
  let time = 0;
  let paints = 0;
  host.painted.on(() => paints++);

  /** Returns how many of the frames painted. */
  function tick(frames = 1, milliseconds = 1000 / 60): number {
    const before = paints;
    for (let i = 0; i < frames; i++) host.frame((time += milliseconds));
    return paints - before;
  }

  function drag(from: number[], to: number[], release = true): void {
    stage.pointer.press(1, from[0], from[1]);
    for (let i = 1; i <= 10; i++) {
      stage.pointer.move(1, from[0] + ((to[0] - from[0]) * i) / 10, from[1] + ((to[1] - from[1]) * i) / 10);
      tick();
    }
    if (release) stage.pointer.release(1);
  }

  function tap(x: number, y: number): void {
    stage.pointer.press(1, x, y);
    stage.pointer.release(1);
  }

  /** The calls of one type in a fresh paint, as jest-canvas-mock records them. */
  function drawn(type: string): any[] {
    (context as any).__clearEvents();
    host.repaint();
    tick(1, 0);
    return (context as any).__getEvents().filter((event: any) => event.type === type);
  }

  /** Each text of a fresh paint, with the canvas pixel of its painter's origin. */
  const texts = () =>
    drawn('fillText').map(({ props, transform }) => [props.text, transform[4], transform[5]]);

  return { size, canvas, context, stage, host, tick, drag, tap, drawn, texts };
}

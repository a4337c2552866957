import type { Canvas, SpriteFrame } from 'cc';

export type TouchPhase = 'start' | 'move' | 'end' | 'cancel';

/** What the stage does differently on the real engine and on the stand-in. Points are y-down. */
export interface BackEnd {
  isReal: boolean;
  resize(width: number, height: number): void;
  addCamera(canvas: Canvas): void;
  tick(dt: number): void;
  touch(phase: TouchPhase, x: number, y: number, id: number): void;
  wheel(x: number, y: number, deltaY: number): void;
  setHidden(hidden: boolean): void;
  whiteFrame(): SpriteFrame;
  screenshot(name: string): Promise<void>;
  pixels(): ImageData;
  drawCalls(): number;
}

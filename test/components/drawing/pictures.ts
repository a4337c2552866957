import { director } from 'cc';
import { expect } from 'vitest';
import { stage } from '../../harness/stage';

/** `stage.pixels` draws the scene, so it takes the place of the tick's own drawing: a second try could hide a fault. */
export function nextPicture(): Uint32Array {
  const root = director.root as any;
  let picture!: Uint32Array;
  root.frameMove = () => {
    delete root.frameMove;
    picture = new Uint32Array(stage.pixels().data.buffer);
  };
  stage.tick();
  return picture;
}

export function expectEqualFilms(normal: Uint32Array[], batched: Uint32Array[]): void {
  const differences = normal.map((picture, frame) =>
    picture.reduce((count, pixel, at) => count + Number(pixel !== batched[frame][at]), 0),
  );
  expect(new Set(normal[0]).size).toBeGreaterThan(100);
  expect(differences).toEqual(normal.map(() => 0));
}

import { Color, js, Label, Sprite, UITransform, type Node } from 'cc';
import fc from 'fast-check';
import { describe, test } from 'vitest';
import { RowBatcher } from 'db://glide-ui/drawing/row-batcher';
import { SortedRows } from 'db://glide-ui/drawing/sorted-rows';
import { stage } from '../../harness/stage';
import { expectEqualFilms, nextPicture } from './pictures';
import { child, disc, fade, label, Rows, sprite } from './rows';
import { scenarios, type Script } from './scenarios';

type Drawing = new (content: Node) => { destroy(): void };

async function film(play: (script: Script) => void, Drawing: Drawing | null): Promise<Uint32Array[]> {
  await stage.resize(300, 300);
  await stage.changeScene();
  const rows = new Rows();
  const pictures: Uint32Array[] = [];
  const drawings: InstanceType<Drawing>[] = [];
  const batch = (content: Node) => void (Drawing && drawings.push(new Drawing(content)));
  const shoot = () => {
    pictures.push(nextPicture());
  };
  const scroll = () => {
    shoot();
    for (const [y, x] of [
      [13.37, 0],
      [-9.2, 1.6],
      [0, 0],
    ]) {
      rows.scroll(y, x);
      shoot();
    }
  };
  batch(rows.content);
  play({ rows, shoot, scroll, batch });
  // What batching leaves behind must draw correctly too.
  drawings.forEach((drawing) => drawing.destroy());
  scroll();
  return pictures;
}

async function expectSamePictures(play: (script: Script) => void, Drawing: Drawing): Promise<void> {
  expectEqualFilms(await film(play, null), await film(play, Drawing));
}

const changes: ((node: Node, amount: number, rows: Rows) => unknown)[] = [
  (node, amount) => node.setPosition(node.position.x + amount / 2, node.position.y + amount, 0),
  (node, amount) => node.setScale(1 + amount / 40, 1 - amount / 50, 1),
  (node, amount) => (node.angle = amount),
  (node, amount) => node.setSiblingIndex(Math.abs(amount) % 4),
  (node, amount) => node.getComponent(UITransform)!.setContentSize(70 + amount, 70 - amount),
  (node, amount) => fade(node, amount > 0 ? 255 : 0),
  (node) => (node.active = !node.active),
  (node, amount) =>
    Object.assign(node.getComponent(Label) ?? {}, { string: `${amount}\n`.repeat(amount & 3) }),
  (node, _, rows) => Object.assign(node.getComponent(Sprite) ?? {}, { spriteFrame: rows.other }),
  (node, amount) =>
    Object.assign(node.getComponent(Sprite) ?? {}, { color: new Color(128 + amount, 255, 90) }),
  (node, amount, rows) => sprite(child(node, 'New', 40, 40, 0, amount), rows.frames[1]),
  (node, amount) => label(child(node, 'New', 0, 0, amount), 'new', amount & 2),
  (node, amount) => amount > 30 && disc(child(node, 'New', 0, 0), amount / 2),
  (node) => node.children[0]?.destroy(),
];

const change = fc.record({
  kind: fc.nat(changes.length - 1),
  target: fc.nat(1000),
  amount: fc.integer({ min: -60, max: 60 }),
});
const stories = fc.array(fc.array(change, { maxLength: 4, size: 'max' }), { minLength: 12, maxLength: 12 });

const drawings: [string, Drawing, boolean][] = [
  ['kept meshes', RowBatcher, stage.isReal],
  ['Sorting2D, as on native', SortedRows, stage.isReal && !!js.getClassByName('cc.Sorting2D')],
];

describe.each(drawings)('the picture is the same with %s', (_, Drawing, available) => {
  test.runIf(available).each(Object.keys(scenarios))('%s', (name) =>
    expectSamePictures(scenarios[name], Drawing),
  );

  test.runIf(available)('random changes', () =>
    fc.assert(
      fc.asyncProperty(stories, (frames) =>
        expectSamePictures(({ rows, shoot }) => {
          shoot();
          for (const frame of frames) {
            for (const { kind, target, amount } of frame) {
              const nodes = rows.content.getComponentsInChildren(UITransform).slice(1);
              changes[kind](nodes[target % nodes.length].node, amount, rows);
            }
            rows.scroll(3.3);
            shoot();
          }
        }, Drawing),
      ),
      { seed: 7, numRuns: 6, endOnFailure: true },
    ),
  );
});

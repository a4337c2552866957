import { instantiate, Label, Sprite, type Node } from 'cc';
import { GlideList, GlideRowAnimator, GlideSticky } from 'db://glide-ui/index';
import { describe, expect, it } from 'vitest';
import { stage } from '../../harness/stage';
import { expectEqualFilms, nextPicture } from './pictures';
import { ROW_HEIGHT, ROW_WIDTH, Rows } from './rows';

async function openList(batching: boolean, headers: number[] = []): Promise<GlideList> {
  await stage.resize(300, 300);
  await stage.changeScene();
  const rows = new Rows(1);
  const template = instantiate(rows.all[0]);
  rows.view.active = false;
  const list = stage.box({ x: 30, y: 10, w: ROW_WIDTH, h: 280 }).addComponent(GlideList);
  Object.assign(list, { batching, itemSize: ROW_HEIGHT, templates: [template] });
  const bind = (row: Node, index: number) => {
    row.getComponentInChildren(Label)!.string = `Player ${index}`;
    row.getComponentInChildren(Sprite)!.grayscale = headers.includes(index);
  };
  list.setSource({ count: 1000, headers, bind });
  return list;
}

describe.runIf(stage.isReal)('GlideList', () => {
  it('stays at four draw calls through a fling', async () => {
    const list = await openList(true);
    stage.tick();
    await stage.drag({ x: 150, y: 270 }, { x: 150, y: 30 }, { frames: 4 });
    const calls = Array.from({ length: 30 }, () => (stage.tick(), stage.drawCalls()));
    expect(list.visibleRange.first).toBeGreaterThan(10);
    expect(new Set(calls)).toEqual(new Set([4]));
    expect(list.diagnose().batchBreaks).toEqual([]);
  });

  it('draws sticky headers, recycled rows and animated edits as it does without batching', async () => {
    const film = async (batching: boolean) => {
      const list = await openList(batching, [0, 3, 6]);
      list.addComponent(GlideSticky);
      list.addComponent(GlideRowAnimator);
      const pictures = Array.from({ length: 24 }, (_, frame) => {
        list.offset = Math.min(frame, 16) * 23.3;
        if (frame === 12) list.remove(8);
        if (frame === 18) list.insert(10, 2);
        return nextPicture();
      });
      await stage.screenshot(`list-batching-${batching}`);
      return pictures;
    };
    expectEqualFilms(await film(false), await film(true));
  });
});

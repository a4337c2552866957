import { UITransform } from 'cc';
import { GlideList } from 'db://glide-ui/index';
import { expect, it } from 'vitest';
import { stage } from '../../harness/stage';
import { playList, SCENARIOS } from '../../model/list-model';
import { isDrawn, setMainSize, uiNode, VIEWPORT } from './fixtures';

/** The model's rig on real nodes and real pointer events. */
function nodeRig() {
  const node = stage.box(VIEWPORT);
  const transform = node.getComponent(UITransform);
  transform.setAnchorPoint(0, 1);
  node.setWorldPosition(0, stage.height, 0);
  const list = node.addComponent(GlideList);
  const views = new Set();
  return {
    list: list.core,
    views,
    create() {
      const row = uiNode();
      views.add(row);
      return row;
    },
    tick: (frames, dt) => stage.tick(frames, dt),
    down: (x, y) => stage.down(x, y),
    move: (x, y) => stage.move(x, y),
    up: () => stage.up(),
    wheel: (notches) => stage.wheel(50, 50, notches * 100),
    hideAndShow: () => (stage.hide(), stage.show()),
    resize: (w, h) => transform.setContentSize(w, h),
    setSize: (row, size) => setMainSize(list, row, size),
    rectOf: (row) => (isDrawn(row) ? stage.rectOf(row) : null),
    takeErrors: () => stage.takeErrors(),
  };
}

it.each(Object.entries(SCENARIOS))('a %s stays right under random use', async (_, scenario) => {
  const rig = nodeRig();
  await playList(rig, scenario, 101, 600);
  expect(rig.list.rows.length).toBeLessThanOrEqual(rig.views.size);
});

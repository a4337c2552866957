import { expect, it } from 'vitest';
import {
  DragReorder,
  Exposure,
  Pager,
  PinnedRow,
  PullLoader,
  rectInViewport,
  RowAnimator,
  Selection,
  StickySections,
} from '../../../core/index';
import { playList, SCENARIOS } from '../../model/list-model';
import { listRig } from './list-rig';

const OPERATIONS_A_SEED = 500;
const total = Number(process.env.GLIDE_OPERATIONS ?? 52000);
const seeds = Math.ceil(total / OPERATIONS_A_SEED / Object.keys(SCENARIOS).length);

it.each(Object.entries(SCENARIOS))(
  'a %s stays right under random use',
  { timeout: 0 },
  async (_, scenario) => {
    for (let seed = 1; seed <= seeds; seed++) {
      const rig = listRig();
      await playList(rig, scenario, seed, OPERATIONS_A_SEED);
      rig.list.destroy();
      expect(rig.views.size).toBe(0);
    }
  },
);

it('a measured masonry keeps its overscroll while its lanes shrink one after another', () =>
  playList(listRig(), SCENARIOS['measured masonry'], 63, 100));

const pull = (edge) => (list) => {
  const loader = new PullLoader(list, edge);
  loader.triggered.on(() => loader.finish());
  return loader;
};
const pin = (list) => Object.assign(new PinnedRow(list), { index: 20 });
const snap = (unit) => (list) => Object.assign(new Pager(list), { unit });
const plain = (Feature) => (list) => new Feature(list);
const ALWAYS = [RowAnimator, Exposure, Selection].map(plain);

it.each([
  ['sectioned grid', { sections: true }, [plain(StickySections), pull('start'), pull('end'), snap('row')]],
  ['keyed measured list', {}, [pin, pull('start')]],
  ['sized list', {}, [plain(DragReorder), pin]],
  ['measured masonry', {}, [plain(DragReorder), pin]],
  ['looping grid', {}, [snap('page')]],
  ['measured loop', {}, [snap('row')]],
])('a %s with features comes to rest on the right rows', { timeout: 0 }, async (name, extras, features) => {
  for (let seed = 1; seed <= Math.ceil(seeds / 4); seed++) {
    const rig = listRig();
    const { list } = rig;
    [...features, ...ALWAYS].forEach((create) => list.use(create(list)));
    // Features draw rows away from their places, so the places are what is checked.
    const rectOf = (view) => {
      const row = list.rowOf(view);
      return view.box && row && list.pipeline.window.shows(row.position) ? rectInViewport(list, row) : null;
    };
    await playList(
      { ...rig, rectOf },
      { ...SCENARIOS[name], ...extras, restsFor: 8 },
      seed,
      OPERATIONS_A_SEED,
    );
    rig.tick(200);
    expect([list.needsLayout, list.rows.some((row) => row.lingers)]).toEqual([false, false]);
  }
});

import { expect, it } from 'vitest';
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

import { checkFrame, snapshot } from './list-invariants';

/** Every arrangement, in each way that it can learn sizes. */
export const SCENARIOS = {
  'fixed list': {},
  'sized list': { sizes: 'callback' },
  'measured list': { sizes: 'measure' },
  'keyed measured list': { sizes: 'measure', keyed: true },
  chat: { sizes: 'measure', settings: { stickToEnd: true, contentAlign: 'end' } },
  'fixed grid': { settings: { lanes: 3 } },
  'sectioned grid': { sizes: 'callback', wide: true, settings: { lanes: 4 } },
  'measured grid': { sizes: 'measure', keyed: true, wide: true, settings: { lanes: 2 } },
  masonry: { sizes: 'callback', wide: true, settings: { lanes: 3, masonry: true } },
  'measured masonry': { sizes: 'measure', settings: { lanes: 3, masonry: true } },
  'keyed masonry': { sizes: 'measure', keyed: true, settings: { lanes: 2, masonry: true } },
  loop: { sizes: 'callback', settings: { loop: true } },
  'measured loop': { sizes: 'measure', keyed: true, settings: { loop: true } },
  'measured list edited from inside bind': { sizes: 'measure', meddles: true },
  'keyed grid edited from inside bind': { keyed: true, wide: true, meddles: true, settings: { lanes: 3 } },
  'masonry edited from inside bind': {
    sizes: 'callback',
    meddles: true,
    settings: { lanes: 2, masonry: true },
  },
  'looping grid': { settings: { loop: true, lanes: 2 } },
};

function randomFrom(seed) {
  let state = seed * 7919 + 1;
  const next = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const int = (low, high) => low + Math.floor(next() * (high - low + 1));
  return { int, chance: (share) => next() < share, pick: (choices) => choices[int(0, choices.length - 1)] };
}

/** Plays random input and edits into a rig, beside a plain array, and checks the picture after every frame. */
export async function playList(rig, scenario, seed, operations) {
  const { int, chance, pick } = randomFrom(seed);
  const { list } = rig;
  let nextId = 0;
  const newItem = () => ({
    id: nextId++,
    size: int(30, 220),
    kind: int(0, 1),
    wide: !!scenario.wide && chance(0.08),
  });
  const newItems = (count) => Array.from({ length: count }, newItem);
  const model = {
    scenario,
    items: newItems(pick([0, 3, 40, 600])),
    shows: new Map(),
    viewport: { w: 400, h: 600 },
  };
  /** What the frame's operations allow: `jump` lifts the check that rows stay put, and `aim` is a row to find. */
  let allows = {};

  const measured = scenario.sizes === 'measure';
  let meddling = false;
  const bind = (view, item) => {
    model.shows.set(view, item);
    if (measured) rig.setSize(view, item.size);
    if (!meddling || !chance(0.01)) return;
    steps[pick(['insert', 'remove', 'move', 'replaceItem', 'setOffset'])]();
    allows = { jump: true };
  };
  const source = {
    count: 0,
    fullWidth: [],
    get headers() {
      return scenario.sections ? this.fullWidth : undefined;
    },
    create: rig.create,
    bind: (view, index) => bind(view, model.items[index]),
    move: (from, to) => model.items.splice(to, 0, ...model.items.splice(from, 1)),
    kindOf: (index) => model.items[index].kind,
    sizeOf: scenario.sizes === 'callback' ? (index) => model.items[index].size : undefined,
  };
  const options = {
    key: (item) => item.id,
    kind: (item) => item.kind,
    role: (item) => (item.wide ? 'fullWidth' : null),
    create: rig.create,
  };
  const tell = (change) => {
    source.count = model.items.length;
    if (scenario.wide) source.fullWidth = model.items.flatMap((item, index) => (item.wide ? [index] : []));
    if (scenario.keyed) list.setItems(model.items.slice(), bind, options);
    else change();
  };
  const someIndex = () => {
    const near = list.visibleRange.first + int(-8, 14);
    return Math.max(0, Math.min(model.items.length - 1, chance(0.6) ? near : int(0, model.items.length)));
  };

  let finger = null;
  const lift = async () => (finger && (await rig.up()), (finger = null));
  const steps = {
    async drag() {
      if (!finger) await rig.down(...(finger = [int(1, model.viewport.w - 1), int(1, model.viewport.h - 1)]));
      const reach = pick([10, 60, 400]);
      await rig.move(...(finger = finger.map((at) => at + int(-reach, reach))));
    },
    lift,
    wheel: () => rig.wheel(int(-9, 9)),
    insert() {
      const [index, added] = [chance(0.2) ? model.items.length : someIndex(), newItems(pick([1, 1, 4, 25]))];
      model.items.splice(index, 0, ...added);
      tell(() => list.insert(index, added.length));
    },
    remove() {
      const index = someIndex();
      const { length } = model.items.splice(index, pick([1, 1, 4, 25]));
      tell(() => list.remove(index, length));
    },
    move() {
      const [from, to] = [someIndex(), someIndex()];
      if (model.items.length === 0) return;
      model.items.splice(to, 0, ...model.items.splice(from, 1));
      tell(() => list.move(from, to));
      allows.jump = true;
    },
    replaceItem() {
      const index = someIndex();
      if (model.items.length === 0) return;
      model.items[index] = { ...model.items[index], size: int(30, 220), kind: int(0, 1) };
      tell(() => list.refresh(index));
    },
    growRow() {
      const index = someIndex();
      if (!measured || model.items.length === 0) return;
      const item = Object.assign(model.items[index], { size: int(30, 220) });
      model.shows.forEach(
        (shown, view) => shown === item && rig.views.has(view) && rig.setSize(view, item.size),
      );
    },
    scrollToIndex() {
      if (model.items.length === 0) return;
      const [index, align, animated] = [
        int(0, model.items.length - 1),
        pick(['start', 'center', 'end', 'nearest']),
        chance(0.3),
      ];
      list.scrollToIndex(index, { align, animated });
      allows = { jump: true, aim: animated ? null : { index, align } };
      return 'last';
    },
    setOffset() {
      list.offset = int(0, 60000);
      allows.jump = true;
    },
    async resize() {
      model.viewport = { w: pick([400, 333, 700]), h: pick([600, 123, 700]) };
      await rig.resize(model.viewport.w, model.viewport.h);
    },
    async configure() {
      const change = pick([
        { gap: pick([0, 7]) },
        { itemSize: pick([40, 100, 250]) },
        { paddingStart: pick([0, 30]), paddingEnd: pick([0, 55]), paddingCross: pick([0, 6]) },
        { overscan: pick([0, 1]), overscanUnit: pick(['rows', 'viewports']) },
        { reversed: chance(0.5) },
        { direction: pick(['vertical', 'horizontal']) },
      ]);
      await lift();
      list.configure(change);
      allows.jump = true;
    },
    async hideAndShow() {
      rig.hideAndShow();
      await lift();
    },
  };
  const common = [
    'drag',
    'drag',
    'drag',
    'drag',
    'lift',
    'lift',
    'wheel',
    'insert',
    'remove',
    'replaceItem',
    'growRow',
  ];
  const names = [...common, ...common, ...Object.keys(steps)];

  list.configure({ measure: measured, ...scenario.settings });
  tell(() => list.setSource(source));
  meddling = !!scenario.meddles;
  let before = null;
  for (let done = 0; done < operations;) {
    const log = [];
    for (let left = pick([0, 0, 1, 1, 1, 3]); left > 0; left--, done++) {
      log.push(pick(names));
      if ((await steps[log.at(-1)]()) === 'last') left = 0;
    }
    rig.tick(1, pick([1 / 60, 1 / 60, 1 / 144, 1 / 15, 0.4]));
    if (scenario.restsFor) {
      rig.tick(scenario.restsFor, 1 / 20);
      allows = { jump: true };
    }
    const now = snapshot(rig, model);
    try {
      checkFrame(rig, model, now, before, allows);
    } catch (error) {
      error.message = `Seed ${seed}, operation ${done}, after [${log}]: ${error.message}`;
      throw error;
    }
    before = now;
    allows = {};
  }
  await lift();
}

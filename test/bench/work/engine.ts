import { director, Label, Mask, Node } from 'cc';
import { holdAll, mapValues, type Contest, type Probe } from '../contest';
import { Items, ROW_HEIGHT, toAndFro, VIEWPORT } from './data';
import {
  findPeers,
  glideList,
  ring,
  scrollViewWithLayout,
  type EngineList,
  type OpenList,
} from './engine-lists';
import { EMPTY, GLIDE, PLAIN, RING } from './names';
import { addViewport, clearScene, drainGpu, isShowing, press, rowTemplate, tick } from './scene';

interface PageProbe extends Probe {
  startSampling(): Promise<void>;
  /** Bytes by the name of the function that allocated them. */
  stopSampling(): Promise<Record<string, number>>;
}

type Lists = Record<string, OpenList>;

const CACHE_MODES = { 'CHAR labels': Label.CacheMode.CHAR, 'default labels': Label.CacheMode.NONE };
const SCROLLED_ROWS = 10000;
/** It has a node for every row, and could not open more in reasonable time. */
const PLAIN_ROWS = 50;
const WARM_UP_FRAMES = 20;

const noList: OpenList = () => ({ jumpTo() {}, resized() {}, prepended() {} });

/** Draws frames until the list shows its first rows. One peer starts asynchronously. */
async function openOn(node: Node, open: OpenList, template: Node, items: Items): Promise<EngineList> {
  const list = open(node, template, items) as EngineList;
  tick();
  for (let wait = 0; wait < 10; wait++) await null;
  if (open !== noList && !isShowing(node, 5)) tick();
  return list;
}

function expectShowing(node: Node, open: OpenList, id: number): void {
  if (open !== noList && !isShowing(node, id))
    throw new Error(`A list does not show item ${id}, as it should.`);
}

export async function startDrag(open: OpenList, cacheMode: number, speed: number) {
  const items = new Items(open === scrollViewWithLayout ? PLAIN_ROWS : SCROLLED_ROWS, false);
  const node = addViewport();
  await openOn(node, open, rowTemplate(cacheMode), items);
  const move = press(node.getComponentInChildren('VirtualScrollView')?.node ?? node);
  const next = toAndFro(speed, items.count * ROW_HEIGHT - VIEWPORT.height - 2 * speed);
  let offset = 0;
  const step = () => {
    const distance = next();
    offset += distance;
    move(distance);
    tick();
  };
  move(speed);
  for (let frame = 0; frame < WARM_UP_FRAMES; frame++) step();
  drainGpu();
  const end = () => {
    expectShowing(node, open, Math.floor((offset + VIEWPORT.height / 2) / ROW_HEIGHT));
    clearScene();
  };
  return { node, step, end };
}

function opening(lists: Lists, count: number): Contest {
  const entrants = mapValues(lists, (open) => () => {
    const node = addViewport();
    const template = rowTemplate(Label.CacheMode.CHAR);
    return {
      step: () => openOn(node, open, template, new Items(count)),
      end() {
        expectShowing(node, open, 5);
        clearScene();
      },
    };
  });
  return { entrants, turnTime: 0, rounds: count <= PLAIN_ROWS ? 15 : undefined };
}

/** Frames that each show one edit of a list that stands in its middle. */
function editing(lists: Lists, count: number, edit: (list: EngineList, items: Items) => void): Contest {
  const entrants = mapValues(lists, (open) => async () => {
    const items = new Items(count);
    const node = addViewport();
    const list = await openOn(node, open, rowTemplate(Label.CacheMode.CHAR), items);
    list.jumpTo(count / 2);
    for (let frame = 0; frame < 5; frame++) tick();
    expectShowing(node, open, count / 2 + 2);
    const step = () => {
      edit(list, items);
      tick();
    };
    return { step, end: clearScene };
  });
  return { entrants, turnTime: 100 };
}

async function drawCallsOf(open: OpenList, cacheMode: number): Promise<number> {
  const { step, end } = await startDrag(open, cacheMode, 40);
  const counts = Array.from({ length: 10 }, () => (step(), director.root!.device.numDrawCalls));
  end();
  return Math.max(...counts);
}

export async function contests(probe: Probe) {
  const peers = await findPeers();
  const virtual = { [EMPTY]: noList, [GLIDE]: glideList, ...peers };
  const all = { ...virtual, [RING]: ring, [PLAIN]: scrollViewWithLayout };

  const scrolling: Record<string, Contest> = {};
  const drawCalls: Record<string, Record<string, number>> = {};
  for (const [labels, cacheMode] of Object.entries(CACHE_MODES)) {
    for (const speed of [40, 130]) {
      // Speed makes no difference to a list that recycles nothing.
      const lists: Lists = speed === 40 ? all : { ...virtual, [RING]: ring };
      const entrants = mapValues(lists, (open) => () => startDrag(open, cacheMode, speed));
      scrolling[`${labels}, ${speed} px`] = { entrants, turnTime: 150, steps: 80 };
    }
    drawCalls[labels] = {};
    for (const [name, open] of Object.entries(all))
      drawCalls[labels][name] = await drawCallsOf(open, cacheMode);
  }

  const changes = {
    'Open 50 rows': opening({ ...virtual, [PLAIN]: scrollViewWithLayout }, 50),
    'Resize a row of 100,000': editing(virtual, 1e5, (list, items) => {
      items.resize(5e4 + 2);
      list.resized(5e4 + 2);
    }),
    'Prepend 20 rows to 100,000': editing(virtual, 1e5, (list, items) => {
      items.prepend();
      list.prepended();
    }),
    // Last, as collecting what the peers leave behind would slow what followed.
    'Open 1,000,000 rows': opening(virtual, 1e6),
  };
  return {
    peers: Object.keys(peers),
    drawCalls,
    scrolling: await holdAll(scrolling, probe),
    changes: await holdAll(changes, probe),
  };
}

/** What GlideList does, beyond drawing, in a frame of steady scrolling. */
export async function steadyScrolling(probe: PageProbe) {
  const frames = 2000;
  const { node, step, end } = await startDrag(glideList, Label.CacheMode.CHAR, 40);
  for (let frame = 0; frame < 3 * frames; frame++) step();

  let nodeChanges = 0;
  const count = () => nodeChanges++;
  const content = node.getComponentInChildren(Mask)!.node.children[0];
  content.on(Node.EventType.CHILD_ADDED, count);
  content.on(Node.EventType.CHILD_REMOVED, count);
  content.children.forEach((row) => row.on(Node.EventType.ACTIVE_IN_HIERARCHY_CHANGED, count));
  await probe.startSampling();
  for (let frame = 0; frame < frames; frame++) step();
  const bytes = mapValues(await probe.stopSampling(), (total) => total / frames);
  const result = { frames, nodeChanges, bytes };
  end();
  return result;
}

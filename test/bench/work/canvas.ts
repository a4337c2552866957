import { CanvasHost, CanvasList, CanvasStage } from '../../../canvas/index';
import { Leaderboard } from '../../../canvas/leaderboard/leaderboard';
import { makeFriends, openDataMock, VIEWPORT } from '../../bundles/open-data-mock';
import { holdAll, type Contest, type Probe, type Turn } from '../contest';

const CALLS =
  'arc beginPath clearRect clip closePath fill fillRect fillText rect restore save setTransform transform translate';

/** Draws nothing, so that only the kit's own script is timed. */
const context: any = Object.fromEntries(CALLS.split(' ').map((name) => [name, () => {}]));
context.measureText = (text: string) => ({ width: text.length * 8 });
const canvas = { width: 720, height: 1080, getContext: () => context };

function openList(count: number) {
  const stage = new CanvasStage();
  const rows = stage.root.add(
    new CanvasList<number>({
      settings: { itemSize: 60 },
      paintRow: (to, item) => to.fillText(`${item}`, 0, 0),
    }),
  );
  rows.setSource({ count, itemAt: (index) => index });
  const measure = () => ({ width: 360, height: 540 });
  const host = new CanvasHost(stage, { canvas, context, measure, listen: () => () => {} });
  let time = 0;
  const frame = () => host.frame((time += 1000 / 60));
  frame();
  return { pointer: stage.pointer, frame };
}

function openLeaderboard(friends: object[]) {
  const mock = openDataMock(canvas, () => ({}));
  Object.assign(globalThis, mock.globals);
  new Leaderboard(mock.globals.wx as any, {});
  mock.post(VIEWPORT);
  mock.friendRequests[0].success({ data: friends });
  mock.tick();
  return mock;
}

/** A finger that goes 40 units a frame, to and fro over 4,000. */
function sweep(moveTo: (y: number) => void): Turn {
  let frame = 0;
  return { step: () => moveTo(Math.abs((++frame % 200) - 100) * 40 - 3700) };
}

function contest(counts: number[], turn: (count: number) => Turn): Contest {
  return { turnTime: 60, entrants: Object.fromEntries(counts.map((count) => [count, () => turn(count)])) };
}

const ROWS = [100, 1000000];
const FRIENDS = [100, 1000];

export function timings(probe: Probe) {
  const contests = {
    'CanvasList, open': contest(ROWS, (count) => ({ step: () => openList(count) })),
    'CanvasList, dragged frame': contest(ROWS, (count) => {
      const { pointer, frame } = openList(count);
      pointer.press(0, 100, 300);
      return sweep((y) => (pointer.move(0, 100, y), frame()));
    }),
    'CanvasList, frame at rest': contest(ROWS, (count) => ({ step: openList(count).frame })),
    'Leaderboard, rank and first frame': contest(FRIENDS, (count) => {
      const friends = makeFriends(count);
      return { step: () => openLeaderboard(friends) };
    }),
    'Leaderboard, dragged frame': contest(FRIENDS, (count) => {
      const mock = openLeaderboard(makeFriends(count));
      mock.touch('Start', 100, 300);
      return sweep((y) => (mock.touch('Move', 100, y), mock.tick()));
    }),
  };
  return holdAll(contests, probe);
}

import { walk } from '../../../core/index';
import { browserScreen, CanvasHost, CanvasStage } from '../../index';
import { groupDigits } from '../../leaderboard/row-painter';
import { byId, make, markCurrent } from '../dom';
import { bag } from './bag';
import { chat } from './chat';
import type { Demo, DemoScene } from './demo';
import { masonry } from './masonry';
import { pager } from './pager';
import { ranks } from './ranks';
import { settings } from './settings';

const DEMOS = [ranks, bag, masonry, chat, pager, settings];
/** Often enough to look live, and seldom enough to read. */
const METER_INTERVAL = 200;
const TIMED_FRAMES = 30;
const MIN_TIMED_FRAMES = 5;

/** A host that knows how long its latest painted frames took. */
class TimedHost extends CanvasHost {
  private readonly times: number[] = [];
  private startedAt = 0;

  constructor(
    readonly stage: CanvasStage,
    canvas: HTMLCanvasElement,
  ) {
    super(stage, browserScreen(canvas));
    this.painted.on(() => {
      if (this.times.push(performance.now() - this.startedAt) > TIMED_FRAMES) this.times.shift();
    });
  }

  /** Their median, in milliseconds. Null until something has moved. */
  get frameTime(): number | null {
    const sorted = this.times.slice().sort((a, b) => a - b);
    return sorted.length < MIN_TIMED_FRAMES ? null : sorted[sorted.length >> 1];
  }

  frame(time: number): void {
    this.startedAt = performance.now();
    super.frame(time);
  }
}

interface Running extends DemoScene {
  host: TimedHost;
}

function showMeters({ host, rows }: Running): void {
  let elements = 0;
  walk(host.stage.root, () => elements++);
  const stats = rows?.list.stats;
  byId('items').textContent = rows ? groupDigits(rows.list.count) : '–';
  byId('nodes').textContent = String(stats ? stats.liveRows + stats.pooledRows : elements);
  byId('frame-time').textContent = host.frameTime === null ? 'at rest' : `${host.frameTime.toFixed(1)} ms`;
}

/** The page of demos. Each is built when it is first opened, and keeps its state. */
export class Gallery {
  private readonly canvas = byId<HTMLCanvasElement>('demo');
  private readonly built = new Map<Demo, Running>();
  private readonly links = DEMOS.map(({ id, title, summary }) =>
    Object.assign(make('a', title, make('small', summary)), { href: `#${id}` }),
  );
  private current: Running | null = null;
  private meterTimer = 0;

  constructor() {
    byId('demos').append(...this.links);
  }

  open(id: string): void {
    const demo = DEMOS.find((each) => each.id === id) ?? DEMOS[0];
    const running = this.built.get(demo) ?? this.build(demo);
    this.close();
    this.current = running;
    this.describe(demo, running);
    running.host.start();
    this.meterTimer = setInterval(() => showMeters(running), METER_INTERVAL);
  }

  close(): void {
    this.current?.host.stop();
    clearInterval(this.meterTimer);
  }

  private build(demo: Demo): Running {
    const stage = new CanvasStage();
    const running = { ...demo.build(stage), host: new TimedHost(stage, this.canvas) };
    this.built.set(demo, running);
    return running;
  }

  private describe(demo: Demo, { actions }: Running): void {
    this.links.forEach((link, i) => markCurrent(link, DEMOS[i] === demo));
    this.canvas.setAttribute('aria-label', `${demo.title}: ${demo.summary}`);
    byId('hint').textContent = demo.hint;
    byId('code').textContent = demo.code;
    byId('actions').replaceChildren(
      ...Object.keys(actions).map((name) => Object.assign(make('button', name), { onclick: actions[name] })),
    );
  }
}

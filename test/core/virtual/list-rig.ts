import { Gesture, rectInViewport, RowPresses, Scroller, Ticker, VirtualList } from '../../../core/index';

/** A core list on a host of plain objects, with a clock and a pointer. */
export function listRig(settings = {}, { width = 400, height = 600 } = {}) {
  const views = new Set();
  const errors = [];
  const calls = { create: 0, place: 0, measure: 0 };
  const list = new VirtualList(
    {
      create: (kind) => (calls.create++, { kind, size: 0, box: null }),
      adopt: (view) => views.add(view),
      measure: (row) => (calls.measure++, row.view.size),
      place: ({ view, shown, pose }) => (calls.place++, (view.box = shown ? { ...pose } : null)),
      park: (view) => (view.box = null),
      destroy: (view) => views.delete(view),
      report: (error) => errors.push(error.message),
    },
    settings,
  );
  list.setViewport(width, height);

  const [ticker, gesture, scroller] = [new Ticker(), new Gesture(), new Scroller()];
  const presses = new RowPresses(list);
  [scroller, gesture, list].forEach((root) => ticker.add(root));
  let frameId = 0;
  ticker.advance(frameId++, 0);
  const turn = () => {
    const vertical = list.settings.direction === 'vertical';
    return Object.assign(scroller, { x: vertical ? null : list.motion, y: vertical ? list.motion : null });
  };

  return {
    list,
    views,
    errors,
    calls,
    tick(frames = 1, dt = 1 / 60) {
      for (let i = 0; i < frames; i++) {
        turn();
        ticker.advance(frameId++, dt);
        list.layout();
      }
    },
    down: (x, y) => gesture.press(0, x, y, [turn()], presses),
    move: (x, y) => gesture.move(0, x, y),
    up: () => gesture.release(0),
    wheel: (notches) => turn().wheel(notches),
    hideAndShow: () => (gesture.cancel(), ticker.restart()),
    resize: (w, h) => list.setViewport(w, h),
    setSize: (view, size) => ((view.size = size), list.remeasure(view)),
    /** Where the host draws a view, or null if it does not. */
    rectOf: (view) => view.box && rectInViewport(list, view.box),
    takeErrors: () => errors.splice(0),
  };
}

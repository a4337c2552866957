import { RowAnimator, StickySections, Ticker } from '../../../core/index';
import { holdAll, type Probe } from '../contest';
import { bareList } from './core-lists';
import { featureContests, type Feature, type Host } from './features';

function makeHost({ settings, sticky, animated }: Feature): Host {
  const list = bareList(settings);
  const ticker = new Ticker();
  let frameId = 0;
  ticker.add(list);
  if (sticky) list.use(new StickySections(list));
  if (animated) list.use(new RowAnimator(list));
  return {
    list,
    bind() {},
    frame() {
      ticker.advance(frameId++, 1 / 60);
      list.layout();
    },
    startScrolling() {
      list.motion.hold();
      return (distance) => list.motion.dragBy(distance);
    },
  };
}

export const timings = (probe: Probe) => holdAll(featureContests(makeHost, 8, 8), probe);

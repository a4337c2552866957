import { LayoutElement } from '../../../core/layout/index';
import { Stage } from '../../../core/overlay/index';
import { STEP, Ticker } from '../../../core/tick/index';

/** A 300 x 400 stage under a ticker. */
export function runningStage() {
  const stage = new Stage();
  const ticker = new Ticker();
  let frame = 0;
  stage.resize(300, 400);
  ticker.add(stage);
  ticker.advance(frame++, 0);
  return {
    stage,
    steps(count) {
      for (let i = 0; i < count; i++) ticker.advance(frame++, STEP);
    },
    advance: (dt) => ticker.advance(frame++, dt),
    tap(x, y) {
      stage.pointer.press(0, x, y);
      stage.pointer.release(0);
    },
  };
}

/** An element that notes its taps in `log`. */
export function button(log, id, style) {
  const element = new LayoutElement(style, id);
  element.listener = { tap: () => log.push(id) };
  return element;
}

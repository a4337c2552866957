import { director, game, Game, SpriteFrame, view } from '../stand-in/index';
import { dispatchTouch, dispatchWheel } from '../stand-in/pointer-dispatcher';
import type { BackEnd } from './back-end';

const white = new SpriteFrame();
let isHidden = false;

function realOnly(): never {
  throw new Error('The stand-in draws nothing. Guard this test with it.runIf(stage.isReal).');
}

export const backEnd: BackEnd = {
  isReal: false,
  resize: (width, height) => view.setDesignResolutionSize(width, height),
  addCamera() {},
  tick: (dt) => director.tick(dt),
  touch: (phase, x, y, id) => dispatchTouch(`touch-${phase}`, x, view.getVisibleSize().height - y, id),
  wheel: (x, y, deltaY) => dispatchWheel(x, view.getVisibleSize().height - y, -5 * deltaY),
  setHidden(hidden) {
    if (hidden === isHidden) return;
    isHidden = hidden;
    game.emit(hidden ? Game.EVENT_HIDE : Game.EVENT_SHOW);
  },
  whiteFrame: () => white as any,
  async screenshot() {},
  pixels: realOnly,
  drawCalls: realOnly,
};

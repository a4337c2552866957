import { ccclass } from './decorators';
import { ScrollView } from './scroll-view';

/** Scrolls sideways and takes part in nesting as the engine's does, but does not turn pages. */
@ccclass('cc.PageView')
export class PageView extends ScrollView {
  static readonly Direction = { Horizontal: 0, Vertical: 1, HORIZONTAL: 0, VERTICAL: 1 };
  vertical = false;

  protected _onMouseWheel(): void {}
}

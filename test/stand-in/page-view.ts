import { ccclass } from './decorators';
import { Vec2 } from './math';
import type { Node } from './node';
import { ScrollView } from './scroll-view';

/** Pages as wide as the view. A drag of half a page turns one; a quick flick does not. */
@ccclass('cc.PageView')
export class PageView extends ScrollView {
  static readonly Direction = { Horizontal: 0, Vertical: 1, HORIZONTAL: 0, VERTICAL: 1 };
  vertical = false;

  private _page = 0;

  addPage(page: Node): void {
    page.parent = this.content;
  }
  getPages(): Node[] {
    return this.content!.children;
  }
  getCurrentPageIndex(): number {
    return this._page;
  }

  protected _onMouseWheel(): void {}

  protected _handleReleaseLogic(): void {
    const { width } = this.view!;
    this._page = Math.max(
      0,
      Math.min(this.getPages().length - 1, Math.round(-this.getScrollOffset().x / width)),
    );
    this.scrollToOffset(new Vec2(this._page * width, 0), 0.3);
  }
}

import { _decorator, CCInteger, Color, Component, Sprite, SpriteFrame, UITransform } from 'cc';
import { clamp } from '../../core/index';
import { requestLayout } from '../../support/frame-loop';
import { createHelperNode, removeHelperNodes } from '../../support/helper-node';
import { GlideDirection } from '../../support/enums';
import { GlidePager } from './glide-pager';

const { ccclass, disallowMultiple, help, menu, property, requireComponent } = _decorator;

const DOT_NAME = 'GlideDot';

/** A dot for each page of a GlidePager, centred on this node and running the way that the list does. */
@ccclass('GlidePageIndicator')
@menu('Glide UI/List Features/PageIndicator')
@help('i18n:glide-ui.help.listFeatures')
@disallowMultiple
@requireComponent(UITransform)
export class GlidePageIndicator extends Component {
  /** The pager to follow. */
  @property({ type: GlidePager, tooltip: 'i18n:glide-ui.pageIndicator.pager' })
  pager: GlidePager | null = null;

  /** The picture of a dot. */
  @property({ type: SpriteFrame, tooltip: 'i18n:glide-ui.pageIndicator.spriteFrame' })
  spriteFrame: SpriteFrame | null = null;

  /** The width and height of a dot. */
  @property({ min: 0, step: 1, unit: 'px', tooltip: 'i18n:glide-ui.pageIndicator.dotSize' })
  dotSize = 12;

  /** The space between dots. */
  @property({ min: 0, step: 1, unit: 'px', tooltip: 'i18n:glide-ui.pageIndicator.gap' })
  gap = 10;

  /** With more pages than this, the dots show those around the current one. */
  @property({ type: CCInteger, min: 1, step: 1, tooltip: 'i18n:glide-ui.pageIndicator.maxDots' })
  maxDots = 9;

  /** The colour of the other pages. */
  @property({ tooltip: 'i18n:glide-ui.pageIndicator.color' })
  color = new Color(255, 255, 255, 110);

  /** The colour of the current page. */
  @property({ tooltip: 'i18n:glide-ui.pageIndicator.currentColor' })
  currentColor = new Color(255, 255, 255, 255);

  private readonly dots: Sprite[] = [];
  private followed: GlidePager | null = null;

  layoutNow(): void {
    const pager = this.pager;
    if (!this.isValid || !pager?.isValid) return;
    const { page, pageCount } = pager;
    const { direction, reversed } = pager.list;
    const count = Math.min(pageCount, this.maxDots);
    const current = page - clamp(page - Math.floor(count / 2), 0, pageCount - count);
    const stride = (this.dotSize + this.gap) * (reversed ? -1 : 1);
    while (this.dots.length < count) this.dots.push(this.createDot());
    this.dots.forEach((dot, i) => {
      const along = (i - (count - 1) / 2) * stride;
      const vertical = direction === GlideDirection.VERTICAL;
      dot.node.active = i < count;
      dot.node.setPosition(vertical ? 0 : along, vertical ? -along : 0, 0);
      dot.spriteFrame = this.spriteFrame;
      dot.color = i === current ? this.currentColor : this.color;
      dot.getComponent(UITransform)?.setContentSize(this.dotSize, this.dotSize);
    });
  }

  protected onLoad(): void {
    removeHelperNodes(this.node, DOT_NAME);
  }

  /** The pager is a plain field, so it may be a different one in any frame. */
  protected update(): void {
    if (this.pager !== this.followed) this.follow(this.pager);
  }

  protected onDisable(): void {
    this.follow(null);
  }

  protected onDestroy(): void {
    removeHelperNodes(this.node, DOT_NAME);
  }

  private follow(pager: GlidePager | null): void {
    const type = GlidePager.EventType.PAGE_CHANGE;
    if (this.followed?.isValid) this.followed.node.off(type, this.layoutNow, this);
    this.followed = pager;
    if (!pager?.isValid) return;
    pager.node.on(type, this.layoutNow, this);
    requestLayout(this);
  }

  private createDot(): Sprite {
    const node = createHelperNode(DOT_NAME, this.node);
    const dot = node.addComponent(Sprite);
    dot.sizeMode = Sprite.SizeMode.CUSTOM;
    node.parent = this.node;
    return dot;
  }
}

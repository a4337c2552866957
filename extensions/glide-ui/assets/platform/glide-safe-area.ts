import { _decorator, Component, Enum, UITransform, Vec3, view } from 'cc';
import { clamp } from '../core/index';
import { GlideAnchor } from '../layout/glide-anchor';
import { NO_INSETS } from '../layout/layout-source';
import type { ScreenReport } from './screen-report';
import { screenWatch } from './screen-watch';

const { ccclass, disallowMultiple, help, menu, property, requireComponent } = _decorator;

/** Where a node keeps to, to stay clear of WeChat's capsule button. */
export enum GlideCapsule {
  IGNORE,
  BELOW,
  BESIDE,
}
Enum(GlideCapsule);

/** Keeps rounding noise from adding a pixel. */
const TOLERANCE = 1e-3;
const low = new Vec3();
const high = new Vec3();

/** How far a band along a screen edge reaches into a parent that stands `gap` from that edge, in the parent's units. */
function overlap(band: number, gap: number, scale: number): number {
  // No more than the band, or a panel that slides off the screen would leave its children behind.
  const inset = Math.ceil(clamp(band - gap, 0, band) / scale - TOLERANCE);
  return inset > 0 && inset < Infinity ? inset : 0;
}

/** Keeps its node's GlideAnchor clear of the notch, the home bar and WeChat's capsule button. */
@ccclass('GlideSafeArea')
@help('i18n:glide-ui.help.wechat')
@menu('Glide UI/Safe Area')
@requireComponent(GlideAnchor)
@disallowMultiple
export class GlideSafeArea extends Component {
  /** Keeps clear of the unsafe area along the screen's top edge, such as a notch. */
  @property({ tooltip: 'i18n:glide-ui.safeArea.top' })
  top = true;

  /** Keeps clear of the unsafe area along the screen's bottom edge, such as the home bar. */
  @property({ tooltip: 'i18n:glide-ui.safeArea.bottom' })
  bottom = true;

  /** Keeps clear of the unsafe area along the screen's left edge. */
  @property({ tooltip: 'i18n:glide-ui.safeArea.left' })
  left = true;

  /** Keeps clear of the unsafe area along the screen's right edge. */
  @property({ tooltip: 'i18n:glide-ui.safeArea.right' })
  right = true;

  /** Whether the node also keeps below WeChat's capsule button, or beside it on its left. */
  @property({ type: GlideCapsule, tooltip: 'i18n:glide-ui.safeArea.capsule' })
  capsule: GlideCapsule = GlideCapsule.IGNORE;

  /** Runs each frame, so the settings need no setters. Returns whether the anchor's insets changed. */
  followScreen({ unsafe, capsule }: ScreenReport): boolean {
    const anchor = this.getComponent(GlideAnchor);
    const parent = this.node.parent?.getComponent(UITransform);
    if (!anchor || !parent) return false;
    const { width, height, anchorX, anchorY } = parent;
    parent.convertToWorldSpaceAR(low.set(-anchorX * width, -anchorY * height, 0), low);
    parent.convertToWorldSpaceAR(high.set((1 - anchorX) * width, (1 - anchorY) * height, 0), high);
    const scale = parent.node.worldScale;
    const visible = view.getVisibleSize();
    const topBand = Math.max(
      this.top ? unsafe.top : 0,
      this.capsule === GlideCapsule.BELOW ? capsule.top : 0,
    );
    const rightBand = Math.max(
      this.right ? unsafe.right : 0,
      this.capsule === GlideCapsule.BESIDE ? capsule.right : 0,
    );

    const left = overlap(this.left ? unsafe.left : 0, low.x, scale.x);
    const top = overlap(topBand, visible.height - high.y, scale.y);
    const right = overlap(rightBand, visible.width - high.x, scale.x);
    const bottom = overlap(this.bottom ? unsafe.bottom : 0, low.y, scale.y);
    const old = anchor.insets;
    if (left === old.left && top === old.top && right === old.right && bottom === old.bottom) return false;
    anchor.insets = { left, top, right, bottom };
    return true;
  }

  protected onEnable(): void {
    screenWatch.add(this);
  }

  protected onDisable(): void {
    screenWatch.remove(this);
    const anchor = this.getComponent(GlideAnchor);
    if (anchor) anchor.insets = NO_INSETS;
  }
}

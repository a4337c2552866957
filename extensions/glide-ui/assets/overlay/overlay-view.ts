import { BlockInputEvents, Color, isValid, Node, UIOpacity, UITransform, Vec3 } from 'cc';
import { MODAL_DIM, wholePixels } from '../core/index';
import type { LayoutRect, Overlay } from '../core/index';
import { homeParent } from '../layout/glide-seat';
import { cover, createHelper, refreshTouchMasks, solidSpriteOf, transformOf } from '../layout/helper-nodes';
import { layerOrder } from '../layout/layer-order';
import { aligningWidget, pivotShare, rectInParent } from '../layout/widget-mirror';
import { settle } from '../support/settle';

const corner = new Vec3();

/** A node's bounds in `screen`, y-down from its top left. */
export function rectOnScreen(node: Node, screen: UITransform): LayoutRect {
  const transform = transformOf(node);
  const { width, height, anchorX, anchorY } = transform;
  const xs: number[] = [];
  const ys: number[] = [];
  for (let i = 0; i < 4; i++) {
    corner.set(((i & 1) - anchorX) * width, ((i >> 1) - anchorY) * height, 0);
    screen.convertToNodeSpaceAR(transform.convertToWorldSpaceAR(corner, corner), corner);
    xs.push(Math.round(corner.x + screen.anchorX * screen.width));
    ys.push(Math.round((1 - screen.anchorY) * screen.height - corner.y));
  }
  const x = Math.min.apply(null, xs);
  const y = Math.min.apply(null, ys);
  return { x, y, w: Math.max.apply(null, xs) - x, h: Math.max.apply(null, ys) - y };
}

function moveTo(node: Node, x: number, y: number): void {
  if (x !== node.position.x || y !== node.position.y) node.setPosition(x, y, node.position.z);
}

/** The nodes that show one overlay: a backdrop, and above it a sheet that fades and scales with the content on it. */
export class OverlayView {
  private readonly backdrop: Node;
  private readonly sheet: Node;
  /** Lies under a popup's content, so that a touch on its bare parts goes no further. */
  private readonly pad: Node | null = null;
  private readonly fader: UIOpacity;
  private shownAlpha = -1;
  private paused = false;

  constructor(
    private readonly overlay: Overlay,
    private readonly content: Node,
    private readonly screen: UITransform,
  ) {
    this.backdrop = createHelper('backdrop', screen.node);
    this.backdrop.addComponent(BlockInputEvents);
    this.backdrop.on(Node.EventType.TOUCH_START, overlay.pressOutside, overlay);
    if (overlay.kind === 'popup') {
      this.pad = createHelper('pad', screen.node);
      this.pad.addComponent(BlockInputEvents);
    }
    this.sheet = createHelper(overlay.kind, screen.node);
    // The last moment to give a borrowed node back: a sheet that is being destroyed lets go of no child.
    screen.node.on(Node.EventType.NODE_DESTROYED, overlay.closeNow, overlay);
    this.fader = this.sheet.addComponent(UIOpacity);
    layerOrder.addScope(this.sheet);
    this.fitScreen();
    content.parent = this.sheet;
    content.active = true;
    refreshTouchMasks(content);
    settle(content);
  }

  /** False once the content has been destroyed or taken away by its owner. */
  get holdsContent(): boolean {
    return isValid(this.content, true) && this.isParentOf(this.content) && this.content.active;
  }

  isParentOf(node: Node): boolean {
    return homeParent(node) === this.sheet;
  }

  /** Tells the core how large the content is. */
  measure(): void {
    this.fitScreen();
    const { w, h } = rectInParent(this.content, this.screen);
    this.overlay.content.setContentSize(wholePixels(w), wholePixels(h));
  }

  /** Shows what the core has decided. */
  draw(): void {
    const { overlay, content, screen, sheet } = this;
    const left = -screen.anchorX * screen.width;
    const top = (1 - screen.anchorY) * screen.height;
    // Content with a Widget or a GlideAnchor, such as a bottom sheet, places itself.
    if (!aligningWidget(content)) this.placeContent(left, top);

    const { x, y, w, h } = rectInParent(content, screen);
    const middleX = left + x + w / 2;
    const middleY = top - y - h / 2;
    if (this.pad) {
      transformOf(this.pad).setContentSize(w, h);
      moveTo(this.pad, middleX, middleY);
      this.pad.active = overlay.interactive;
    }
    moveTo(sheet, middleX * (1 - overlay.scale), middleY * (1 - overlay.scale));
    this.backdrop.active = overlay.blocks;
    if (overlay.alpha !== this.shownAlpha) this.fade();
    if (!overlay.interactive) this.pause();
  }

  /** Stops the content from taking touches. The engine lifts this when the node is next activated. */
  pause(): void {
    if (this.paused || !this.holdsContent) return;
    this.paused = true;
    this.content.pauseSystemEvents(true);
  }

  destroy(): void {
    const { content, screen } = this;
    if (isValid(screen)) screen.node.targetOff(this.overlay);
    if (this.paused && isValid(content, true) && content.activeInHierarchy) content.resumeSystemEvents(true);
    [this.backdrop, this.pad, this.sheet].forEach((node) => node?.isValid && node.destroy());
  }

  private fitScreen(): void {
    cover(this.backdrop, this.screen);
    cover(this.sheet, this.screen);
  }

  private placeContent(left: number, top: number): void {
    const content = this.content;
    const { anchorX, anchorY } = transformOf(content);
    const { w, h } = rectInParent(content, this.screen);
    const { x, y } = this.overlay.content;
    const fromLeft = x + pivotShare(anchorX, content.scale.x) * w;
    const fromTop = y + (1 - pivotShare(anchorY, content.scale.y)) * h;
    moveTo(content, left + fromLeft, top - fromTop);
  }

  private fade(): void {
    const { alpha, scale, modal } = this.overlay;
    this.shownAlpha = alpha;
    // Never 0: Creator 3.8.0 keeps stale vertices for what moves while fully transparent.
    this.fader.opacity = Math.max(1, Math.round(255 * alpha));
    this.sheet.setScale(scale, scale, 1);
    if (modal) solidSpriteOf(this.backdrop).color = new Color(0, 0, 0, Math.round(255 * MODAL_DIM * alpha));
  }
}

import {
  _decorator,
  Canvas,
  Component,
  EventHandler,
  instantiate,
  isValid,
  Node,
  Prefab,
  UITransform,
} from 'cc';
import { badValue, LayoutElement, OverlayStack } from '../core/index';
import type { OverlayKind, OverlayOptions, OverlayTarget } from '../core/index';
import { GlideLayer } from '../layout/glide-layer';
import { placeOf } from '../layout/glide-seat';
import { cover, createHelper, isFadedOut, transformOf } from '../layout/helper-nodes';
import { layoutQueue } from '../layout/layout-queue';
import { emitEvent } from '../support/events';
import { advanceFrame, requestLayout, ticker } from '../support/frame-loop';
import { watchRecycling } from '../support/recycling';
import { rectOnScreen } from './overlay-view';
import { ShownOverlay } from './shown-overlay';
import type { OverlayHandle } from './shown-overlay';
import { createTextBubble } from './text-bubble';

const { ccclass, disallowMultiple, help, menu, property } = _decorator;

export interface GlidePopupOptions extends OverlayOptions {
  /** Makes it a dropdown, which stands by this node and follows it. */
  attachTo?: Node;
}

/** Shows prefabs and nodes as popups, toasts and tooltips, above everything else in its Canvas. */
@ccclass('GlideOverlays')
@menu('Glide UI/Overlays')
@help('i18n:glide-ui.help.overlays')
@disallowMultiple
export class GlideOverlays extends Component {
  static readonly EventType = { CLOSED: 'overlay-closed' } as const;

  /** Called with the content node when an overlay has closed. */
  @property({ type: [EventHandler], tooltip: 'i18n:glide-ui.overlays.closedEvents' })
  closedEvents: EventHandler[] = [];

  private readonly stack = new OverlayStack();
  private shown: readonly ShownOverlay[] = [];
  /** Covers the Canvas and holds the overlays, while there are any. */
  private screen: UITransform | null = null;

  /** How many overlays there are, closing ones included. */
  get count(): number {
    return this.shown?.length ?? 0;
  }

  /** A modal dialog in the middle of the screen or, with `attachTo`, a dropdown. */
  popup(content: Prefab | Node, options: GlidePopupOptions = {}): OverlayHandle {
    return this.show('popup', content, options.attachTo, options);
  }

  /** A message near the bottom of the screen that goes by itself. */
  toast(content: Prefab | Node | string, options: OverlayOptions = {}): OverlayHandle {
    return this.show('toast', content, undefined, options);
  }

  /** A hint beside `target`, which takes no touches and replaces any other. */
  tooltip(content: Prefab | Node | string, target: Node, options: OverlayOptions = {}): OverlayHandle {
    return this.show('tooltip', content, target ?? null, options);
  }

  /** For a back button: closes the top popup. Returns false if none is open. */
  closeTop(): boolean {
    if (!isValid(this)) return false;
    const closed = this.stack.closeTop();
    this.pauseClosing();
    return closed;
  }

  closeAll(): void {
    if (!isValid(this)) return;
    this.stack.closeAll();
    this.pauseClosing();
  }

  /** Places the overlays now. Without it, that happens before the frame is drawn. */
  layoutNow(): void {
    if (!isValid(this, true) || !this.enabledInHierarchy || this.shown.length === 0) return;
    const canvas = this.canvas();
    if (!canvas) return;
    const screen = this.screenIn(canvas);
    cover(screen.node, canvas);
    layoutQueue.layoutNow();
    this.shown.forEach((shown) => shown.measure(screen));
    // Sheets that have just been sized may hold anchored content.
    layoutQueue.layoutNow();
    if (this.shown.length > 0) this.stack.place(screen.contentSize);
    this.shown.forEach((shown) => shown.view?.draw());
  }

  protected onEnable(): void {
    this.syncWithEngine();
  }

  protected onDisable(): void {
    ticker.remove(this.stack);
    const screen = this.screen?.node;
    // The engine may be deactivating the Canvas just now, so the overlays are hidden afterwards.
    const layoutNow = (): void => {
      if (screen && isValid(screen, true)) screen.active = isValid(this) && this.enabledInHierarchy;
    };
    if (screen) requestLayout({ layoutNow });
  }

  protected onDestroy(): void {
    this.stack.children.forEach((overlay) => overlay.closeNow());
  }

  protected update(dt: number): void {
    if (this.shown.length === 0) return;
    advanceFrame(dt);
    requestLayout(this);
  }

  private show(
    kind: OverlayKind,
    content: unknown,
    target: Node | undefined,
    options: OverlayOptions,
  ): OverlayHandle {
    if (target !== undefined && !(target instanceof Node))
      throw badValue("An overlay's target", 'a Node', target);
    const alive = isValid(this, true);
    const node = this.nodeFor(content, alive);
    const stack = alive ? this.stack : new OverlayStack();
    const overlay = stack.push(kind, new LayoutElement(), target ? this.follow(target) : null, options);
    if (alive) this.shown.find((other) => other.node === node)?.overlay.closeNow();
    const shown = new ShownOverlay(overlay, node, node !== content);
    if (alive) {
      overlay.closed.on(() => this.forget(shown));
      this.shown = this.shown.concat(shown);
      // The Canvas may have another GlideOverlays.
      if (this.screen && isValid(this.screen, true)) placeOf(this.screen.node).setSiblingIndex(-1);
      this.syncWithEngine();
    } else {
      overlay.closeNow();
      shown.release();
    }
    return shown;
  }

  private nodeFor(content: unknown, alive: boolean): Node {
    if (typeof content === 'string') return createTextBubble(content, alive ? this.canvas() : null);
    if (content instanceof Prefab && isValid(content)) return instantiate(content);
    if (content instanceof Node && isValid(content, true) && !(alive && this.node.isChildOf(content)))
      return content;
    throw badValue(
      "An overlay's content",
      'text, a Prefab, or a live Node that does not hold GlideOverlays',
      content,
    );
  }

  private follow(target: Node): OverlayTarget {
    const wasRecycled = watchRecycling(target);
    const isGone = (): boolean =>
      !isValid(target, true) || !target.activeInHierarchy || isFadedOut(target) || wasRecycled();
    return () => (this.screen && !isGone() ? rectOnScreen(target, this.screen) : null);
  }

  /** The outermost UI node above this one. */
  private canvas(): UITransform | null {
    let canvas: UITransform | null = null;
    for (let node: Node | null = this.node; node; node = node.parent) {
      canvas = node.getComponent(UITransform) ?? canvas;
      if (node.getComponent(Canvas)) break;
    }
    return canvas;
  }

  private screenIn(canvas: UITransform): UITransform {
    if (!this.screen || !isValid(this.screen, true)) {
      this.screen = transformOf(createHelper('overlays', canvas.node));
      this.screen.node.addComponent(GlideLayer).layer = Number.MAX_SAFE_INTEGER;
    }
    this.screen.node.active = true;
    return this.screen;
  }

  private forget(shown: ShownOverlay): void {
    this.shown = this.shown.filter((other) => other !== shown);
    shown.release();
    this.syncWithEngine();
    if (!isValid(this.node, true)) return;
    emitEvent(this.node, GlideOverlays.EventType.CLOSED, this.closedEvents, shown.node);
  }

  private pauseClosing(): void {
    this.shown.forEach((shown) => shown.isOpen || shown.close());
  }

  /** With no overlay there is no node, no step and no layout job. */
  private syncWithEngine(): void {
    if (this.shown.length > 0) {
      if (!this.enabledInHierarchy) return;
      ticker.add(this.stack);
      requestLayout(this);
      return;
    }
    ticker.remove(this.stack);
    if (this.screen && isValid(this.screen)) this.screen.node.destroy();
    this.screen = null;
  }
}

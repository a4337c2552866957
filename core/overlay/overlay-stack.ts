import type { LayoutElement } from '../layout/element';
import type { LayoutSize } from '../layout/rect';
import type { Steppable } from '../tick/walker';
import { Overlay } from './overlay';
import type { OverlayKind, OverlayOptions, OverlayTarget } from './overlay';

/** The newest toast ends this far down the screen. */
const TOAST_LINE = 0.85;
const TOAST_GAP = 8;

/** The popups, toasts and tooltips above a tree. The last pushed is drawn last and hit first. */
export class OverlayStack implements Steppable {
  /** Lowest first. Replaced, never edited, so that an overlay may leave during a step. */
  children: readonly Overlay[] = [];

  /** Content that is already showing leaves its old overlay first. */
  push(
    kind: OverlayKind,
    content: LayoutElement,
    target: OverlayTarget | null = null,
    options: OverlayOptions = {},
  ): Overlay {
    const old = this.children.find((other) => other.content === content);
    const overlay = new Overlay(kind, content, target, options);
    old?.closeNow();
    if (kind === 'tooltip') this.closeTooltips();
    overlay.closed.on(() => (this.children = this.children.filter((other) => other !== overlay)));
    this.children = this.children.concat(overlay);
    return overlay;
  }

  /** For a back button: closes the top open popup. Returns false if there is none. */
  closeTop(): boolean {
    const top = this.children.filter((overlay) => overlay.kind === 'popup' && overlay.isOpen).pop();
    top?.close();
    return top !== undefined;
  }

  closeAll(): void {
    this.children.forEach((overlay) => overlay.close());
  }

  closeTooltips(): void {
    this.children.forEach((overlay) => overlay.kind === 'tooltip' && overlay.close());
  }

  /** Lays out every overlay. Older toasts make way for newer ones. */
  place(screen: LayoutSize): void {
    let toastBottom = screen.height * TOAST_LINE;
    // Lowest first, because an overlay may be attached to something in the one beneath it.
    this.children.forEach((overlay) => overlay.kind !== 'toast' && overlay.place(screen, 0));
    for (let i = this.children.length - 1; i >= 0; i--) {
      const toast = this.children[i];
      if (toast.kind !== 'toast') continue;
      toast.place(screen, toastBottom);
      toastBottom -= (toast.content.h + TOAST_GAP) * toast.alpha;
    }
  }
}

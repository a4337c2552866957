import { isValid } from 'cc';
import type { Node, UITransform, Vec3 } from 'cc';
import type { Overlay, Signal } from '../core/index';
import { homeParent, placeOf } from '../layout/glide-seat';
import { OverlayView } from './overlay-view';

/** What `GlideOverlays` returns for each popup, toast and tooltip. */
export interface OverlayHandle {
  /** The content. */
  readonly node: Node;
  /** False from the moment that it starts to close. */
  readonly isOpen: boolean;
  /** Fires when the closing animation has ended. */
  readonly closed: Signal;
  close(): void;
}

/** An overlay and the node that it shows, which is either its own or borrowed. */
export class ShownOverlay implements OverlayHandle {
  view: OverlayView | null = null;

  /** Where a borrowed node came from. */
  private readonly home: Node | null;
  private readonly homeIndex: number;
  private readonly homePosition: Vec3;

  constructor(
    readonly overlay: Overlay,
    readonly node: Node,
    private readonly owned: boolean,
  ) {
    this.home = homeParent(node);
    this.homeIndex = placeOf(node).getSiblingIndex();
    this.homePosition = node.position.clone();
  }

  get isOpen(): boolean {
    return this.overlay.isOpen;
  }

  get closed(): Signal {
    return this.overlay.closed;
  }

  close(): void {
    this.overlay.close();
    this.view?.pause();
  }

  /** Puts it on screen, if it is not yet, and measures it. Content that has gone closes it. */
  measure(screen: UITransform): void {
    if (isValid(this.node, true)) this.view = this.view ?? new OverlayView(this.overlay, this.node, screen);
    if (this.view?.holdsContent) this.view.measure();
    else this.overlay.closeNow();
  }

  /** Destroys a node of its own. A borrowed node goes back to its place, inactive. */
  release(): void {
    const { node, home, view } = this;
    const stillHere = isValid(node, true) && (!view || view.isParentOf(node));
    if (stillHere && (this.owned || (home && !isValid(home, true)))) {
      node.destroy();
    } else if (stillHere) {
      node.active = false;
      node.parent = home;
      node.setPosition(this.homePosition);
      if (home) node.setSiblingIndex(Math.min(this.homeIndex, home.children.length - 1));
    }
    view?.destroy();
    this.view = null;
  }
}

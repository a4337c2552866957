import type { DisplayItem } from '../layout/display-list';
import type { ElementListener, LayoutElement } from '../layout/element';
import { takesPointer } from '../layout/hit-report';
import type { DragTarget } from '../scroll/drag-chain';
import { Gesture } from '../scroll/gesture';
import type { GestureListener } from '../scroll/gesture';
import type { Steppable } from '../tick/walker';

type Bar = NonNullable<DisplayItem['bar']>;

/** What the router asks of the stage. */
export interface PointerSpace {
  /** What a pointer can reach at a point, top first. */
  itemsAt(x: number, y: number): readonly DisplayItem[];
  /** Hears of each press before it is routed. */
  notePress(x: number, y: number): void;
}

function selfAndAncestors(element: LayoutElement | undefined): LayoutElement[] {
  const chain: LayoutElement[] = [];
  for (let link = element ?? null; link; link = link.parent) chain.push(link);
  return chain;
}

/** The hit element and its ancestors. On blank space, the chain starts at the container there. */
function scrollChain(items: readonly DisplayItem[]): LayoutElement[] {
  const start = items.find((item) => takesPointer(item) || item.element.scrolling !== null) ?? items[0];
  return selfAndAncestors(start?.element);
}

function listenerOf(hit: DisplayItem | undefined, event: keyof ElementListener): LayoutElement | undefined {
  return selfAndAncestors(hit?.element).find((element) => element.listener?.[event]);
}

/** Passes a gesture's taps and long presses to the elements that listen, in their own coordinates. */
function gestureListener(hit: DisplayItem | undefined): GestureListener {
  const tapped = listenerOf(hit, 'tap');
  const held = listenerOf(hit, 'longPress');
  return {
    tap: (x, y) => tapped?.listener?.tap?.(x - tapped.rect.x, y - tapped.rect.y),
    longPress: (x, y) => {
      const used = held?.listener?.longPress?.(x - held.rect.x, y - held.rect.y) ?? false;
      if (!held || typeof used === 'boolean') return used;
      return {
        moveTo: (toX, toY) => used.moveTo(toX - held.rect.x, toY - held.rect.y),
        end: () => used.end(),
      };
    },
  };
}

function alongTrack({ axis, track }: Bar, x: number, y: number): number {
  return axis === 'x' ? x - track.x : y - track.y;
}

/** Takes a host's pointer and wheel events to scroll bars, scrollers and listeners. */
export class PointerRouter implements Steppable {
  readonly gesture = new Gesture();
  readonly children = [this.gesture];

  private barDrag: { readonly bar: Bar; readonly pointerId: number } | null = null;
  private hoveredBar: Bar | null = null;
  private hovered: LayoutElement | undefined = undefined;

  constructor(private readonly space: PointerSpace) {}

  press(pointerId: number, x: number, y: number): void {
    // The same pointer again means that its release was lost.
    if (this.barDrag?.pointerId === pointerId || this.gesture.follows(pointerId)) this.cancel();
    if (this.barDrag || this.gesture.active) return;
    const items = this.space.itemsAt(x, y);
    const hit = items.find(takesPointer);
    this.space.notePress(x, y);
    if (hit?.bar) {
      this.barDrag = { bar: hit.bar, pointerId };
      hit.bar.model.beginDrag(alongTrack(hit.bar, x, y));
      return;
    }
    const targets: DragTarget[] = [];
    scrollChain(items).forEach(({ scrolling }) => scrolling && targets.push(scrolling.scroller));
    this.gesture.press(pointerId, x, y, targets, gestureListener(hit));
  }

  /** Also call it for a mouse that moves with no button down. */
  move(pointerId: number, x: number, y: number): void {
    const drag = this.barDrag;
    if (drag?.pointerId === pointerId) drag.bar.model.dragTo(alongTrack(drag.bar, x, y));
    else if (this.gesture.active) this.gesture.move(pointerId, x, y);
    else if (!drag) this.hover(this.space.itemsAt(x, y).find(takesPointer));
  }

  release(pointerId: number): void {
    if (this.barDrag?.pointerId === pointerId) this.cancel();
    else this.gesture.release(pointerId);
  }

  /** Ends any press with no tap and no fling. */
  cancel(): void {
    this.barDrag?.bar.model.endDrag();
    this.barDrag = null;
    this.gesture.cancel();
  }

  /** The mouse has left the stage. */
  leave(): void {
    this.hover(undefined);
  }

  /** Positive notches scroll down. Returns whether anything took them. */
  wheel(x: number, y: number, notches: number): boolean {
    return scrollChain(this.space.itemsAt(x, y)).some(
      ({ listener, scrolling }) => listener?.wheel?.(notches) || scrolling?.scroller.wheel(notches),
    );
  }

  private hover(hit: DisplayItem | undefined): void {
    if (this.hoveredBar) this.hoveredBar.model.hovered = false;
    this.hoveredBar = hit?.bar ?? null;
    if (this.hoveredBar) this.hoveredBar.model.hovered = true;

    const left = this.hovered;
    this.hovered = listenerOf(hit, 'hover');
    if (left === this.hovered) return;
    left?.listener?.hover?.(false);
    this.hovered?.listener?.hover?.(true);
  }
}

import { checkNonNegative, checkOneOf } from '../errors';
import { LayoutElement } from '../layout/element';
import type { LayoutRect, LayoutSize } from '../layout/rect';
import { clamp, easeOut } from '../math';
import { Signal } from '../signal';
import { STEP } from '../tick/ticker';
import type { Steppable } from '../tick/walker';
import { attach, OVERLAY_SIDES } from './attach';
import type { Attachment, OverlaySide } from './attach';

export type OverlayKind = 'popup' | 'toast' | 'tooltip';
export type OverlayState = 'opening' | 'open' | 'closing' | 'closed';

export interface OverlayOptions {
  /** Dims and blocks what lies beneath. On by default for a popup that has no target. */
  modal?: boolean;
  /** A press outside closes it and goes no further. On by default for a popup that has a target. */
  closeOnOutside?: boolean;
  /** Seconds for which it stays open; 0 is until closed. The default is 2 for a toast, and otherwise 0. */
  duration?: number;
  /** Seconds that opening and closing each take. */
  transition?: number;
  /** Where it stands by its target, if there is room. The default is below, and above for a tooltip. */
  side?: OverlaySide;
  /** The distance from its target. */
  gap?: number;
}

/** Where the thing that an overlay is attached to stands now, or null once it has gone. */
export type OverlayTarget = () => LayoutRect | null;

const START_SCALE: Readonly<Record<OverlayKind, number>> = { popup: 0.9, toast: 1, tooltip: 0.6 };
const TOAST_DURATION = 2;
const TRANSITION = 0.15;
const TARGET_GAP = 4;
const TOLERANCE = 1e-9;

/** One popup, toast or tooltip: its state, its animation and its place. */
export class Overlay implements Steppable {
  /** Fires when the closing animation has ended. */
  readonly closed = new Signal();
  /** Covers the screen and holds the content. */
  readonly root = new LayoutElement({ hittable: false });
  readonly children = [this.root];
  readonly modal: boolean;
  readonly closeOnOutside: boolean;
  state: OverlayState = 'opening';
  /** The opacity to draw with, from 0 to 1. */
  alpha = 0;

  private readonly duration: number;
  private readonly transition: number;
  private readonly attachment: Attachment;
  private progress = 0;
  private previous = 0;
  private openFor = 0;

  constructor(
    readonly kind: OverlayKind,
    readonly content: LayoutElement,
    private readonly target: OverlayTarget | null,
    options: OverlayOptions,
  ) {
    const tooltip = kind === 'tooltip';
    this.modal = options.modal ?? (kind === 'popup' && !target);
    this.closeOnOutside = options.closeOnOutside ?? (kind === 'popup' && !!target);
    this.duration = checkNonNegative('duration', options.duration ?? (kind === 'toast' ? TOAST_DURATION : 0));
    this.transition = checkNonNegative('transition', options.transition ?? TRANSITION);
    this.attachment = {
      side: checkOneOf('side', options.side ?? (tooltip ? 'above' : 'below'), OVERLAY_SIDES),
      gap: checkNonNegative('gap', options.gap ?? TARGET_GAP),
      centered: tooltip,
    };
    this.root.add(content);
  }

  get isOpen(): boolean {
    return this.state === 'opening' || this.state === 'open';
  }

  /** The scale to draw with, about the content's middle. */
  get scale(): number {
    return 1 - (1 - START_SCALE[this.kind]) * (1 - this.alpha);
  }

  /** Whether pointers stop here, also beside the content. */
  get blocks(): boolean {
    return this.modal || (this.closeOnOutside && this.isOpen);
  }

  /** Content that is closing takes no pointer, so a double tap cannot confirm twice. */
  get interactive(): boolean {
    return this.isOpen && this.kind !== 'tooltip';
  }

  close(): void {
    if (this.isOpen) this.state = 'closing';
  }

  /** Closes with no animation. */
  closeNow(): void {
    if (this.state === 'closed') return;
    this.state = 'closed';
    this.alpha = 0;
    this.root.remove(this.content);
    this.closed.emit();
  }

  pressOutside(): void {
    if (this.closeOnOutside) this.close();
  }

  /** Lays out the content: by its target, or for a toast ending at `toastBottom`, or else in the middle. */
  place(screen: LayoutSize, toastBottom: number): void {
    const { root, content } = this;
    root.layout(screen.width, screen.height);
    const { w, h } = content;
    let corner = { x: Math.floor((screen.width - w) / 2), y: Math.floor((screen.height - h) / 2) };
    if (this.target) {
      const target = this.target();
      if (!target) return this.close();
      corner = attach(target, { width: w, height: h }, screen, this.attachment);
    } else if (this.kind === 'toast') {
      corner.y = Math.floor(toastBottom - h);
    }
    const { anchorX, anchorY, offsetX, offsetY } = content.style;
    if (anchorX === 'left' && offsetX !== corner.x) content.set({ offsetX: corner.x });
    if (anchorY === 'top' && offsetY !== corner.y) content.set({ offsetY: corner.y });
    root.layout(screen.width, screen.height);
  }

  step(): void {
    this.previous = this.progress;
    if (this.state === 'open') {
      this.openFor += STEP;
      if (this.duration > 0 && this.openFor > this.duration - TOLERANCE) this.close();
      return;
    }
    const opening = this.state === 'opening';
    this.progress = clamp(this.progress + (opening ? STEP : -STEP) / this.transition, 0, 1);
    if (opening && this.progress > 1 - TOLERANCE) {
      this.progress = 1;
      this.state = 'open';
    } else if (!opening && this.progress < TOLERANCE) {
      this.closeNow();
    }
  }

  frame(_dt: number, alpha: number): void {
    if (this.state !== 'closed')
      this.alpha = easeOut(this.previous + (this.progress - this.previous) * alpha);
  }
}

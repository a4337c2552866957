import type { LayoutRect } from '../../core/index';
import { contains } from '../../core/layout/rect';
import { clamp } from '../../core/math';
import { SCROLL_BAR_WIDTH } from '../../core/scroll/index';
import { Signal } from '../../core/signal';
import { ErrorLog } from '../../core/virtual/error-log';
import { SizeIndex } from '../../core/virtual/sizes/size-index';
import type { Scene } from '../host/canvas-host';
import { fillRounded, isolated, snapRect } from '../host/shapes';
import { wrapText } from '../host/text';
import { AvatarCache } from './avatar-cache';
import { BoardInput } from './board-input';
import type { AvatarImage } from './open-data';
import type { Settings, Texts } from './options';
import type { Entry } from './ranking';

const PADDING = 7;
const LINE_HEIGHT = 22;
const JUMP_TIME = 0.4;
/** Faster than this, in units a second, a row is gone before its avatar could arrive. */
const AVATAR_SPEED = 1500;

/**
 * The leaderboard's picture. Its rows are equal and hold no state, so it paints straight from the core's size
 * index: a CanvasList would bring the whole list and layout core, at twice the size allowed for this script.
 */
export class Board implements Scene {
  readonly pointer = new BoardInput((x, y) => this.tap(x, y));
  readonly children = [this.pointer];
  readonly retried = new Signal();
  readonly avatars: AvatarCache;

  private readonly sizes = new SizeIndex();
  private readonly errors = new ErrorLog((error) => console.error(error));
  private notice: keyof Texts | null = 'loading';
  private entries: readonly Entry[] = [];
  private own = -1;
  private width = 0;
  private height = 0;
  /** Null once anything else has changed. */
  private paintedOffset: number | null = null;

  constructor(
    private settings: Settings,
    createImage: () => AvatarImage,
  ) {
    this.avatars = new AvatarCache(createImage, () => (this.paintedOffset = null));
  }

  get needsRedraw(): boolean {
    return this.paintedOffset !== this.pointer.motion.offset;
  }

  configure(settings: Settings): void {
    this.settings = settings;
    this.fit();
  }

  showNotice(notice: keyof Texts): void {
    this.showEntries([], -1);
    this.notice = notice;
  }

  /** `own` is the player's index, or -1. */
  showEntries(entries: readonly Entry[], own: number): void {
    this.notice = null;
    this.entries = entries;
    this.own = own;
    this.fit();
  }

  resize(width: number, height: number): void {
    this.width = width;
    this.height = this.pointer.bar.trackLength = height;
    this.fit();
  }

  paint(context: CanvasRenderingContext2D, pixelRatio: number): void {
    const { sizes, width, height, own } = this;
    const { motion, bar } = this.pointer;
    const { colors } = this.settings;
    this.paintedOffset = motion.offset;
    context.fillStyle = colors.background;
    context.fillRect(0, 0, width, height);
    if (this.notice) return this.paintNotice(context, this.settings.texts[this.notice]);

    const top = motion.offset - PADDING;
    const last = sizes.indexAt(Math.max(0, top + height));
    for (let index = sizes.indexAt(Math.max(0, top)); index <= last; index++) {
      if (index !== own) this.paintRow(context, index, pixelRatio);
    }
    if (own >= 0) this.paintRow(context, own, pixelRatio);
    const thumb = { x: width - SCROLL_BAR_WIDTH - 2, y: bar.start, w: SCROLL_BAR_WIDTH, h: bar.length };
    if (bar.visible) fillRounded(context, thumb, SCROLL_BAR_WIDTH, colors.scrollBar);
  }

  private fit(): void {
    this.sizes.reset(this.entries.length);
    this.sizes.setSpacing(this.settings.rowHeight, 0);
    this.pointer.motion.setRange(0, Math.max(0, this.sizes.total + 2 * PADDING - this.height));
    this.paintedOffset = null;
  }

  /** The player's row stays on screen, at the edge that its place lies beyond. */
  private rectOf(index: number): LayoutRect {
    const h = this.settings.rowHeight;
    const y = PADDING + this.sizes.startOf(index) - this.pointer.motion.offset;
    return { x: 0, y: index === this.own ? clamp(y, 0, this.height - h) : y, w: this.width, h };
  }

  private tap(x: number, y: number): void {
    if (this.notice === 'failed') this.retried.emit();
    if (this.own < 0 || !contains(this.rectOf(this.own), x, y)) return;
    const middle = PADDING + this.sizes.startOf(this.own) + this.settings.rowHeight / 2;
    this.pointer.motion.scrollTo(middle - this.height / 2, JUMP_TIME);
  }

  private paintRow(context: CanvasRenderingContext2D, index: number, pixelRatio: number): void {
    const { colors, formatScore, paintRow } = this.settings;
    const { rank, nickname, score, avatarUrl } = this.entries[index];
    const { y, w: width, h: height } = snapRect(this.rectOf(index), pixelRatio);
    const avatar = this.avatars.get(avatarUrl, Math.abs(this.pointer.motion.velocity) < AVATAR_SPEED);
    const isOwn = index === this.own;
    try {
      const scoreText = score === null ? '–' : String(formatScore(score));
      isolated(context, () => {
        context.translate(0, y);
        paintRow(context, { width, height, rank, nickname, score, scoreText, avatar, isOwn, colors });
      });
    } catch (thrown) {
      this.errors.callbackThrew('paintRow or formatScore', null, thrown);
    }
  }

  private paintNotice(context: CanvasRenderingContext2D, text: string): void {
    context.font = '15px sans-serif';
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    context.fillStyle = this.settings.colors.mutedText;
    wrapText(context, text, this.width * 0.8).forEach((line, i, { length }) =>
      context.fillText(line, this.width / 2, this.height / 2 + (i - (length - 1) / 2) * LINE_HEIGHT),
    );
  }
}

import { checkOneOf } from '../../core/errors';
import { CanvasHost } from '../host/canvas-host';
import { WeChatScreen } from '../host/wechat-screen';
import { Board } from './board';
import type { OpenData, OwnInfo } from './open-data';
import { withOptions } from './options';
import type { Options, Settings } from './options';
import { findOwn, rankFriends } from './ranking';
import type { Entry } from './ranking';

/** What the game may send with `wx.getOpenDataContext().postMessage`. */
interface Command extends Pick<Options, 'scoreKey' | 'order'> {
  type: 'glide-leaderboard';
  action: 'show' | 'hide';
  /** The player's, if the game knows it. */
  openId?: string;
}

/** The friend leaderboard: it follows the game's messages, fetches the scores and runs the board. */
export class Leaderboard {
  private readonly screen: WeChatScreen;
  private readonly board: Board;
  private readonly host: CanvasHost;
  private settings: Settings;
  private entries: readonly Entry[] = [];
  private own: OwnInfo = {};
  /** Counts every show and hide, so that an answer to an earlier request is dropped. */
  private turn = 0;

  constructor(
    private readonly wx: OpenData,
    options: Options,
  ) {
    this.settings = withOptions(options);
    this.screen = new WeChatScreen(wx, wx.getSharedCanvas(), this.settings.shortSide);
    this.board = new Board(this.settings, () => wx.createImage());
    this.host = new CanvasHost(this.board, this.screen);
    this.board.retried.on(() => this.show());
    wx.onMessage((message) => this.receive(message));
  }

  /** Fetches the scores again. Those of the same key and order stay on show meanwhile. */
  show(changes: Pick<Options, 'scoreKey' | 'order'> = {}): void {
    const old = this.settings;
    const { scoreKey, order, parseScore } = (this.settings = withOptions(changes, old));
    const turn = ++this.turn;
    this.board.configure(this.settings);
    if (scoreKey !== old.scoreKey || order !== old.order) this.entries = [];
    if (this.entries.length === 0) this.board.showNotice('loading');
    this.host.start();
    this.wx.getFriendCloudStorage({
      keyList: [scoreKey],
      success: ({ data }) => {
        if (turn === this.turn) this.present(rankFriends(data ?? [], scoreKey, order, parseScore));
      },
      fail: ({ errMsg }) => {
        if (turn !== this.turn) return;
        console.warn(`Glide UI: the friends' scores could not be read: ${errMsg}`);
        this.entries = [];
        this.board.showNotice('failed');
      },
    });
    if (this.own.nickName === undefined) this.identifyPlayer();
  }

  /** Stops drawing and taking touches, and frees the avatars. */
  hide(): void {
    this.turn++;
    this.host.stop();
    this.board.avatars.clear();
  }

  private receive(message: unknown): void {
    if (this.screen.takeMessage(message)) {
      // SubContextView clears the canvas when it loads, even if the size stays the same.
      this.host.repaint();
      if (this.turn === 0) this.show();
      return;
    }
    const { type, action, scoreKey, order, openId } = (message ?? {}) as Command;
    if (type !== 'glide-leaderboard') return;
    this.own.openId = openId ?? this.own.openId;
    if (checkOneOf('action', action, ['show', 'hide']) === 'show') this.show({ scoreKey, order });
    else this.hide();
  }

  /** The board does not wait for this, and works without it. */
  private identifyPlayer(): void {
    this.wx.getUserInfo?.({
      openIdList: ['selfOpenId'],
      success: ({ data }) => {
        this.own = { ...data?.[0], openId: this.own.openId ?? data?.[0]?.openId };
        if (this.entries.length > 0) this.present(this.entries);
      },
    });
  }

  private present(entries: readonly Entry[]): void {
    this.entries = entries.some((entry) => entry.score !== null) ? entries : [];
    if (this.entries.length > 0) this.board.showEntries(entries, findOwn(entries, this.own));
    else this.board.showNotice('empty');
  }
}

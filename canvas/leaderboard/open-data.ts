import type { WeChatTouches } from '../host/wechat-screen';

export interface FriendData {
  openid: string;
  nickname: string;
  avatarUrl: string;
  KVDataList: { key: string; value: string }[];
}

export interface OwnInfo {
  openId?: string;
  nickName?: string;
  avatarUrl?: string;
}

export interface AvatarImage {
  src: string;
  onload: (() => void) | null;
}

/** The part of the open data context's `wx` that the leaderboard calls, and that WeChat's typings describe. */
export interface TypedOpenData extends WeChatTouches {
  getSharedCanvas(): { width: number; height: number; getContext(type: '2d'): unknown };
  createImage(): AvatarImage;
  onMessage(listener: (message: unknown) => void): void;
  getFriendCloudStorage(options: {
    keyList: string[];
    success(result: { data: FriendData[] }): void;
    fail(error: { errMsg: string }): void;
  }): void;
}

export interface OpenData extends TypedOpenData {
  /** The typings have only the game's own call of this name, which takes no `openIdList`. */
  getUserInfo?(options: { openIdList: string[]; success(result: { data?: OwnInfo[] }): void }): void;
}

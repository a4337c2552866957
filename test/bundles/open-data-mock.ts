/**
 * The globals of an open data context, with only the calls that WeChat allows there, and handles on them. It refers to
 * nothing outside itself, so that it can be sent to a page.
 */
export function openDataMock(canvas: object, createImage: () => object) {
  const touchListeners: Record<string, ((event: object) => void)[]> = {};
  const frames = new Map<number, (time: number) => void>();
  let onMessage = (_: unknown) => {};
  let time = 0;
  let frameId = 0;
  const mock = {
    friendRequests: [] as any[],
    userRequests: [] as any[],
    images: [] as object[],
    post: (message: unknown) => onMessage(message),
    busy: () => frames.size + Object.values(touchListeners).flat().length,
    tick(count = 1, milliseconds = 1000 / 60) {
      for (let i = 0; i < count; i++) {
        const due = [...frames.values()];
        frames.clear();
        time += milliseconds;
        due.forEach((callback) => callback(time));
      }
    },
    touch(phase: string, clientX: number, clientY: number, identifier = 0) {
      touchListeners[phase].forEach((listener) =>
        listener({ changedTouches: [{ identifier, clientX, clientY }] }),
      );
    },
    globals: {
      requestAnimationFrame: (callback: () => void) => (frames.set(++frameId, callback), frameId),
      cancelAnimationFrame: (id: number) => frames.delete(id),
      wx: {
        getSharedCanvas: () => canvas,
        createImage: () => mock.images[mock.images.push(createImage()) - 1],
        getSystemInfoSync: () => ({ windowWidth: 400, windowHeight: 800 }),
        onMessage: (listener: any) => (onMessage = listener),
        getFriendCloudStorage: (request: object) => mock.friendRequests.push(request),
        getUserInfo: (request: object) => mock.userRequests.push(request),
      } as Record<string, unknown>,
    },
  };
  for (const phase of ['Start', 'Move', 'End', 'Cancel']) {
    touchListeners[phase] = [];
    mock.globals.wx[`onTouch${phase}`] = (listener: any) => touchListeners[phase].push(listener);
    mock.globals.wx[`offTouch${phase}`] = (listener: any) =>
      (touchListeners[phase] = touchListeners[phase].filter((other) => other !== listener));
  }
  return mock;
}

/** As SubContextView posts it: 360 by 540, 20 from the window's left and 60 from its top. */
export const VIEWPORT = {
  fromEngine: true,
  type: 'engine',
  event: 'viewport',
  x: 20,
  y: 200,
  width: 360,
  height: 540,
};

/** Out of order. "Friend n" has rank n. */
export function makeFriends(count: number, avatarUrl = (_rank: number) => '') {
  return Array.from({ length: count }, (_, i) => {
    const rank = ((i * 7) % count) + 1;
    const value = JSON.stringify({ wxgame: { score: 100000 - rank, update_time: 0 } });
    return {
      openid: `id${rank}`,
      nickname: `Friend ${rank}`,
      avatarUrl: avatarUrl(rank),
      KVDataList: [{ key: 'score', value }],
    };
  });
}

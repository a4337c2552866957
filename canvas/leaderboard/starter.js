// The entry of WeChat's open data context. This file is yours: `glide-ui add` never replaces it.
const { startLeaderboard } = require('./glide-leaderboard.js');

startLeaderboard({
  // The key that the game passes to wx.setUserCloudStorage.
  scoreKey: 'score',
  // Which score wins: 'highest' or 'lowest'.
  order: 'highest',
  colors: { background: '#141729', row: '#1f2440', ownRow: '#5b4bf0', text: '#f3f4ff', score: '#ffd166' },
  texts: { loading: '加载中…', empty: '还没有好友上榜', failed: '加载失败，点击重试' },
  // paintRow(context, row) draws a row your way; docs/wechat.md in cocos-glide-ui lists every option.
});

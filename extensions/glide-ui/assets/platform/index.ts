export { GlideLeaderboard } from './glide-leaderboard';
export { GlideCapsule, GlideSafeArea } from './glide-safe-area';

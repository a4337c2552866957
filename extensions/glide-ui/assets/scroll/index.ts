export { GlideScrollView } from './glide-scroll-view';
export { GlideScrollBar } from './glide-scroll-bar';

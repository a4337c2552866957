export { GlideScrollView } from './glide-scroll-view';

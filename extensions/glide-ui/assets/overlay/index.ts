export { GlideOverlays } from './glide-overlays';
export type { GlidePopupOptions } from './glide-overlays';
export type { OverlayHandle } from './shown-overlay';
export type { OverlayOptions } from '../core/index';

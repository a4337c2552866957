/** In the order of the numbers that scrollEvents handlers receive. */
export const ScrollEventType = {
  SCROLL_TO_TOP: 'scroll-to-top',
  SCROLL_TO_BOTTOM: 'scroll-to-bottom',
  SCROLL_TO_LEFT: 'scroll-to-left',
  SCROLL_TO_RIGHT: 'scroll-to-right',
  SCROLLING: 'scrolling',
  BOUNCE_TOP: 'bounce-top',
  BOUNCE_BOTTOM: 'bounce-bottom',
  BOUNCE_LEFT: 'bounce-left',
  BOUNCE_RIGHT: 'bounce-right',
  SCROLL_ENDED: 'scroll-ended',
  TOUCH_UP: 'touch-up',
  SCROLL_ENG_WITH_THRESHOLD: 'scroll-ended-with-threshold',
  SCROLL_BEGAN: 'scroll-began',
};

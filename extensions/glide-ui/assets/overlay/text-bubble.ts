import { Color, Label, Node, UITransform } from 'cc';
import { GlideItem } from '../layout/glide-item';
import { GlideStack } from '../layout/glide-stack';

/** In lines of text that would fill the shorter side of the screen. */
const LINES_PER_SCREEN = 26;
const MAX_WIDTH_SHARE = 0.8;

/** White text on a dark plate, sized for the screen, for a toast or a tooltip that is given only words. */
export function createTextBubble(text: string, screen: UITransform | null): Node {
  const width = screen?.width ?? 720;
  const fontSize = Math.max(12, Math.round(Math.min(width, screen?.height ?? width) / LINES_PER_SCREEN));
  const bubble = new Node('Bubble');
  const line = new Node('Text');
  if (screen) bubble.layer = line.layer = screen.node.layer;
  bubble.addComponent(GlideStack).background = new Color(0, 0, 0, 200);
  line.parent = bubble;

  const item = line.addComponent(GlideItem);
  item.marginLeft = item.marginRight = Math.round(fontSize * 0.75);
  item.marginTop = item.marginBottom = Math.round(fontSize * 0.25);
  item.maxWidth = Math.floor(width * MAX_WIDTH_SHARE);
  const label = line.addComponent(Label);
  label.fontSize = fontSize;
  label.lineHeight = Math.round(fontSize * 1.25);
  label.string = text;
  // Its natural width is known only once it has been measured.
  line.on(Node.EventType.SIZE_CHANGED, () => {
    const tooWide = (line.getComponent(UITransform)?.width ?? 0) > item.maxWidth;
    if (tooWide) label.overflow = Label.Overflow.RESIZE_HEIGHT;
  });
  return bubble;
}

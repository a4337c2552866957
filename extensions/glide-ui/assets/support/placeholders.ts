import { Color, Graphics, UITransform } from 'cc';
import type { Node } from 'cc';
import { intersect } from '../core/index';
import type { LayoutRect } from '../core/index';
import { createHelperNode, removeHelperNodes } from './helper-node';

const FILL = new Color(90, 160, 255, 70);
const STROKE = new Color(90, 160, 255, 220);

/** Edit mode: rectangles that stand for what the game will show, on one helper node that is never saved. */
export class Placeholders {
  private graphics: Graphics | null = null;
  private drawnFor = '';

  constructor(
    private readonly node: Node,
    private readonly name: string,
  ) {}

  /** Draws `findRects()`, y-down from the top left of `view` and cut to it, unless `inputs` and the view are as before. */
  draw(view: UITransform, inputs: unknown, findRects: () => LayoutRect[]): void {
    const { width, height } = view;
    const origin = (this.node.getComponent(UITransform) as UITransform).convertToNodeSpaceAR(
      view.node.worldPosition,
    );
    const left = origin.x - view.anchorX * width;
    const top = origin.y + (1 - view.anchorY) * height;
    const drawnFor = JSON.stringify([inputs, left, top, width, height]);
    // Graphics is a feature that a project can crop.
    if (!Graphics || (drawnFor === this.drawnFor && this.graphics?.isValid)) return;
    this.drawnFor = drawnFor;

    const graphics = this.ensureGraphics();
    graphics.clear();
    findRects().forEach((rect) => {
      const { x, y, w, h } = intersect(rect, { x: 0, y: 0, w: width, h: height });
      if (w > 0 && h > 0) graphics.rect(left + x, top - y - h, w, h);
    });
    graphics.fill();
    graphics.stroke();
  }

  /** Also removes those that came with a duplicate of the node. */
  clear(): void {
    removeHelperNodes(this.node, this.name);
    this.graphics = null;
  }

  private ensureGraphics(): Graphics {
    if (this.graphics?.isValid) return this.graphics;
    this.clear();
    const helper = createHelperNode(this.name, this.node);
    helper.parent = this.node;
    const graphics = helper.addComponent(Graphics);
    graphics.fillColor = FILL;
    graphics.strokeColor = STROKE;
    graphics.lineWidth = 2;
    return (this.graphics = graphics);
  }
}

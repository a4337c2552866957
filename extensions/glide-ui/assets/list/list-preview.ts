import { Color, Graphics, ScrollView, UITransform } from 'cc';
import type { Component, Node } from 'cc';
import { rectInViewport, VirtualList } from '../core/index';
import type { ListHost, ListSettings } from '../core/index';
import { createHelperNode, removeHelperNodes } from '../support/helper-node';

const PREVIEW_NAME = 'GlideListPreview';
const PLACEHOLDER_COUNT = 200;
const FILL = new Color(90, 160, 255, 70);
const STROKE = new Color(90, 160, 255, 220);
/** Shares of the estimate, so that measured rows and masonry look uneven. */
const SIZE_VARIETY = [1, 1.4, 0.7, 1.2, 0.9];

const ignore = (): void => undefined;
const NO_HOST: ListHost<object> = {
  create: () => ({}),
  measure: () => 0,
  place: ignore,
  park: ignore,
  report: ignore,
};

export function removePreview(node: Node): void {
  removeHelperNodes(node, PREVIEW_NAME);
}

/** Edit mode: placeholder rows where the core would put them, on one helper node that is never saved. */
export class ListPreview {
  private graphics: Graphics | null = null;
  private drawnFor = '';

  constructor(private readonly node: Node) {}

  update(stored: ListSettings): void {
    const view =
      this.node.getComponent(ScrollView)?.view ?? (this.node.getComponent(UITransform) as UITransform);
    const pager = this.node.getComponent('GlidePager') as (Component & { fillViewport: boolean }) | null;
    const pageSize = Math.ceil(Math.max(1, stored.direction === 'vertical' ? view.height : view.width));
    const settings = pager?.fillViewport ? { ...stored, itemSize: pageSize } : stored;
    const corner = (this.node.getComponent(UITransform) as UITransform).convertToNodeSpaceAR(
      view.node.worldPosition,
    );
    const left = corner.x - view.anchorX * view.width;
    const top = corner.y + (1 - view.anchorY) * view.height;
    const inputs = JSON.stringify([{ ...settings, arrangement: null }, left, top, view.width, view.height]);
    if (inputs === this.drawnFor && this.graphics?.isValid) return;
    this.drawnFor = inputs;

    const list = new VirtualList(NO_HOST, { ...settings, measure: false, overscan: 0 });
    const sizeOf = (index: number): number =>
      Math.round(settings.itemSize * SIZE_VARIETY[index % SIZE_VARIETY.length]);
    list.setViewport(Math.max(0, view.width), Math.max(0, view.height));
    list.setSource({
      count: PLACEHOLDER_COUNT,
      bind: ignore,
      sizeOf: settings.measure || settings.masonry ? sizeOf : undefined,
    });
    list.layout();

    const graphics = this.ensureGraphics();
    graphics.clear();
    list.rows.forEach((row) => {
      const { x, y, w, h } = rectInViewport(list, row.pose);
      const clippedX = Math.max(0, x);
      const clippedBottom = Math.min(view.height, y + h);
      graphics.rect(
        left + clippedX,
        top - clippedBottom,
        Math.min(view.width, x + w) - clippedX,
        clippedBottom - Math.max(0, y),
      );
    });
    graphics.fill();
    graphics.stroke();
  }

  clear(): void {
    removePreview(this.node);
    this.graphics = null;
  }

  private ensureGraphics(): Graphics {
    if (this.graphics?.isValid) return this.graphics;
    this.clear();
    const helper = createHelperNode(PREVIEW_NAME, this.node);
    helper.parent = this.node;
    const graphics = helper.addComponent(Graphics);
    graphics.fillColor = FILL;
    graphics.strokeColor = STROKE;
    graphics.lineWidth = 2;
    return (this.graphics = graphics);
  }
}

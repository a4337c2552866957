import { ScrollView, UITransform } from 'cc';
import type { Component, Node } from 'cc';
import { rectInViewport, VirtualList } from '../core/index';
import type { LayoutRect, ListHost, ListSettings } from '../core/index';
import type { Placeholders } from '../support/placeholders';

const PLACEHOLDER_COUNT = 200;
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

function placeholderRows(settings: ListSettings, view: UITransform): LayoutRect[] {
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
  return list.rows.map((row) => rectInViewport(list, row.pose));
}

/** Edit mode: draws placeholder rows where the core would put those of the list on `node`. */
export function previewList(placeholders: Placeholders, node: Node, stored: ListSettings): void {
  const view = node.getComponent(ScrollView)?.view ?? (node.getComponent(UITransform) as UITransform);
  const pager = node.getComponent('GlidePager') as (Component & { fillViewport: boolean }) | null;
  const pageSize = Math.ceil(Math.max(1, stored.direction === 'vertical' ? view.height : view.width));
  const settings = pager?.fillViewport ? { ...stored, itemSize: pageSize } : stored;
  placeholders.draw(view, { ...settings, arrangement: null }, () => placeholderRows(settings, view));
}

import {
  assetManager,
  instantiate,
  js,
  Layout,
  Mask,
  Node,
  ScrollView,
  UITransform,
  type EventTouch,
} from 'cc';
import { GlideList } from 'db://glide-ui/index';
import { PREPENDED, ROW_HEIGHT, VIEWPORT, type Items } from './data';
import { showItem, uiNode } from './scene';

/** How a list is told of a change. The frame that follows shows it. */
export interface EngineList {
  jumpTo(index: number): void;
  resized(index: number): void;
  prepended(): void;
}

/** Makes a list of `items` on `node`. A list that only scrolls returns nothing. */
export type OpenList = (node: Node, template: Node, items: Items) => EngineList | void;

function addMaskedContent(node: Node): Node {
  node.addComponent(Mask);
  const content = uiNode('Content', node, VIEWPORT.width, VIEWPORT.height);
  content.getComponent(UITransform)!.anchorY = 1;
  content.setPosition(0, VIEWPORT.height / 2, 0);
  return content;
}

export const glideList: OpenList = (node, template, items) => {
  const list = node.addComponent(GlideList);
  list.templates = [template];
  list.setSource({
    count: items.count,
    sizeOf: items.varied ? items.sizeOf : undefined,
    bind: (row, index) => showItem(row, items.idOf(index)),
  });
  return {
    jumpTo: (index) => list.scrollToIndex(index),
    resized: (index) => list.refresh(index),
    prepended: () => list.insert(0, PREPENDED),
  };
};

/** The least that a list can do if it leaves drawing to the engine. */
export const ring: OpenList = (node, template) => {
  const content = addMaskedContent(node);
  const rows = Array.from({ length: VIEWPORT.height / ROW_HEIGHT + 1 }, () => instantiate(template));
  const shown = rows.map(() => -1);
  let offset = 0;
  const scroll = (distance: number) => {
    content.setPosition(0, VIEWPORT.height / 2 + (offset += distance), 0);
    const first = Math.floor(offset / ROW_HEIGHT);
    for (let index = first; index < first + rows.length; index++) {
      const slot = index % rows.length;
      if (shown[slot] === index) continue;
      rows[slot].setPosition(0, -(index + 0.5) * ROW_HEIGHT, 0);
      showItem(rows[slot], (shown[slot] = index));
    }
  };
  rows.forEach((row) => content.addChild(row));
  node.on(Node.EventType.TOUCH_MOVE, (event: EventTouch) => scroll(event.getUIDelta().y));
  scroll(0);
};

/** A node for every item. */
export const scrollViewWithLayout: OpenList = (node, template, items) => {
  const content = addMaskedContent(node);
  Object.assign(content.addComponent(Layout), {
    type: Layout.Type.VERTICAL,
    resizeMode: Layout.ResizeMode.CONTAINER,
  });
  for (let index = 0; index < items.count; index++) {
    const row = instantiate(template);
    showItem(row, index);
    content.addChild(row);
  }
  Object.assign(node.addComponent(ScrollView), { content, horizontal: false });
};

const virtualScrollView: OpenList = (node, template, items) => {
  // It counts its content's position from the top of its own node.
  const view = uiNode('View', node, VIEWPORT.width, VIEWPORT.height);
  view.getComponent(UITransform)!.anchorY = 1;
  view.setPosition(0, VIEWPORT.height / 2, 0);
  const content = addMaskedContent(view);
  content.setPosition(0, 0, 0);
  const list = Object.assign(view.addComponent('VirtualScrollView') as any, {
    content,
    totalCount: items.count,
    itemCreationMode: 0,
    renderItemFn: (row: Node, index: number) => showItem(row, items.idOf(index)),
    ...(items.varied
      ? {
          useDynamicSize: true,
          itemNodes: [template],
          getItemHeightFn: items.sizeOf,
          getItemTypeIndexFn: () => 0,
        }
      : { itemNode: template }),
  });
  return {
    jumpTo: (index) => list.flashToIndex(index),
    resized: (index) => list.updateItemHeight(index),
    prepended: () => list.setTotalCount(items.count),
  };
};

function yxCollectionView({ YXIndexPath }: any, { YXTableLayout }: any): OpenList {
  return (node, template, items) => {
    const list = node.addComponent('YXCollectionView') as any;
    list.registerCell('row', () => instantiate(template));
    list.numberOfItems = () => items.count;
    list.cellForItemAt = ({ item }: any) => {
      const row = list.dequeueReusableCell('row');
      showItem(row, items.idOf(item));
      return row;
    };
    list.layout = new YXTableLayout();
    list.layout.rowHeight = items.varied ? ({ item }: any) => items.sizeOf(item) : ROW_HEIGHT;
    list.reloadData();
    return {
      jumpTo: (index) => list.scrollTo(new YXIndexPath(0, index)),
      resized: () => list.reloadData(),
      prepended: () => list.reloadData(),
    };
  };
}

/** The other lists that the web build happens to contain. */
export async function findPeers(): Promise<Record<string, OpenList>> {
  const version = assetManager.downloader.bundleVers!.main;
  const source = await (await fetch(`assets/main/index.${version ? `${version}.` : ''}js`)).text();
  // Running a build's scripts would define the kit's classes twice if the build has them too.
  if (!/VirtualScrollView|YXTableLayout/.test(source)) return {};
  await new Promise((loaded) => assetManager.loadBundle('main', loaded));

  const peers: Record<string, OpenList> = {};
  const script = (name: string) => (window as any).System.import(`chunks:///_virtual/${name}.ts`);
  if (js.getClassByName('VirtualScrollView')) peers.VirtualScrollView = virtualScrollView;
  if (js.getClassByName('YXCollectionView')) {
    peers.YXCollectionView = yxCollectionView(
      await script('yx-collection-view'),
      await script('yx-table-layout'),
    );
  }
  return peers;
}

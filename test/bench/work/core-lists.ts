import { Virtualizer } from '@tanstack/virtual-core';
import { VirtualList, type ListSettings } from '../../../core/index';
import { PREPENDED, variedSize, VIEWPORT, type Items } from './data';

/** Each call ends with the rows to show worked out. */
export interface CoreList {
  scrollTo(offset: number): void;
  resized(index: number): void;
  prepended(): void;
  firstVisible(): number;
}

const nothing = () => {};

/** A list whose host and rows do no work. */
export function bareList(settings: Partial<ListSettings> = {}): VirtualList<object> {
  const host = {
    create: () => ({}),
    measure: (row: { index: number }) => variedSize(row.index),
    place: nothing,
    park: nothing,
    report(error: Error) {
      throw error;
    },
  };
  const list = new VirtualList<object>(host, settings);
  list.setViewport(VIEWPORT.width, VIEWPORT.height);
  return list;
}

function glide(items: Items): CoreList {
  const list = bareList();
  list.setSource({ count: items.count, sizeOf: items.sizeOf, bind: nothing });
  list.layout();
  return {
    scrollTo(offset) {
      list.motion.jumpTo(offset);
      list.layout();
    },
    resized(index) {
      list.refresh(index);
      list.layout();
    },
    prepended() {
      list.insert(0, PREPENDED);
      list.layout();
    },
    firstVisible: () => list.visibleRange.first,
  };
}

function tanStack(items: Items): CoreList {
  const element = {} as Element;
  let reportOffset!: (offset: number, isScrolling: boolean) => void;
  const options = {
    count: items.count,
    estimateSize: items.sizeOf,
    getItemKey: items.idOf,
    getScrollElement: () => element,
    observeElementRect: (_: unknown, report: (rect: typeof VIEWPORT) => void) => report(VIEWPORT),
    observeElementOffset: (_: unknown, report: typeof reportOffset) => (reportOffset = report)(0, false),
    scrollToFn: nothing,
  };
  const list = new Virtualizer(options);
  const render = () => {
    list.getVirtualItems();
    list.getTotalSize();
  };
  list._willUpdate();
  render();
  return {
    scrollTo(offset) {
      reportOffset(offset, true);
      render();
    },
    resized(index) {
      list.resizeItem(index, items.sizeOf(index));
      render();
    },
    prepended() {
      list.setOptions({ ...options, count: items.count });
      render();
    },
    firstVisible: () => list.range!.startIndex,
  };
}

export const CORE_LISTS = { Glide: glide, TanStack: tanStack };

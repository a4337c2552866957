import { _decorator, EventHandler } from 'cc';
import type { Node } from 'cc';
import { DragReorder } from '../../core/index';
import type { VirtualList } from '../../core/index';
import { emitEvent } from '../../support/events';
import { GlideListFeature } from './glide-list-feature';

const { ccclass, disallowMultiple, help, menu, property } = _decorator;

/** A long press lifts a row, and dragging moves it through the data. The list scrolls at its edges. */
@ccclass('GlideReorder')
@menu('Glide UI/List Features/Reorder')
@help('i18n:glide-ui.help.listFeatures')
@disallowMultiple
export class GlideReorder extends GlideListFeature<DragReorder<Node>> {
  static readonly EventType = {
    /** (row: Node, index: number) */
    ROW_LIFT: 'row-lift',
    /** (from: number, to: number). The data has already moved. */
    ROW_DROP: 'row-drop',
  };

  /** Within this distance of an end of the viewport, the list scrolls. */
  @property({ min: 0, step: 1, unit: 'px', tooltip: 'i18n:glide-ui.reorder.edgeSize' })
  edgeSize = 60;

  /** How fast it scrolls at the very edge. */
  @property({ min: 0, step: 50, unit: 'px/s', tooltip: 'i18n:glide-ui.reorder.edgeSpeed' })
  edgeSpeed = 900;

  /** The scale of a lifted row. */
  @property({ range: [0.5, 2, 0.01], tooltip: 'i18n:glide-ui.reorder.liftScale' })
  liftScale = 1.04;

  @property({ type: [EventHandler], tooltip: 'i18n:glide-ui.reorder.rowLiftEvents' })
  rowLiftEvents: EventHandler[] = [];
  @property({ type: [EventHandler], tooltip: 'i18n:glide-ui.reorder.rowDropEvents' })
  rowDropEvents: EventHandler[] = [];

  /** Items for which this is false can be neither lifted nor traded with. */
  canMove: ((index: number) => boolean) | null = null;

  protected needsOwnMotion(): boolean {
    return true;
  }

  protected createFeature(core: VirtualList<Node>): DragReorder<Node> {
    const { ROW_LIFT, ROW_DROP } = GlideReorder.EventType;
    const reorder = new DragReorder(core);
    reorder.lifted.on((row, index) => emitEvent(this.node, ROW_LIFT, this.rowLiftEvents, row, index));
    reorder.dropped.on((from, to) => emitEvent(this.node, ROW_DROP, this.rowDropEvents, from, to));
    return reorder;
  }

  protected configure(reorder: DragReorder<Node>): void {
    reorder.edgeSize = this.edgeSize;
    reorder.edgeSpeed = this.edgeSpeed;
    reorder.liftScale = this.liftScale;
    reorder.canMove = this.canMove;
  }
}

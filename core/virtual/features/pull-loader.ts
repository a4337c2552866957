import { Signal } from '../../signal';
import type { ListFeature } from '../list-feature';
import { Box } from '../row';
import type { VirtualList } from '../virtual-list';
import { loopConflict } from './feature-rules';

/** `ready`: far enough, so letting go loads. `exhausted`: there is nothing more to load. */
export type PullState = 'idle' | 'pulling' | 'ready' | 'loading' | 'exhausted';

/** Seconds that the room takes to open when code starts a load. */
const OPENING_TIME = 0.2;

/** Pull to refresh at the start of a list, or load more at its end. */
export class PullLoader<View extends object> implements ListFeature<View> {
  readonly name: string;
  readonly conflict = loopConflict;
  /** How far to pull, and the room that is held open while loading. */
  threshold = 80;
  /** Also loads on reaching the edge, with no pull. */
  automatic = false;
  state: PullState = 'idle';
  /** Load now, then call `finish`. */
  readonly triggered = new Signal();
  /** Gives the state, and the distance as a share of the threshold, when either changes. */
  readonly changed = new Signal<PullState, number>();

  private reportedDistance = 0;
  /** The edge was reached before this was attached, or during a load that has since brought items. */
  private missedEdge = false;
  private editedWhileLoading = false;
  private subscriptions: (() => void)[] = [];

  constructor(
    private readonly list: VirtualList<View>,
    readonly edge: 'start' | 'end',
  ) {
    this.name = edge === 'start' ? 'Pull to refresh' : 'Load more';
  }

  /** How far the content stands past this edge. */
  get distance(): number {
    const { offset, min, max } = this.list.motion;
    return Math.max(0, this.edge === 'start' ? min - offset : offset - max);
  }

  /** The room that has opened between the content and the viewport's edge. */
  get room(): Box {
    const { motion, geometry } = this.list;
    const room = new Box();
    room.size = this.distance;
    room.start = this.edge === 'start' ? motion.offset : motion.offset + geometry.viewportMain - room.size;
    room.crossSize = geometry.viewportCross;
    return room;
  }

  /** Starts loading as a pull would. Content that rests at this edge makes room. */
  trigger(): void {
    this.load();
    if (this.state === 'loading') this.list.motion.openInset(this.edge, OPENING_TIME);
  }

  /** Ends the load. With `hasMore` false nothing triggers again, until `finish` is called without it. */
  finish({ hasMore = true } = {}): void {
    // The room closes after the layout, by when new items may have taken it.
    this.list.invalidate();
    this.setState(hasMore ? 'idle' : 'exhausted');
  }

  attach(): void {
    const { motion, events } = this.list;
    motion.pulls = true;
    this.missedEdge = events.isAt(this.edge);
    this.subscriptions = [
      motion.released.on(() => this.distance > 0 && this.distance >= this.threshold && this.load()),
      (this.edge === 'start' ? events.startReached : events.endReached).on(() => this.reached()),
    ];
  }

  detach(): void {
    const { motion, features } = this.list;
    this.subscriptions.forEach((unsubscribe) => unsubscribe());
    motion.pulls = features.some((feature) => feature instanceof PullLoader);
    motion.setInset(this.edge, 0);
    if (this.state !== 'exhausted') this.setState('idle');
  }

  /** A refresh is there to show what is new; a chat's history must not move what is being read. */
  edited(): void {
    const { motion, settings, pipeline } = this.list;
    this.editedWhileLoading = this.state === 'loading';
    const refreshing =
      this.edge === 'start' && this.state === 'loading' && !this.automatic && !settings.stickToEnd;
    if (refreshing && motion.offset <= motion.min) pipeline.anchor.position = null;
  }

  afterLayout(): void {
    if (this.missedEdge && this.state !== 'loading') {
      this.missedEdge = false;
      if (this.list.events.isAt(this.edge)) this.reached();
    }
    const { distance, state } = this;
    if (state !== 'loading') this.list.motion.setInset(this.edge, 0);
    const settled = state === 'loading' || state === 'exhausted';
    const held = distance > 0 && this.list.motion.phase === 'held';
    this.setState(settled ? state : !held ? 'idle' : distance >= this.threshold ? 'ready' : 'pulling');
  }

  private reached(): void {
    if (!this.automatic) return;
    if (this.state === 'loading') this.missedEdge = this.editedWhileLoading;
    else this.load();
  }

  private load(): void {
    if (this.state === 'loading' || this.state === 'exhausted') return;
    this.missedEdge = this.editedWhileLoading = false;
    this.list.motion.setInset(this.edge, this.threshold);
    this.setState('loading');
    this.triggered.emit();
  }

  private setState(state: PullState): void {
    const distance = this.distance;
    if (state === this.state && distance === this.reportedDistance) return;
    this.state = state;
    this.reportedDistance = distance;
    this.changed.emit(state, this.threshold > 0 ? distance / this.threshold : 0);
  }
}

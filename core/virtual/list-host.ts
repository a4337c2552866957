import type { Kind, Row } from './row';

/** What a list needs from whatever draws it. A host decides nothing. */
export interface ListHost<View> {
  /** Makes a view from the host's own templates. Called only when the source has no `create`. */
  create(kind: Kind): View;
  /** A new view, from the host or the source, has joined the list. It starts parked and on top. */
  adopt?(view: View): void;
  /** Gives the view its box's size before a bind or a measurement; only the cross size when rows are measured. */
  fit?(row: Row<View>): void;
  bound?(row: Row<View>): void;
  /** The view's size along the scroll direction. */
  measure(row: Row<View>): number;
  /** Runs before the rows are placed. Return true to have every one placed again. */
  placeContent?(): boolean;
  /** Applies `row.pose` and `row.shown`. */
  place(row: Row<View>): void;
  /** Draws the view above all the others. */
  raise?(view: View): void;
  /** The view is done with its item; undo anything that must not carry over to the next. */
  recycle?(view: View): void;
  /** The view is spare: it must neither draw nor take touches. */
  park(view: View): void;
  destroy?(view: View): void;
  report(error: Error): void;
}

/** Something that moves in fixed steps. Neither method visits children or handles input. */
export interface Steppable {
  readonly children?: readonly Steppable[];
  /** Advances by one `STEP`. */
  step?(): void;
  /** Runs once a frame, after its steps. `alpha`, from 0 to 1, is how far time has gone into the next step. */
  frame?(dt: number, alpha: number): void;
}

/** Visits a tree, parents before children. */
export function walk(element: Steppable, visit: (element: Steppable) => void): void {
  visit(element);
  const children = element.children;
  if (!children) return;
  for (let i = 0; i < children.length; i++) walk(children[i], visit);
}

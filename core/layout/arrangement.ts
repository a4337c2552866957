import type { LayoutElement } from './element';

/** How a container lays out the children in its flow. Floating children are placed by their anchors. */
export interface Arrangement {
  /** Sets the `content` of the container's spans from its children's natural lengths. */
  measure(container: LayoutElement): void;
  /** Sets each child's `start` and `length` from the container's lengths. */
  arrange(container: LayoutElement): void;
}

import type { CanvasList, CanvasStage } from '../../index';

export interface DemoScene {
  /** The list that the meters read. Without one, they count the stage's elements. */
  rows?: Pick<CanvasList<unknown>, 'list'>;
  /** Buttons beside the demo, by their captions. */
  actions: Record<string, () => void>;
}

export interface Demo {
  /** Its address on the page. */
  id: string;
  title: string;
  summary: string;
  hint: string;
  /** The same thing with the Cocos components. */
  code: string;
  build(stage: CanvasStage): DemoScene;
}

import { Label, UITransform, type Node } from 'cc';
import { GlideList, GlideRowAnimator, GlideSticky } from 'db://glide-ui/index';
import { holdAll, type Probe } from '../contest';
import { variedSize } from './data';
import { featureContests, type Feature, type Host } from './features';
import { addViewport, clearScene, press, rowTemplate, showItem, tick } from './scene';

const templates = [1, 3].map((lanes) => rowTemplate(Label.CacheMode.CHAR, lanes));

function makeHost({ settings = {}, sticky, animated }: Feature): Host {
  const node = addViewport();
  const list = Object.assign(node.addComponent(GlideList), settings);
  list.templates = [templates[settings.lanes ? 1 : 0]];
  if (sticky) node.addComponent(GlideSticky);
  if (animated) node.addComponent(GlideRowAnimator);
  const bind = (row: Node, id: number) => {
    showItem(row, id);
    if (settings.measure) row.getComponent(UITransform)!.height = variedSize(id);
  };
  return { list, bind, frame: tick, startScrolling: () => press(node), end: clearScene };
}

export const timings = (probe: Probe) => holdAll(featureContests(makeHost, 0, 25), probe);

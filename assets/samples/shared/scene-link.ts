import { _decorator, Component, director } from 'cc';

const { ccclass } = _decorator;

/** Lets a button open the scene that its custom event data names. */
@ccclass('SceneLink')
export class SceneLink extends Component {
  open(_event: unknown, scene: string): void {
    director.loadScene(scene);
  }
}

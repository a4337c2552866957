import { _decorator, Component, Vec3, view } from 'cc';
import { findWeChat } from './wechat';

const { ccclass, disallowMultiple, help, menu } = _decorator;

/**
 * Put it beside the SubContextView that shows the friend leaderboard. The leaderboard then reloads whenever the
 * node appears, rests while it is hidden, and maps touches correctly wherever the node's ancestors take it.
 */
@ccclass('GlideLeaderboard')
@help('i18n:glide-ui.help.wechat')
@menu('Glide UI/Friend Leaderboard')
@disallowMultiple
export class GlideLeaderboard extends Component {
  private readonly lastPosition = new Vec3();
  private readonly lastScale = new Vec3();
  private lastViewScale = 0;

  /** Fetches the scores again. Another key, order or openId holds from then on. */
  reload(changes: { scoreKey?: string; order?: 'highest' | 'lowest'; openId?: string } = {}): void {
    this.post({ ...changes, action: 'show' });
    if (!this.enabledInHierarchy) this.post({ action: 'hide' });
  }

  protected onEnable(): void {
    this.lastViewScale = 0;
    this.post({ action: 'show' });
  }

  protected onDisable(): void {
    this.post({ action: 'hide' });
  }

  protected lateUpdate(): void {
    const node = this.node;
    const unmoved = this.lastPosition.equals(node.worldPosition) && this.lastScale.equals(node.worldScale);
    if (unmoved && this.lastViewScale === view.getScaleX()) return;
    this.lastViewScale = view.getScaleX();
    this.lastPosition.set(node.worldPosition);
    this.lastScale.set(node.worldScale);
    // SubContextView reports its place only when its own node says that it has moved.
    node.setPosition(node.position);
  }

  private post(command: object): void {
    findWeChat()
      ?.getOpenDataContext?.()
      .postMessage({ ...command, type: 'glide-leaderboard' });
  }
}

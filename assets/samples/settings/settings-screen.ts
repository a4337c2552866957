import { _decorator, Component, Label, Node } from 'cc';
import type { EventTouch } from 'cc';
import { GlideOverlays } from 'db://glide-ui/index';

const { ccclass, property } = _decorator;

/** Each method is a button's Click event, set in the inspector. */
@ccclass('SettingsScreen')
export class SettingsScreen extends Component {
  @property(GlideOverlays) overlays: GlideOverlays = null!;
  @property(Node) qualityMenu: Node = null!;
  @property(Label) quality: Label = null!;
  @property(Node) resetDialog: Node = null!;

  openQualityMenu(event: EventTouch): void {
    this.overlays.popup(this.qualityMenu, { attachTo: event.target as Node });
  }

  chooseQuality(_event: EventTouch, quality: string): void {
    this.quality.string = quality;
    this.overlays.closeTop();
  }

  explain(event: EventTouch, hint: string): void {
    this.overlays.tooltip(hint, event.target as Node, { duration: 2 });
  }

  askToReset(): void {
    this.overlays.popup(this.resetDialog);
  }

  reset(): void {
    this.overlays.closeTop();
    this.overlays.toast('Progress was reset');
  }
}

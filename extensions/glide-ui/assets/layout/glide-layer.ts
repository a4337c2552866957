import { _decorator, CCInteger, Component, isValid } from 'cc';
import { checkStyleValue } from '../core/index';
import { layerOrder } from './layer-order';

const { ccclass, disallowMultiple, help, menu, property } = _decorator;

/** Decides where a node and its children are drawn and touched, whatever their place in the tree. */
@ccclass('GlideLayer')
@menu('Glide UI/Layer')
@help('i18n:glide-ui.help.layout')
@disallowMultiple
export class GlideLayer extends Component {
  @property
  private _layer = 0;
  @property
  private _inherits = false;
  /** The node's place in its layout file, which breaks ties. -1 leaves that to the tree. */
  @property({ visible: false })
  fileOrder = -1;

  /** Takes the parent's layer. */
  @property({ tooltip: 'i18n:glide-ui.layer.inherits' })
  get inherits(): boolean {
    return this._inherits;
  }
  set inherits(value: boolean) {
    this._inherits = value;
    this.register();
  }

  /** Higher layers are drawn later and touched first. Nodes without a layer have their parent's, or 0. */
  @property({
    type: CCInteger,
    visible(this: GlideLayer) {
      return !this.inherits;
    },
    tooltip: 'i18n:glide-ui.layer.layer',
  })
  get layer(): number {
    return this._layer;
  }
  set layer(value: number) {
    this._layer = checkStyleValue('layer', value);
    this.inherits = false;
  }

  protected onEnable(): void {
    this.register();
  }

  protected onDisable(): void {
    layerOrder.set(this.node, null);
  }

  private register(): void {
    if (!isValid(this, true) || !this.enabledInHierarchy) return;
    const order = this.fileOrder < 0 ? null : this.fileOrder;
    layerOrder.set(this.node, { layer: this._inherits ? null : this._layer, order });
  }
}

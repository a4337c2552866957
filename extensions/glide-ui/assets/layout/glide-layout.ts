import { _decorator, Component, error, isValid, JsonAsset, Layers, Node, UITransform } from 'cc';
import { EDITOR_NOT_IN_PREVIEW } from 'cc/env';
import { designSizeOf, GlideError, parseLayout, solveLayout, unknownId } from '../core/index';
import type { LayoutFile, LayoutRect } from '../core/index';
import { Placeholders } from '../support/placeholders';
import { GlideAnchor } from './glide-anchor';
import { GlideAnchorX, GlideAnchorY } from './enums';
import { layerOrder } from './layer-order';
import { buildNodes, exportNodes } from './layout-nodes';
import { layoutQueue } from './layout-queue';

const { ccclass, disallowMultiple, executeInEditMode, help, menu, property, requireComponent } = _decorator;

/** Builds a layout file as child nodes, within this node's rectangle, and finds them by id. */
@ccclass('GlideLayout')
@menu('Glide UI/Layout File')
@help('i18n:glide-ui.help.layoutFile')
@requireComponent(UITransform)
@disallowMultiple
@executeInEditMode
export class GlideLayout extends Component {
  @property({ type: JsonAsset })
  private _file: JsonAsset | null = null;
  /** Saved, so that nodes built in the editor are kept and can be exported again. */
  @property({ type: [Node] })
  private _nodes: Node[] = [];
  @property
  private _source = '';

  private byId: Map<string, Node> | null = null;
  private placeholders: Placeholders | null = null;

  /** The layout file to build when the game runs. */
  @property({ type: JsonAsset, tooltip: 'i18n:glide-ui.layout.file' })
  get file(): JsonAsset | null {
    return this._file;
  }
  set file(value: JsonAsset | null) {
    if (!isValid(this) || value === this._file) return;
    if (!EDITOR_NOT_IN_PREVIEW) this.build(value ?? { nodes: [] });
    this._file = value;
  }

  /** Makes a node for a layout file that fills `parent`, or that has the design size if there is none. */
  static create(source: unknown, parent: Node | null = null, name = 'Layout'): GlideLayout {
    const file = readSource(source);
    const node = new Node(name);
    const { width, height } = designSizeOf(file);
    node.addComponent(UITransform).setContentSize(width, height);
    node.layer = parent?.layer ?? Layers.Enum.UI_2D;
    const anchor = node.addComponent(GlideAnchor);
    anchor.anchorX = GlideAnchorX.STRETCH;
    anchor.anchorY = GlideAnchorY.STRETCH;
    const layout = node.addComponent(GlideLayout);
    node.parent = parent;
    layout.build(file);
    return layout;
  }

  /** Replaces the nodes that it built before. Takes a JsonAsset, text or parsed JSON. A bad file changes nothing. */
  build(source: unknown): void {
    if (!isValid(this)) return;
    const file = readSource(source);
    this._nodes.forEach((node) => isValid(node) && node.destroy());
    this._nodes = buildNodes(file, this.node);
    this._source = JSON.stringify(file);
    this.byId = null;
    layoutQueue.layoutNow();
  }

  /** The node with this id. Throws if the file has none. */
  nodeOf(id: string): Node {
    if (!isValid(this))
      throw new GlideError(`Node "${id}" was asked of a GlideLayout that has been destroyed.`);
    const file = this.byId ? null : this.builtFile();
    this.byId = this.byId ?? new Map((file?.nodes ?? []).map((spec, i) => [spec.id, this._nodes[i]]));
    const node = this.byId.get(id);
    if (!node) throw unknownId(id, Array.from(this.byId.keys()));
    return node;
  }

  /** The nodes as they are now, as a layout file. `formatLayout` turns it into text. */
  exportFile(): LayoutFile {
    if (!isValid(this)) throw new GlideError('A GlideLayout that has been destroyed cannot be exported.');
    return exportNodes(this.node, this.builtFile());
  }

  protected onLoad(): void {
    this.placeholders = new Placeholders(this.node, 'GlideLayoutPreview');
    this.placeholders.clear();
    layerOrder.addScope(this.node);
    this.buildIfDue();
  }

  protected update(): void {
    if (!EDITOR_NOT_IN_PREVIEW) return;
    const view = this.getComponent(UITransform) as UITransform;
    // Nodes that were built in the editor show for themselves.
    const file = this._source ? null : this._file;
    this.placeholders?.draw(view, file?.json, () => (file ? placeholderRects(file, view) : []));
  }

  protected onDisable(): void {
    if (EDITOR_NOT_IN_PREVIEW) this.placeholders?.clear();
  }

  private buildIfDue(): void {
    if (this._file && !this._source && !EDITOR_NOT_IN_PREVIEW) this.build(this._file);
  }

  private builtFile(): LayoutFile | undefined {
    this.buildIfDue();
    return this._source ? (JSON.parse(this._source) as LayoutFile) : undefined;
  }
}

function readSource(source: unknown): LayoutFile {
  return parseLayout(source instanceof JsonAsset ? source.json : source);
}

function placeholderRects(file: JsonAsset, { width, height }: UITransform): LayoutRect[] {
  try {
    const solved = solveLayout(readSource(file), { width: Math.max(0, width), height: Math.max(0, height) });
    return solved.drawOrder.map((id) => solved.rectOf(id));
  } catch (problem) {
    error(problem);
    return [];
  }
}

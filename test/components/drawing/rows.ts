import {
  BitmapFont,
  Color,
  Graphics,
  Label,
  Layers,
  Mask,
  Node,
  Rect,
  Sprite,
  SpriteFrame,
  UIOpacity,
  UITransform,
} from 'cc';
import { stage } from '../../harness/stage';

export const ROW_WIDTH = 240;
export const ROW_HEIGHT = 50;

/** A translucent texture in which every texel differs, so that any change of order or position shows. */
export function texture(hue: number): SpriteFrame {
  const canvas = Object.assign(document.createElement('canvas'), { width: 32, height: 32 });
  const context = canvas.getContext('2d')!;
  for (let texel = 0; texel < 32 * 32; texel++) {
    context.fillStyle = `hsla(${hue + (texel % 32) * 2}, 80%, ${25 + (texel >> 5)}%, 0.85)`;
    context.fillRect(texel % 32, texel >> 5, 1, 1);
  }
  return SpriteFrame.createWithImage(canvas);
}

export function region(of: SpriteFrame, x: number, y: number): SpriteFrame {
  const frame = new SpriteFrame();
  frame.reset({
    texture: of.texture,
    rect: new Rect(x, y, 16, 16),
    borderLeft: 4,
    borderRight: 4,
    borderTop: 4,
  });
  return frame;
}

/** Digits only, each a piece of `image`. */
export function digitFont(image: SpriteFrame): BitmapFont {
  const glyph = (digit: number) => ({
    rect: { x: digit * 2, y: 0, width: 10, height: 20 },
    xOffset: 0,
    yOffset: 0,
    xAdvance: 11,
  });
  const glyphs = Object.fromEntries(Array.from({ length: 10 }, (_, digit) => [48 + digit, glyph(digit)]));
  const font = new BitmapFont();
  font.spriteFrame = image;
  font.fntConfig = { commonHeight: 20, fontSize: 20, fontDefDictionary: glyphs, kerningDict: {} } as any;
  font.onLoaded();
  return font;
}

export function child(parent: Node | null, name: string, width: number, height: number, x = 0, y = 0): Node {
  const node = new Node(name);
  node.layer = Layers.Enum.UI_2D;
  node.addComponent(UITransform).setContentSize(width, height);
  node.setPosition(x, y, 0);
  node.parent = parent;
  return node;
}

export function sprite(node: Node, frame: SpriteFrame): Sprite {
  return Object.assign(node.addComponent(Sprite), { sizeMode: Sprite.SizeMode.CUSTOM, spriteFrame: frame });
}

export function label(node: Node, string: string, cacheMode = Label.CacheMode.CHAR): Label {
  return Object.assign(node.addComponent(Label), { fontSize: 20, lineHeight: 22, cacheMode, string });
}

export function disc(node: Node, radius: number): Graphics {
  const graphics = node.addComponent(Graphics);
  graphics.fillColor = new Color(255, 255, 0, 200);
  graphics.circle(0, 0, radius);
  graphics.fill();
  return graphics;
}

export function fade(node: Node, opacity: number): void {
  (node.getComponent(UIOpacity) ?? node.addComponent(UIOpacity)).opacity = opacity;
}

/** A masked content with rows of a background, an icon and two labels, as a list would arrange them. */
export class Rows {
  readonly atlas = texture(200);
  readonly other = texture(0);
  readonly frames = [region(this.atlas, 0, 0), region(this.atlas, 16, 16)];
  readonly view = stage.box({ x: 30, y: 10, w: ROW_WIDTH, h: 280 }, stage.root, 'View');
  readonly content = child(this.view, 'Content', ROW_WIDTH, 0, 0, 140);
  readonly all: Node[] = [];

  constructor(count = 8) {
    this.view.addComponent(Mask);
    for (let index = 0; index < count; index++) this.add(index);
  }

  add(index: number, parent = this.content): Node {
    const row = child(null, 'Row', ROW_WIDTH, ROW_HEIGHT, 0, -(index + 0.5) * ROW_HEIGHT);
    sprite(child(row, 'Back', ROW_WIDTH, ROW_HEIGHT), this.frames[0]);
    sprite(child(row, 'Icon', 36, 36, -95), this.frames[1]);
    label(child(row, 'Name', 0, 0, -20), `Player ${index}`);
    label(child(row, 'Score', 0, 0, 80), `${index * 379}`);
    row.parent = parent;
    if (parent === this.content) this.all.push(row);
    return row;
  }

  part(index: number, name: string): Node {
    return this.all[index].getChildByName(name)!;
  }

  each(name: string, change: (node: Node, index: number) => void): void {
    this.all.forEach((_, index) => change(this.part(index, name), index));
  }

  scroll(y: number, x = 0): void {
    this.content.setPosition(this.content.position.x + x, this.content.position.y + y, 0);
  }
}

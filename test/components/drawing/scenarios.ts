import {
  builtinResMgr,
  Color,
  director,
  dynamicAtlasManager,
  js,
  Label,
  Layers,
  Mask,
  Material,
  RichText,
  Sprite,
  tween,
  UIOpacity,
  UITransform,
  Vec2,
  Vec3,
  type Node,
  type Sorting2D,
} from 'cc';
import { onTestFinished } from 'vitest';
import { stage } from '../../harness/stage';
import { child, digitFont, disc, fade, label, region, sprite, type Rows } from './rows';

export interface Script {
  rows: Rows;
  /** Draws a frame and keeps its picture. */
  shoot(): void;
  /** Shoots a frame at rest, and then while scrolling by uneven steps. */
  scroll(): void;
  /** Batches another content in the way that the first is. */
  batch(content: Node): void;
}

function roundIcon(icon: Node, rows: Rows): Mask {
  const frame = child(icon.parent!, 'Frame', 40, 40, icon.position.x + 20);
  frame.setSiblingIndex(2);
  sprite(child(frame, 'Photo', 90, 90), rows.other);
  label(child(frame, 'Initial', 0, 0), 'AB');
  return Object.assign(frame.addComponent(Mask), { type: Mask.Type.GRAPHICS_ELLIPSE });
}

function sortOn(node: Node, sortingOrder: number): void {
  if (js.getClassByName('cc.Sorting2D'))
    (node.addComponent('cc.Sorting2D') as Sorting2D).sortingOrder = sortingOrder;
}

/** Each is played twice, with and without batching, and must give the same pixels in every frame. */
export const scenarios: Record<string, (script: Script) => void> = {
  'plain rows': ({ scroll }) => scroll(),

  'rows that overlap, and change their order': ({ rows, scroll }) => {
    rows.all.forEach((row, index) => row.setPosition(index * 3, -25 - index * 28, 0));
    scroll();
    rows.all[1].setSiblingIndex(7);
    scroll();
  },

  'a header that slides over the rows': ({ rows, shoot }) => {
    const header = rows.add(0);
    for (let frame = 0; frame < 8; frame++) {
      rows.scroll(11.5);
      header.setPosition(0, 115 - rows.content.position.y, 0);
      shoot();
    }
  },

  'parts that stick out into a neighbour': ({ rows, scroll }) => {
    scroll();
    rows.part(2, 'Name').setPosition(-20, -30, 0);
    rows.part(4, 'Icon').setPosition(-20, 40, 0);
    scroll();
    Object.assign(rows.part(3, 'Score').getComponent(Label)!, { fontSize: 70, lineHeight: 4 });
    scroll();
  },

  'a sprite over text': ({ rows, scroll }) => {
    rows.each('Name', (name) => sprite(child(name, 'Badge', 30, 30), rows.frames[1]));
    scroll();
  },

  'tweens of rows and parts': ({ rows, shoot }) => {
    tween(rows.all[2])
      .to(0.15, { scale: new Vec3(1.3, 2.5, 1), angle: 20 })
      .start();
    tween(rows.part(1, 'Score'))
      .by(0.15, { position: new Vec3(-60, -130, 0) })
      .start();
    tween(rows.part(4, 'Icon'))
      .to(0.15, { eulerAngles: new Vec3(40, 70, 0) })
      .start();
    for (let frame = 0; frame < 12; frame++) shoot();
  },

  'opacity and colour at every level': ({ rows, scroll }) => {
    scroll();
    fade(rows.all[1], 102);
    fade(rows.part(2, 'Name'), 51);
    fade(rows.all[3], 0);
    rows.part(4, 'Back').getComponent(Sprite)!.color = new Color(255, 100, 100, 153);
    rows.part(4, 'Name').getComponent(Label)!.color = Color.GREEN;
    scroll();
    fade(rows.view, 0);
    fade(rows.all[3], 255);
    scroll();
    // Without a move, 3.8.0 itself shows sprites where they were last seen.
    rows.scroll(1);
    fade(rows.view, 204);
    scroll();
    fade(rows.content, 153);
    tween(rows.all[1].getComponent(UIOpacity)!).to(0.05, { opacity: 201.7 }).start();
    scroll();
  },

  'text, frames and sizes that change later': ({ rows, shoot, scroll }) => {
    scroll();
    rows.part(1, 'Name').getComponent(Label)!.string = 'A far longer name\nin\nthree lines';
    rows.part(2, 'Name').getComponent(Label)!.string = '';
    rows.part(2, 'Icon').getComponent(Sprite)!.spriteFrame = rows.other;
    rows.part(3, 'Icon').getComponent(Sprite)!.spriteFrame = null;
    rows.part(4, 'Icon').getComponent(UITransform)!.setContentSize(150, 120);
    rows.part(4, 'Back').getComponent(Sprite)!.grayscale = true;
    shoot();
    rows.part(2, 'Name').getComponent(Label)!.string = 'Back';
    rows.part(3, 'Icon').getComponent(Sprite)!.spriteFrame = rows.frames[0];
    rows.part(3, 'Score').getComponent(UITransform)!.anchorY = 2;
    rows.part(3, 'Name').layer = Layers.Enum.DEFAULT;
    scroll();
  },

  'nodes and components that come and go': ({ rows, shoot, scroll }) => {
    scroll();
    sprite(child(rows.all[1], 'Late', 60, 90), rows.other);
    rows.part(2, 'Icon').destroy();
    rows.part(2, 'Name').active = false;
    rows.part(3, 'Back').getComponent(Sprite)!.enabled = false;
    rows.part(3, 'Score').getComponent(Label)!.destroy();
    rows.part(4, 'Back').setSiblingIndex(3);
    rows.all[5].active = false;
    shoot();
    rows.part(2, 'Name').active = true;
    rows.part(3, 'Back').getComponent(Sprite)!.enabled = true;
    sprite(rows.part(3, 'Score'), rows.other);
    rows.part(1, 'Name').parent = rows.part(4, 'Icon');
    rows.all[5].active = true;
    rows.all[0].removeAllChildren();
    scroll();
  },

  'every type of sprite': ({ rows, shoot, scroll }) => {
    const backs = rows.all.map((_, index) => rows.part(index, 'Back').getComponent(Sprite)!);
    backs[1].type = Sprite.Type.SLICED;
    backs[2].type = Sprite.Type.TILED;
    Object.assign(backs[3], { type: Sprite.Type.FILLED, fillRange: 0.4 });
    Object.assign(backs[4], { type: Sprite.Type.FILLED, fillType: Sprite.FillType.RADIAL, fillRange: 0.3 });
    backs[4].fillCenter = new Vec2(0.5, 0.5);
    scroll();
    for (const range of [0.5, 0.9, 0, 1]) {
      backs[3].fillRange = backs[4].fillRange = range;
      shoot();
    }
    rows.all.forEach((row) => fade(row, 153));
    scroll();
  },

  'every kind of label': ({ rows, scroll }) => {
    const font = digitFont(rows.other);
    rows.each('Name', (name) => (name.getComponent(Label)!.cacheMode = Label.CacheMode.NONE));
    rows.each('Score', (score, index) => index % 2 && (score.getComponent(Label)!.font = font));
    scroll();
    rows.each('Name', (name, index) => (name.getComponent(Label)!.string = `No. ${index}`));
    fade(rows.all[3], 153);
    scroll();
  },

  'a Mask in each row': ({ rows, scroll }) => {
    const masks = rows.all.map((_, index) => roundIcon(rows.part(index, 'Icon'), rows));
    scroll();
    fade(rows.all[1], 153);
    fade(rows.view, 200);
    masks[2].enabled = false;
    masks[3].inverted = true;
    masks[4].node.setScale(3, 3, 1);
    scroll();
  },

  'a Mask added to a row that is showing': ({ rows, scroll }) => {
    scroll();
    rows.part(2, 'Name').setScale(4, 4, 1);
    rows.all[2].addComponent(Mask);
    scroll();
  },

  RichText: ({ rows, scroll }) => {
    const texts = rows.all.map((row) => child(row, 'Rich', 0, 0, 0, -18).addComponent(RichText));
    texts.forEach((text) =>
      Object.assign(text, { fontSize: 18, string: '<color=#ff0>Gold</color> x <b>3</b>' }),
    );
    scroll();
    texts[3].string = '<color=#0ff>One</color><br/>and <u>two</u>';
    scroll();
  },

  Graphics: ({ rows, scroll }) => {
    const discs = rows.all.map((row) => disc(child(row, 'Disc', 10, 10, 20), 15));
    scroll();
    discs[2].circle(0, 0, 70);
    discs[2].fill();
    scroll();
  },

  'a material set on sprites': ({ rows, scroll }) => {
    const material = new Material();
    material.copy(builtinResMgr.get<Material>('ui-sprite-gray-material'));
    rows.each('Icon', (icon) => (icon.getComponent(Sprite)!.customMaterial = material));
    scroll();
  },

  'material instances that change': ({ rows, scroll }) => {
    const instances = rows.all.map((_, index) => rows.part(index, 'Icon').getComponent(Sprite)!.material!);
    scroll();
    instances[2].recompileShaders({ IS_GRAY: true });
    scroll();
  },

  'several templates': ({ rows, scroll }) => {
    rows.each('Back', (back, index) => {
      if (index % 3 === 1) back.getComponent(Sprite)!.spriteFrame = region(rows.other, 0, 0);
      if (index % 3 === 2) back.setSiblingIndex(2);
    });
    scroll();
  },

  'a grid': ({ rows, scroll }) => {
    for (let index = 8; index < 36; index++) rows.add(index);
    rows.all.forEach((cell, index) => {
      cell.setScale(1 / 3, 0.8, 1);
      cell.setPosition(((index % 3) - 1) * 80, -20 - Math.floor(index / 3) * 40, 0);
    });
    scroll();
  },

  'parents that turn, scale and flip': ({ rows, scroll }) => {
    rows.part(2, 'Name').setPosition(0, -28, 0);
    rows.view.angle = 25;
    scroll();
    rows.all[1].setPosition(15, -100, 0);
    scroll();
    rows.view.setScale(0.7, -1.1, 1);
    scroll();
    rows.view.setRotationFromEuler(30, 20, 90);
    scroll();
    rows.view.setScale(0, 0, 1);
    scroll();
    rows.view.setScale(1, 1, 1);
    scroll();
  },

  'a background on the content, and nodes around it': ({ rows, scroll }) => {
    rows.content.getComponent(UITransform)!.height = 900;
    sprite(rows.content, rows.other);
    sprite(child(stage.root, 'Above', 100, 100), rows.frames[0]);
    scroll();
    sprite(child(rows.view, 'Sibling', 200, 60, 0, 90), rows.frames[0]);
    scroll();
  },

  'a list in a row': ({ rows, scroll, shoot, batch }) => {
    const view = child(rows.all[2], 'Inner', 150, 80);
    const inner = child(view, 'Content', 0, 0, 0, 40);
    for (let index = 0; index < 3; index++) rows.add(index, inner);
    batch(inner);
    scroll();
    view.addComponent(Mask);
    scroll();
    inner.setPosition(10, 63, 0);
    shoot();
    fade(rows.all[2], 153);
    scroll();
  },

  'more text than one vertex buffer holds': ({ rows, scroll }) => {
    rows.each('Name', (name, index) => {
      name.setScale(0.2, 0.2, 1);
      name.getComponent(Label)!.string = `${`${index}`.repeat(40)}\n`.repeat(5);
    });
    scroll();
  },

  'the dynamic atlas, as on the web': ({ rows, scroll }) => {
    dynamicAtlasManager.enabled = true;
    onTestFinished(() => void (dynamicAtlasManager.enabled = false));
    scroll();
    rows.each('Icon', (icon) => (icon.getComponent(Sprite)!.spriteFrame = rows.other));
    rows.each('Name', (name) => (name.getComponent(Label)!.cacheMode = Label.CacheMode.BITMAP));
    scroll();
    rows.part(2, 'Name').getComponent(Label)!.string = 'Packed again';
    scroll();
  },

  'a frame that the game renders by hand': ({ rows, scroll }) => {
    scroll();
    rows.part(2, 'Name').getComponent(Label)!.string = 'Not laid out yet';
    director.root!.frameMove(0);
    scroll();
  },

  'a million rows down': ({ rows, scroll }) => {
    rows.all.forEach((row) => row.setPosition(0, row.position.y - 1e8, 0));
    rows.scroll(1e8);
    scroll();
  },

  'Sorting2D elsewhere in the game, and in a row': ({ rows, scroll }) => {
    rows.each('Icon', (icon, index) => index % 2 && roundIcon(icon, rows));
    sortOn(sprite(child(stage.root, 'Elsewhere', 40, 40), rows.other).node, 5);
    scroll();
    sortOn(rows.part(2, 'Back'), 3);
    sortOn(rows.part(4, 'Name'), -3);
    scroll();
  },

  'a list that is switched off and on': ({ rows, shoot, scroll }) => {
    scroll();
    rows.view.active = false;
    rows.part(3, 'Name').setPosition(30, 10, 0);
    shoot();
    rows.view.active = true;
    scroll();
  },
};

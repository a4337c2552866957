import { js, Label, Mask, Node, Sprite, type Sorting2D } from 'cc';
import { RowBatcher } from 'db://glide-ui/drawing/row-batcher';
import { SortedRows } from 'db://glide-ui/drawing/sorted-rows';
import { describe, expect, it, vi } from 'vitest';
import { stage } from '../../harness/stage';
import { child, digitFont, disc, fade, Rows, sprite } from './rows';

const MASK_CALLS = 2;

function drawCalls(): number {
  stage.tick();
  return stage.drawCalls() - MASK_CALLS;
}

describe.runIf(stage.isReal)('RowBatcher', () => {
  it.each([3, 24])('draws %i rows in one call for sprites and one for text', (count) => {
    const batcher = new RowBatcher(new Rows(count).content);
    expect(drawCalls()).toBe(2);
    expect(batcher.breaks()).toEqual([]);

    batcher.enabled = false;
    expect(drawCalls()).toBe(2 * count);
    expect(batcher.breaks()).toEqual(['Batching is switched off']);

    batcher.enabled = true;
    expect(drawCalls()).toBe(2);
  });

  it('batches bitmap fonts, and under a turned parent', () => {
    const rows = new Rows();
    const font = digitFont(rows.other);
    rows.content
      .getComponentsInChildren(Label)
      .forEach((label) => Object.assign(label, { font, string: '42' }));
    rows.view.angle = 30;
    new RowBatcher(rows.content);
    expect(drawCalls()).toBe(2);
  });

  it('batches rows that were switched off and on', () => {
    const rows = new Rows();
    new RowBatcher(rows.content);
    stage.tick();
    rows.view.active = false;
    rows.view.active = true;
    expect(drawCalls()).toBe(2);
  });

  it('adds calls only for the row that lies over others', () => {
    const rows = new Rows();
    new RowBatcher(rows.content);
    const header = rows.add(0.5);
    expect(drawCalls()).toBe(4);
    fade(header, 0);
    expect(drawCalls()).toBe(2);
  });

  it('keeps sprites and text batched around a Mask in each row', () => {
    const rows = new Rows(5);
    rows.all.forEach((row) => {
      const frame = child(row, 'Frame', 30, 30, -95);
      frame.addComponent(Mask);
      sprite(child(frame, 'Photo', 99, 99), rows.other);
    });
    const batcher = new RowBatcher(rows.content);
    expect(drawCalls()).toBe(2 + 5 * (MASK_CALLS + 1));
    expect(batcher.breaks()).toEqual(['Row/Frame has a cc.Mask, which is drawn on its own']);
  });

  it('names each part that breaks the batch, once', () => {
    const rows = new Rows();
    rows.each('Name', (name) => (name.getComponent(Label)!.cacheMode = Label.CacheMode.NONE));
    rows.each('Icon', (icon) => (icon.getComponent(Sprite)!.spriteFrame = rows.other));
    disc(child(rows.part(6, 'Score'), 'Disc', 0, 0), 5);
    const batcher = new RowBatcher(rows.content);
    stage.tick();
    expect(batcher.breaks()).toEqual([
      'Row/Icon has another texture or vertex buffer than Row/Back',
      'Row/Name is a Label with a texture of its own: use a bitmap font or Cache Mode CHAR',
      'Row/Score/Disc has a cc.Graphics, which is drawn on its own',
      'Row/Back has to be drawn after a part that it cannot share a draw call with',
      'Row/Score has to be drawn after a part that it cannot share a draw call with',
    ]);
  });

  it('rebuilds only the part that changed while the list scrolls and a row slides', () => {
    const rows = new Rows();
    new RowBatcher(rows.content);
    fade(rows.all[7], 0);
    stage.tick();
    const rebuilt: Node[] = [];
    const spies = [Sprite, Label].map(({ prototype }: any) => {
      const render = prototype._render;
      return vi.spyOn(prototype, '_render').mockImplementation(function (this: any, batcher) {
        rebuilt.push(this.node);
        render.call(this, batcher);
      });
    });
    rows.part(2, 'Score').getComponent(Label)!.string = 'new';
    rows.part(7, 'Score').getComponent(Label)!.string = 'hidden';
    for (let frame = 0; frame < 5; frame++) {
      rows.scroll(7);
      rows.all[4].setPosition(frame, -225, 0);
      stage.tick();
    }
    spies.forEach((spy) => spy.mockRestore());
    expect(rebuilt.map((node) => node.uuid)).toEqual([rows.part(2, 'Score').uuid]);
  });

  it('leaves the tree, the components and the hits alone', async () => {
    const rows = new Rows();
    const describeTree = (node: Node): unknown => [
      node.uuid,
      node.components.length,
      node.children.map(describeTree),
    ];
    const before = describeTree(stage.root);
    const batcher = new RowBatcher(rows.content);
    const tapped: string[] = [];
    rows.each('Icon', (icon, index) => icon.on(Node.EventType.TOUCH_END, () => tapped.push(`icon ${index}`)));
    stage.tick();
    rows.scroll(100);
    stage.tick();
    await stage.tap(55, 35);
    expect(tapped).toEqual(['icon 2']);
    expect(describeTree(stage.root)).toEqual(before);
    batcher.destroy();
    expect(Object.getOwnPropertyDescriptor(rows.content, '_static')).toMatchObject({ value: false });
  });

  it('shows a row where it now is, after it moved while hidden and without batching', () => {
    const rows = new Rows(1);
    const batcher = Object.assign(new RowBatcher(rows.content), { enabled: false });
    stage.tick();
    fade(rows.all[0], 0);
    rows.scroll(-100);
    stage.tick();
    fade(rows.all[0], 255);
    batcher.rowShown(rows.all[0]);
    stage.tick();
    expect(stage.pixels().at(35, 35)).toEqual([0, 0, 0, 255]);
    expect(stage.pixels().at(35, 135)).not.toEqual([0, 0, 0, 255]);
  });

  it('can be asked and destroyed after its content is gone', () => {
    const rows = new Rows();
    const batcher = new RowBatcher(rows.content);
    stage.tick();
    rows.view.destroy();
    stage.tick();
    expect(batcher.breaks()).toEqual([]);
    batcher.destroy();
  });
});

describe.runIf(stage.isReal && js.getClassByName('cc.Sorting2D'))('sorting, as on native', () => {
  it('batches, stops at a part that it cannot sort, and leaves nothing behind', () => {
    const rows = new Rows();
    const sorted = new SortedRows(rows.content);
    expect(drawCalls()).toBe(2);
    expect(sorted.breaks()).toEqual([]);

    disc(child(rows.all[7], 'Disc', 0, 0), 5);
    expect(drawCalls()).toBe(2 * 8 + 1);
    expect(sorted.breaks()).toEqual(['Row/Disc is more than a Sprite or a Label, so rows are not sorted']);

    sorted.destroy();
    stage.tick();
    expect(rows.content.getComponentsInChildren('cc.Sorting2D') as Sorting2D[]).toHaveLength(0);
  });
});

it.runIf(!stage.isReal)('leaves an engine that it does not know to draw normally', () => {
  const content = new Node();
  const batcher = new RowBatcher(content);
  expect(batcher.breaks()).toEqual(['On native platforms batching needs Sorting2D (Creator 3.8.7)']);
  expect(Object.getOwnPropertyDescriptor(content, '_static')?.get).toBeUndefined();
});

import { Layout } from 'cc';
import { GlideList } from 'db://glide-ui/index';
import { describe, expect, it } from 'vitest';
import { stage } from '../../harness/stage';
import { expectCovered, makeList, scrollViewAt, topOf, uiNode, VIEWPORT } from './fixtures';

describe('bad input', () => {
  it.each([
    [(list) => list.setSource({ count: -1, bind() {} }), /count must be a whole number.*-1/],
    [(list) => list.setSource({ count: 1.5, bind() {} }), /count .* 1.5/],
    [(list) => list.setSource({ count: NaN, bind() {} }), /count .* NaN/],
    [(list) => list.setSource({ count: 1e8 + 1, bind() {} }), /count must be at most 100000000/],
    [(list) => list.setSource({ count: 5 }), /bind must be a function/],
    [(list) => list.setSource({ count: 5, bind() {}, headers: [3, 1] }), /headers must ascend/],
    [(list) => list.setItems(null, () => {}), /items must be an array/],
    [
      (list) => list.setItems(['a', 'b', 'a'], () => {}, { key: (item) => item }),
      /Items 0 and 2 .* duplicate key "a"/,
    ],
    [(list) => list.setItems([{}], () => {}, { key: (item) => item.id }), /key of item 0 .* undefined/],
    [(list) => (list.itemSize = -5), /itemSize .* -5/],
    [(list) => (list.itemSize = 2.5), /itemSize .* 2.5/],
    [(list) => (list.gap = NaN), /gap .* NaN/],
    [(list) => (list.offset = NaN), /offset .* NaN/],
    [(list) => list.insert(1001, 1), /index 1001 is out of range/],
    [(list) => list.insert(0, -1), /count .* -1/],
    [(list) => list.remove(999, 2), /out of range/],
    [(list) => list.move(0, 1000), /to 1000 is out of range/],
    [(list) => list.refresh(1000), /index 1000 is out of range/],
    [(list) => list.scrollToIndex(-1), /index .* -1/],
    [(list) => list.scrollToIndex(5, { align: 'middle' }), /align must be one of .*"middle"/],
  ])('is refused, and changes nothing: %#', (misuse, message) => {
    const { list } = makeList();
    expect(() => misuse(list)).toThrow(message);
    list.scrollToIndex(40);
    stage.tick();
    expect([list.count, list.itemSize, list.nodeAt(41).name, topOf(list, 41)]).toEqual([
      1000,
      100,
      '41',
      100,
    ]);
  });

  it('reports a missing template once, and recovers when it gets one', () => {
    const { list } = makeList({ source: { create: undefined } });
    list.offset = 500;
    stage.tick(5);
    expect(stage.takeErrors()).toEqual([expect.stringMatching(/has no template/)]);
    list.templates = [uiNode()];
    stage.tick();
    expectCovered(list);
  });

  it('reports a bad size, an unknown kind and a duplicate key in a source, and shows the rest', () => {
    const source = {
      create: undefined,
      sizeOf: (index) => (index === 1 ? NaN : 100),
      kindOf: (index) => (index === 5 ? 'Nope' : 0),
      keyOf: (index) => (index === 3 ? 2 : index),
    };
    const { list } = makeList({ templates: [uiNode()], source });
    expect(stage.takeErrors()).toEqual(
      [/size of item 1 .* NaN/, /Items 2 and 3 .* duplicate key 2/, /no template for kind "Nope"/].map(
        (text) => expect.stringMatching(text),
      ),
    );
    expect(topOf(list, 4)).toBe(400);
  });

  it('reports a cc.Layout on the content, and places the rows itself', () => {
    const { node, content } = scrollViewAt(VIEWPORT);
    content.addComponent(Layout).type = Layout.Type.HORIZONTAL;
    const { list } = makeList({ node });
    stage.tick(2);
    expect(stage.takeErrors()).toEqual([expect.stringMatching(/has a cc.Layout/)]);
    expectCovered(list);
  });

  it('refuses a loop on a stock ScrollView', () => {
    const list = scrollViewAt(VIEWPORT).node.addComponent(GlideList);
    expect(() => (list.loop = true)).toThrow(/loop needs a GlideScrollView/);
  });
});

import { describe, expect, it, vi } from 'vitest';
import { element, text } from '../layout/helpers';
import { button, runningStage } from './helpers';

const full = { anchorX: 'stretch', anchorY: 'stretch' };

describe('popups', () => {
  it('centres a modal, which blocks until its closing animation ends', () => {
    const { stage, steps, tap } = runningStage();
    const log = [];
    stage.root.add(button(log, 'page', full));
    const popup = stage.popup(button(log, 'dialog', { w: 101, h: 100 }));
    const closed = vi.fn();
    popup.closed.on(closed);
    steps(20);
    expect([popup.state, text(popup.content.rect), stage.draw()[1].dim]).toEqual([
      'open',
      '99,150,101,100',
      0.5,
    ]);
    tap(5, 5);
    tap(150, 200);
    expect(stage.explainHit(5, 5).text).toContain('goes to the backdrop of dialog');
    popup.close();
    steps(17);
    tap(150, 200);
    expect([log, stage.overlays.children.length]).toEqual([['dialog'], 1]);
    steps(1);
    tap(150, 200);
    expect([log, stage.overlays.children.length, closed.mock.calls.length]).toEqual([
      ['dialog', 'page'],
      0,
      1,
    ]);
  });

  it('hits the last pushed first, and closes from the top', () => {
    const { stage, tap } = runningStage();
    const log = [];
    const [first, second] = ['first', 'second'].map((id) => stage.popup(button(log, id, { w: 50, h: 50 })));
    const toast = stage.toast(element({ w: 10, h: 10 }));
    tap(150, 200);
    expect(log).toEqual(['second']);
    expect([stage.overlays.closeTop(), first.isOpen, second.isOpen]).toEqual([true, true, false]);
    expect([stage.overlays.closeTop(), stage.overlays.closeTop(), toast.isOpen]).toEqual([true, false, true]);
  });

  it.each([
    [20, 20, 'below', '20,44,100,120'],
    [20, 350, 'below', '20,226,100,120'],
    [260, 20, 'below', '200,44,100,120'],
    [20, 20, 'above', '20,44,100,120'],
    [20, 350, 'right', '64,280,100,120'],
    [250, 20, 'right', '146,20,100,120'],
  ] as const)('keeps a dropdown at %i,%i, wanted %s, on screen', (offsetX, offsetY, side, rect) => {
    const { stage } = runningStage();
    const attachTo = stage.root.add(element({ offsetX, offsetY, w: 40, h: 20 }));
    const popup = stage.popup(element({ w: 100, h: 120 }), { attachTo, side });
    stage.layout();
    expect(text(popup.content.rect)).toBe(rect);
  });

  it('follows its target, and closes on a press outside or when the target goes', () => {
    const { stage, tap } = runningStage();
    const log = [];
    const attachTo = stage.root.add(button(log, 'opener', { w: 40, h: 20 }));
    const first = stage.popup(element({ w: 10, h: 10 }), { attachTo });
    attachTo.set({ offsetY: 7 });
    tap(5, 10);
    expect([first.content.y, first.isOpen, log]).toEqual([31, false, []]);
    const second = stage.popup(first.content, { attachTo });
    stage.root.remove(attachTo);
    stage.layout();
    expect([first.state, second.state]).toEqual(['closed', 'closing']);
  });

  it('lets content keep anchors of its own, as for a bottom sheet', () => {
    const { stage } = runningStage();
    const sheet = stage.popup(element({ anchorX: 'stretch', anchorY: 'bottom', h: 90 }));
    stage.layout();
    expect(text(sheet.content.rect)).toBe('0,310,300,90');
  });

  it('refuses bad options and stays as it was', () => {
    const { stage } = runningStage();
    expect(() => stage.toast(element({}), { duration: -1 })).toThrow('duration must be');
    expect(stage.overlays.children).toEqual([]);
  });
});

describe('toasts and tooltips', () => {
  it('dismisses a toast after its time, and stacks toasts without overlap', () => {
    const { stage, steps } = runningStage();
    const [old, recent] = [1, 5].map((duration) => stage.toast(element({ w: 100, h: 30 }), { duration }));
    steps(18 + 119);
    stage.layout();
    expect([old.state, old.content.y, recent.content.y]).toEqual(['open', 272, 310]);
    steps(1 + 18);
    expect(stage.overlays.children).toEqual([recent]);
  });

  it('eases a tooltip in and out, even while hidden, and never hits it', () => {
    const { stage, steps } = runningStage();
    const target = stage.root.add(element({ offsetX: 100, offsetY: 100, w: 40, h: 20 }));
    const tooltip = stage.tooltip(element({ w: 60, h: 10 }), target);
    steps(6);
    expect(tooltip.alpha).toBeGreaterThan(0);
    expect(tooltip.scale).toBeLessThan(1);
    steps(20);
    expect(stage.explainHit(100, 90).taker).toBeNull();
    expect([tooltip.alpha, tooltip.scale, text(tooltip.content.rect)]).toEqual([1, 1, '90,86,60,10']);
    tooltip.close();
    tooltip.content.set({ visible: false });
    steps(18);
    expect([stage.overlays.children, tooltip.content.parent]).toEqual([[], null]);
  });

  it('interpolates between steps', () => {
    const { stage, advance } = runningStage();
    const popup = stage.popup(element({}));
    const alphas = Array.from({ length: 15 }, () => (advance(1 / 144), popup.alpha));
    expect(new Set(alphas).size).toBe(15);
  });

  it('opens and closes with no transition', () => {
    const { stage, steps } = runningStage();
    const popup = stage.popup(element({}), { transition: 0 });
    steps(2);
    expect(popup.alpha).toBe(1);
    popup.close();
    steps(1);
    expect(popup.state).toBe('closed');
  });
});

it('steps the root tree and then each overlay, parents first, hidden ones too, once each', () => {
  const { stage, steps } = runningStage();
  const log = [];
  const stepper = (name, style = {}) => Object.assign(element(style), { step: () => log.push(name) });
  stage.popup(stepper('popup'));
  stage.toast(stepper('toast'));
  stage.root.add(stepper('parent', { visible: false })).add(stepper('child'));
  steps(1);
  expect(log).toEqual(['parent', 'child', 'popup', 'toast']);
});

import { easeOut, clamp, LayoutElement, STEP } from '../../../core/index';
import { CanvasElement, fillRounded } from '../../index';
import type { CanvasStage } from '../../index';
import { fillCircle } from './art';
import type { Demo } from './demo';
import { bubble, button, COLORS, Label, page, panel } from './widgets';

const SLIDE_TIME = 0.15;

class Toggle extends CanvasElement {
  private slide: number;

  constructor(private on: boolean) {
    super({ w: 48, h: 28 });
    this.slide = Number(on);
    this.listener = { tap: (): void => void (this.on = !this.on) };
    this.paint = (context, w, h): void => {
      fillRounded(context, { x: 0, y: 0, w, h }, h, this.slide > 0.5 ? COLORS.accent : COLORS.raised);
      fillCircle(context, h / 2 + (w - h) * easeOut(this.slide), h / 2, h / 2 - 3, COLORS.text);
    };
  }

  step(): void {
    if (this.slide === Number(this.on)) return;
    this.slide = clamp(this.slide + (this.on ? STEP : -STEP) / SLIDE_TIME, 0, 1);
    this.repaint();
  }
}

function dropdown(stage: CanvasStage, choices: string[]): LayoutElement {
  const chosen = new Label(choices[0], { size: 14, weight: 600 }, { marginX: 14, marginY: 7 });
  const box = panel(COLORS.raised, 10, { minW: 112, align: 'center' }, chosen);
  const open = (): void => {
    const items = choices.map((choice) => {
      const choose = (): void => {
        chosen.setText(choice);
        menu.close();
      };
      return button(choice, choose, '#00000000');
    });
    const menu = stage.popup(panel('#3d4680', 12, { minW: box.w, align: 'stretch' }, ...items), {
      attachTo: box,
    });
  };
  box.listener = { tap: open };
  return box;
}

function help(stage: CanvasStage, text: string): LayoutElement {
  const mark = panel(
    COLORS.raised,
    14,
    { w: 28, align: 'center' },
    new Label('?', { size: 14, weight: 700 }, { marginY: 4 }),
  );
  const show = (): void => void stage.tooltip(bubble(text), mark, { duration: 3 });
  mark.listener = { tap: show, hover: (inside): void => (inside ? show() : stage.overlays.closeTooltips()) };
  return mark;
}

function confirmReset(stage: CanvasStage): void {
  const reset = (): void => {
    popup.close();
    stage.toast(bubble('Progress was reset'));
  };
  const buttons = new LayoutElement({ type: 'stack', direction: 'horizontal', spacing: 10, margin: 20 });
  buttons.add(button('Cancel', () => popup.close(), COLORS.card, { grow: 1 }));
  buttons.add(button('Reset', reset, '#e5486b', { grow: 1 }));
  const popup = stage.popup(
    panel(
      COLORS.raised,
      22,
      { w: 280, align: 'stretch' },
      new Label('Reset progress?', { size: 18, weight: 700 }, { margin: 20, marginBottom: 4 }),
      new Label('You will start again from world 1.', { size: 14, color: COLORS.muted }, { marginX: 20 }),
      buttons,
    ),
  );
}

function section(title: string, controls: Record<string, LayoutElement>): LayoutElement[] {
  const rows = Object.keys(controls).map((name) => {
    const row = new LayoutElement({ type: 'row', marginX: 16, minH: 52 });
    row.setChildren([new Label(name), controls[name]]);
    return row;
  });
  return [
    new Label(title, { size: 13, weight: 600, color: COLORS.muted }, { marginX: 20, marginBottom: 6 }),
    panel(COLORS.card, 16, { align: 'stretch', marginX: 14, marginBottom: 18 }, ...rows),
  ];
}

export const settings: Demo = {
  id: 'settings',
  title: 'Settings',
  summary: 'Stacks, rows, popups and toasts',
  hint: 'Stacks and rows lay this page out with no coordinates. Dropdowns flip when they would leave the screen.',
  code: `page.addComponent(GlideStack).spacing = 12;
line.addComponent(GlideRow);

overlays.popup(dialog);
overlays.popup(menu, { attachTo: button });
overlays.toast(notice);`,

  build(stage) {
    const body = new LayoutElement({ type: 'stack', align: 'stretch', overflow: 'scroll', grow: 1 });
    body.setChildren([
      ...section('Sound', {
        Music: new Toggle(true),
        Effects: new Toggle(true),
        Vibration: new Toggle(false),
      }),
      ...section('Display', {
        Quality: dropdown(stage, ['High', 'Medium', 'Low']),
        'Frame rate': dropdown(stage, ['60 fps', '30 fps']),
        'Battery saver': help(stage, 'Draws only when something moves'),
      }),
      ...section('Notifications', {
        'Energy is full': new Toggle(true),
        'Guild raids': new Toggle(false),
        'A friend passes me': new Toggle(true),
      }),
      ...section('Account', {
        Region: dropdown(stage, ['Asia', 'Europe', 'Americas', 'Oceania']),
        Progress: button('Reset', () => confirmReset(stage), '#e5486b'),
      }),
    ]);
    page(stage, 'Settings', 'Make the game yours', body);
    return {
      actions: {
        'Open a popup': () => confirmReset(stage),
        'Show a toast': () => stage.toast(bubble('Settings saved')),
      },
    };
  },
};

import { DragReorder, RowAnimator, StickySections } from '../../../core/index';
import { CanvasElement, CanvasList, fillRounded } from '../../index';
import type { CanvasStage } from '../../index';
import { groupDigits } from '../../leaderboard/row-painter';
import { hsl, paintTreasure, treasureName } from './art';
import type { Demo } from './demo';
import { chance } from './made-up';
import { bubble, button, COLORS, Label, page, paintText, panel } from './widgets';

const RARITIES = [
  { name: 'Legendary', hue: 40, count: 4 },
  { name: 'Epic', hue: 285, count: 8 },
  { name: 'Rare', hue: 205, count: 188 },
  { name: 'Common', hue: 150, count: 9800 },
];

interface Slot {
  id: number;
  rarity: (typeof RARITIES)[number];
  /** Null for the heading of a rarity. */
  kind: number | null;
}

function fillBag(): Slot[] {
  const slots: Slot[] = [];
  RARITIES.forEach((rarity) => {
    slots.push({ id: slots.length, rarity, kind: null });
    for (let i = 0; i < rarity.count; i++)
      slots.push({ id: slots.length, rarity, kind: slots.length * 5 + (i >> 3) });
  });
  return slots;
}

function paintSlot(
  context: CanvasRenderingContext2D,
  { id, rarity, kind }: Slot,
  w: number,
  h: number,
): void {
  if (kind === null) {
    fillRounded(context, { x: -16, y: 0, w: w + 32, h }, 0, COLORS.page);
    paintText(context, rarity.name, 4, h / 2, { size: 14, weight: 700, color: hsl(rarity.hue, 90, 72) });
    return;
  }
  const glow = context.createLinearGradient(0, 0, 0, h);
  glow.addColorStop(0, COLORS.card);
  glow.addColorStop(1, hsl(rarity.hue, 45, 26));
  fillRounded(context, { x: 0, y: 0, w, h }, 14, glow);
  context.strokeStyle = hsl(rarity.hue, 80, 65, 0.35);
  context.stroke();
  paintTreasure(context, kind, rarity.hue, { x: 0, y: h * 0.18, w, h: h * 0.52 });
  paintText(context, `×${Math.ceil(chance(id) * 60)}`, w - 8, h - 12, {
    size: 11,
    weight: 600,
    align: 'right',
  });
}

function offer(stage: CanvasStage, { rarity }: Slot, kind: number, sell: () => void): void {
  const name = `${rarity.name} ${treasureName(kind)}`;
  const picture = new CanvasElement({ w: 96, h: 96, marginTop: 28 }, (context, w, h) =>
    paintTreasure(context, kind, rarity.hue, { x: 0, y: 0, w, h }),
  );
  const confirm = (): void => {
    popup.close();
    sell();
    stage.toast(bubble(`Sold: ${name}`));
  };
  const content = panel(
    COLORS.raised,
    22,
    { w: 250, align: 'center', spacing: 14 },
    picture,
    new Label(name, { size: 18, weight: 700 }),
    button(`Sell for ${groupDigits(Math.ceil(40000 / rarity.count))} gold`, confirm, COLORS.accent, {
      w: 206,
      marginBottom: 22,
    }),
  );
  const popup = stage.popup(content, { closeOnOutside: true });
}

export const bag: Demo = {
  id: 'bag',
  title: 'Bag',
  summary: 'A grid with sticky headings and reordering',
  hint: 'Tap an item to sell it, and the rest close the gap. Hold one to drag it somewhere else.',
  code: `list.lanes = 4;
list.addComponent(GlideSticky);
list.addComponent(GlideReorder);
list.addComponent(GlideRowAnimator);
list.setItems(slots, show, {
  key: (slot) => slot.id,
  role: (slot) => slot.heading ? 'header' : null,
});`,

  build(stage) {
    const rows = new CanvasList<Slot>({
      style: { grow: 1 },
      settings: { lanes: 4, itemSize: 78, gap: 8, paddingCross: 16, paddingEnd: 20 },
      paintRow: paintSlot,
    });
    const { list } = rows;
    let slots: Slot[] = [];
    const show = (next: Slot[]): void =>
      rows.setItems((slots = next), {
        key: (slot) => slot.id,
        size: (slot) => (slot.kind === null ? 30 : 78),
        role: (slot) => (slot.kind === null ? 'header' : null),
      });
    list.use(new StickySections(list));
    list.use(new RowAnimator(list));
    list.use(new DragReorder(list));
    show(fillBag());
    rows.presses.tapped.on(({ item }) => {
      if (item.kind !== null)
        offer(stage, item, item.kind, () => show(slots.filter((slot) => slot !== item)));
    });
    page(stage, 'Bag', 'Tap to sell, hold to move', rows);
    const shuffle = (): void => {
      const places = slots.map(
        (slot) => RARITIES.indexOf(slot.rarity) + (slot.kind === null ? 0 : 0.1 + Math.random() / 2),
      );
      show(
        slots
          .map((_, i) => i)
          .sort((a, b) => places[a] - places[b])
          .map((i) => slots[i]),
      );
    };
    return { rows, actions: { Shuffle: shuffle, Refill: () => show(fillBag()) } };
  },
};

import { designSizeOf, parseLayout, solveLayout } from '../../../core/index';
import type { DisplayItem, LayoutFile, LayoutSize } from '../../../core/index';
import { pointOn } from '../../host/browser-screen';
import { browserScreen, CanvasHost } from '../../index';
import { byId, make } from '../dom';
import { FileEditor } from './file-editor';
import { LayoutStage } from './layout-stage';

const DEVICES: { name: string; size: LayoutSize | null }[] = [
  { name: 'Design size', size: null },
  { name: 'Small phone, 320 × 568', size: { width: 320, height: 568 } },
  { name: 'Tall phone, 390 × 844', size: { width: 390, height: 844 } },
  { name: 'Landscape, 844 × 390', size: { width: 844, height: 390 } },
  { name: 'Tablet, 768 × 1024', size: { width: 768, height: 1024 } },
];
/** A file may have 100,000 nodes, and a table of them all would freeze the page. */
const MAX_TABLE_ROWS = 500;

interface Shown {
  file: LayoutFile;
  stage: LayoutStage;
  host: CanvasHost;
}

/** The page that draws a layout file and explains it. A file with an error leaves the last good one on show. */
export class Inspector {
  private readonly canvas = byId<HTMLCanvasElement>('picture');
  private readonly screen = browserScreen(this.canvas);
  private readonly device = byId<HTMLSelectElement>('device');
  private readonly slider = byId<HTMLInputElement>('scroll');
  private shown: Shown | null = null;
  private isOpen = false;

  constructor(text: string) {
    this.device.append(...DEVICES.map(({ name }) => make('option', name)));
    this.device.onchange = (): void => this.show((this.shown as Shown).file);
    this.slider.oninput = (): void => {
      const rows = this.shown?.stage.rows;
      if (rows) rows.list.offset = this.slider.valueAsNumber;
    };
    this.canvas.addEventListener('pointerdown', (event) => this.explain(pointOn(this.canvas, event)));
    new ResizeObserver(() => this.fitCanvas()).observe(byId('device-room'));
    new FileEditor(text, (edited) => {
      const file = parseLayout(edited);
      this.show(file);
      return `${file.nodes.length} nodes, no errors. Edit the file, and the picture follows.`;
    }).reset();
  }

  open(): void {
    this.isOpen = true;
    this.shown?.host.start();
  }

  close(): void {
    this.isOpen = false;
    this.shown?.host.stop();
  }

  private show(file: LayoutFile): void {
    const size = DEVICES[this.device.selectedIndex].size ?? designSizeOf(file);
    const stage = new LayoutStage(file, solveLayout(file, size));
    const host = new CanvasHost(stage, this.screen);
    if (stage.rows) stage.rows.list.offset = this.shown?.stage.rows?.list.offset ?? 0;
    stage.resize(size.width, size.height);
    stage.layout();

    this.shown?.host.stop();
    this.shown = { file, stage, host };
    host.painted.on(() => this.showScroll(stage));
    if (this.isOpen) host.start();
    this.fitCanvas();
    byId('scroll-card').hidden = !stage.rows;
    byId('hit').textContent = 'Click or tap the layout\nto see which node takes the touch, and why.';
    byId('rects').replaceChildren(
      ...stage.nodes.slice(0, MAX_TABLE_ROWS).map((item) => this.tableRow(stage, item)),
    );
  }

  /** The canvas keeps the device's size in CSS pixels, and a transform shrinks it into the room there is. */
  private fitCanvas(): void {
    const { w, h } = (this.shown as Shown).stage.root;
    const { clientWidth, clientHeight } = byId('device-room');
    const zoom = Math.min(1, clientWidth / w, clientHeight / h);
    Object.assign(this.canvas.style, {
      width: `${w}px`,
      height: `${h}px`,
      left: `${Math.floor((clientWidth - w * zoom) / 2)}px`,
      transform: `scale(${zoom})`,
    });
  }

  private tableRow(stage: LayoutStage, item: DisplayItem): HTMLElement {
    const { element, rank, rect } = item;
    const cells = [element.id, rank.layer, rect.x, rect.y, rect.w, rect.h];
    const row = make('tr', ...cells.map((cell) => make('td', String(cell))));
    row.style.setProperty('--layer', stage.colorOf(item));
    row.onclick = (): void => this.select(element.id, null);
    return row;
  }

  private explain(point: { x: number; y: number }): void {
    const report = (this.shown as Shown).stage.solved.explainHit(Math.floor(point.x), Math.floor(point.y));
    byId('hit').textContent = report.text;
    this.select(report.taker?.id ?? null, point);
  }

  private select(id: string | null, point: { x: number; y: number } | null): void {
    this.shown?.stage.select(id, point);
    Array.from(byId('rects').children).forEach((row) =>
      row.classList.toggle('selected', row.firstChild?.textContent === id),
    );
  }

  private showScroll({ rows }: LayoutStage): void {
    if (!rows) return;
    const { offset, motion, overscanRange } = rows.list;
    const { first, last } = overscanRange;
    this.slider.max = String(motion.max);
    this.slider.valueAsNumber = offset;
    byId('range').textContent =
      `offset ${Math.round(offset)} of ${motion.max} · first ${first} · count ${last - first + 1}`;
  }
}

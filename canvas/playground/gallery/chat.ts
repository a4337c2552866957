import { LayoutElement } from '../../../core/index';
import { CanvasList, fillRounded, wrapText } from '../../index';
import { fillCircle, hsl } from './art';
import type { Demo } from './demo';
import { chance, playerName } from './made-up';
import { button, COLORS, page, paintText, rulerFor } from './widgets';

const LINES = [
  'Raid starts in ten minutes. Who is in?',
  'On my way!',
  'I can tank, but I need someone to keep the healer alive this time.',
  'Got two spare potions if anyone wants them',
  'The second phase is the hard one. When the floor turns blue, stand behind a pillar and wait for the roar to end.',
  'Got it',
  'Did anyone get the legendary shield yesterday? I have run that cave forty times.',
  'First try, sorry',
  'We moved up to third in the guild ranking!',
  'Nice work, everyone',
  'Same time tomorrow?',
];
const BODY = { size: 14 };
const LINE_HEIGHT = 20;
const PADDING = 12;
const NAME_HEIGHT = 18;
const AVATAR_ROOM = 42;
const HISTORY = 10000;

interface Message {
  /** Null for the player's own. */
  sender: number | null;
  text: string;
  /** As last measured. */
  lines: string[];
}

function messageAt(number: number): Message {
  const sender = number % 4 === 1 ? null : Math.floor(chance(number) * 6);
  return { sender, text: LINES[number % LINES.length], lines: [] };
}

function measureMessage(message: Message, width: number): number {
  message.lines = wrapText(rulerFor(BODY), message.text, width * 0.66);
  return message.lines.length * LINE_HEIGHT + 18 + (message.sender === null ? 0 : NAME_HEIGHT);
}

function paintMessage(
  context: CanvasRenderingContext2D,
  { sender, lines }: Message,
  width: number,
  height: number,
): void {
  const w = Math.max(...lines.map((line) => rulerFor(BODY).measureText(line).width)) + 2 * PADDING;
  const x = sender === null ? width - w : AVATAR_ROOM;
  const y = sender === null ? 0 : NAME_HEIGHT;
  fillRounded(context, { x, y, w, h: height - y }, 16, sender === null ? COLORS.accent : COLORS.card);
  lines.forEach((line, i) => paintText(context, line, x + PADDING, y + 9 + (i + 0.5) * LINE_HEIGHT, BODY));
  if (sender === null) return;
  const name = playerName(sender);
  fillCircle(context, 17, y + 18, 17, hsl(sender * 58 + 20, 60, 52));
  paintText(context, name[0], 17, y + 19, { size: 14, weight: 700, align: 'center' });
  paintText(context, name, x + 4, 7, { size: 11, weight: 600, color: hsl(sender * 58 + 20, 80, 76) });
}

export const chat: Demo = {
  id: 'chat',
  title: 'Chat',
  summary: 'Rows that measure themselves',
  hint: 'At the bottom, the list follows new messages. Scroll up, add more at either end, and nothing moves.',
  code: `list.measure = true;
list.stickToEnd = true;
list.setItems(messages, show);

messages.push(message);
list.insert(messages.length - 1);`,

  build(stage) {
    const messages = Array.from({ length: HISTORY }, (_, i) => messageAt(i));
    const rows = new CanvasList<Message>({
      style: { grow: 1 },
      settings: { itemSize: 70, gap: 10, paddingCross: 14, paddingStart: 8, paddingEnd: 8, stickToEnd: true },
      measureRow: measureMessage,
      paintRow: paintMessage,
    });
    const add = (index: number, added: Message[]): void => {
      messages.splice(index, 0, ...added);
      rows.list.insert(index, added.length);
    };
    const send = (text: string): void => {
      add(messages.length, [{ sender: null, text, lines: [] }]);
      rows.list.scrollToIndex(messages.length - 1, { align: 'end', animated: true });
    };
    const replies = new LayoutElement({
      type: 'stack',
      direction: 'horizontal',
      spacing: 8,
      margin: 14,
      marginTop: 8,
      marginBottom: 18,
    });
    ['Count me in', 'Thanks!', 'Well played'].forEach((text) =>
      replies.add(button(text, () => send(text), COLORS.raised, { grow: 1 })),
    );
    rows.setItems(messages);
    page(stage, 'Guild chat', '48 members online', rows, replies);
    return {
      rows,
      actions: {
        'Receive a message': () => add(messages.length, [messageAt(messages.length)]),
        'Load 100 older': () =>
          add(
            0,
            Array.from({ length: 100 }, (_, i) => messageAt(i)),
          ),
      },
    };
  },
};

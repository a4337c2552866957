import { byId } from '../dom';

const QUOTED = '("(?:[^"\\\\]|\\\\.)*")';
const NAMED_FIELD = new RegExp(`(?:node ${QUOTED}, )?field ${QUOTED}`);

/** Where in `text` the fault lies that `message` describes, or -1. */
export function locateFault(text: string, message: string): number {
  const position = /not valid JSON.* at position (\d+)/.exec(message);
  if (position) return Number(position[1]);
  const [, id, field] = NAMED_FIELD.exec(message) ?? [];
  if (!field) return -1;
  if (!id) return text.indexOf(field);
  const ids = /"id"\s*:\s*/g;
  for (let found = ids.exec(text); found; found = ids.exec(text)) {
    if (!text.startsWith(id, ids.lastIndex)) continue;
    const at = text.indexOf(field, text.lastIndexOf('{', found.index));
    return at >= 0 && at < text.indexOf('}', found.index) ? at : found.index;
  }
  return -1;
}

/** The layout file as text. `apply` gets every edit, and returns a summary or throws. */
export class FileEditor {
  private readonly area = byId<HTMLTextAreaElement>('file');
  private readonly status = byId<HTMLButtonElement>('file-status');
  private faultAt = -1;

  constructor(
    private readonly original: string,
    private readonly apply: (text: string) => string,
  ) {
    this.area.oninput = (): void => this.check();
    this.status.onclick = (): void => this.goToFault();
    byId('reset').onclick = (): void => this.reset();
  }

  reset(): void {
    this.area.value = this.original;
    this.check();
  }

  private check(): void {
    const text = this.area.value;
    try {
      this.report(this.apply(text), false, -1);
    } catch (error) {
      const message = (error as Error).message.replace(/^Glide UI: /, '');
      const at = locateFault(text, message);
      const line = text.slice(0, at).split('\n').length;
      this.report(
        at < 0 || message.includes(`on line ${line}`) ? message : `Line ${line}: ${message}`,
        true,
        at,
      );
    }
  }

  private report(message: string, invalid: boolean, faultAt: number): void {
    this.faultAt = faultAt;
    this.area.setAttribute('aria-invalid', String(invalid));
    this.status.textContent = message;
    this.status.disabled = faultAt < 0;
    this.status.title = faultAt < 0 ? '' : 'Go to the error';
  }

  private goToFault(): void {
    const { area, faultAt } = this;
    area.setSelectionRange(faultAt, faultAt + area.value.slice(faultAt).search(/[,}\n]|$/));
    area.focus();
  }
}

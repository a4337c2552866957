import { DROP_INS } from './drop-ins';
import { EXTENSION, translate } from './texts';

type MenuItem = Editor.Menu.ContextMenuItem;

function menuOf(messages: string[], clicked?: { uuid?: string }): MenuItem[] {
  const send = (message: string): void => {
    const selection = Editor.Selection.getSelected('node');
    // A right click on a node outside the selection means that node alone.
    const nodes = clicked?.uuid && !selection.includes(clicked.uuid) ? [clicked.uuid] : selection;
    Editor.Message.send(EXTENSION, message, nodes);
  };
  const submenu = messages.map((message) => ({
    label: translate(`menu.${message}`),
    click: () => send(message),
  }));
  return [{ label: translate('title'), submenu }];
}

export function createMenu(clicked?: { uuid?: string }): MenuItem[] {
  return menuOf(Object.keys(DROP_INS), clicked);
}

export function nodeMenu(clicked?: { uuid?: string }): MenuItem[] {
  return menuOf(['convert-scroll-view', 'import-layout', 'export-layout'], clicked);
}

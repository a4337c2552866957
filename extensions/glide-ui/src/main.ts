import { shell } from 'electron';
import { join } from 'path';
import { convertScrollViews, createDropIn, exportLayout, importLayout } from './commands';
import { DROP_INS } from './drop-ins';
import { translate } from './texts';

type Command = (selection: string[]) => Promise<unknown>;

/** A command works on the nodes that its message names, or else on the selection. A failure gets a dialog. */
function asMethod(command: Command): (nodes?: unknown) => Promise<void> {
  return async (nodes) => {
    try {
      await command(Array.isArray(nodes) ? nodes : Editor.Selection.getSelected('node'));
    } catch (problem) {
      await Editor.Dialog.warn((problem as Error).message, { title: translate('title') });
    }
  };
}

/** By the messages that package.json routes to them. */
export const methods: Record<string, ReturnType<typeof asMethod>> = {
  'convert-scroll-view': asMethod(convertScrollViews),
  'import-layout': asMethod(importLayout),
  'export-layout': asMethod(exportLayout),
  'open-manual': asMethod(() => shell.openPath(join(__dirname, 'docs'))),
};
for (const [message, prefab] of Object.entries(DROP_INS)) {
  methods[message] = asMethod((selection) => createDropIn(prefab, selection));
}

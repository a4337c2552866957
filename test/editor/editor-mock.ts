import type { Declared, SceneMessages } from '../../extensions/glide-ui/src/scene-messages';

interface Messages {
  scene: SceneMessages;
  'asset-db': Declared<EditorMessageMaps['asset-db']>;
}

type Reply<Message> = Message extends { params: infer Params extends unknown[]; result: infer Result }
  ? (...params: Params) => Result | Promise<Result>
  : never;

/** A name or a reply that the official declarations do not have fails `npm run typecheck`. */
type Replies = {
  [Target in keyof Messages]: { [Name in keyof Messages[Target]]?: Reply<Messages[Target][Name]> };
};

type SceneScript = Record<string, (...args: any[]) => unknown>;

const overIpc = (value: unknown) => value && JSON.parse(JSON.stringify(value));

export function lookUp(texts: object, key: string): string {
  return key.split('.').reduce((within: any, name) => within?.[name], { 'glide-ui': texts }) ?? '';
}

/** The global `Editor`, as far as the extension uses it. It records messages, and refuses any that it does not know. */
export class EditorMock {
  /** Each is the message's name, and then its parameters. */
  readonly sent: [string, ...any[]][] = [];
  readonly warnings: string[] = [];
  selection: string[] = [];
  /** What the next file dialog answers. Empty is Cancel. */
  chosenFile = '';
  sceneScript: SceneScript = {};
  kit: unknown = null;

  readonly replies: Replies = {
    scene: {
      'begin-recording': () => 'undo-1',
      'end-recording': () => true,
      'cancel-recording': () => true,
      'create-node': () => 'created',
      'execute-scene-script': ({ method, args }) => this.sceneScript[method](...args),
    },
    'asset-db': {
      'query-uuid': (url) => `uuid of ${url}`,
      'query-url': () => null,
      'refresh-asset': () => {},
    },
  };

  constructor(private readonly texts: object) {}

  /** The messages' names, with a scene script's method in place of 'execute-scene-script'. */
  get steps(): string[] {
    return this.sent.map(([name, first]) => (name === 'execute-scene-script' ? first.method : name));
  }

  get api(): { [Area in keyof typeof Editor]?: Partial<(typeof Editor)[Area]> } {
    return {
      App: { path: '/creator' },
      Project: { path: '/game' },
      Module: { importProjectModule: async (url) => (url === 'db://glide-ui/index.ts' ? this.kit : null) },
      I18n: {
        t: (key, values) => lookUp(this.texts, key).replace(/{(\w+)}/g, (_, name) => String(values?.[name])),
      },
      Selection: { getSelected: () => this.selection, update: (_, uuids) => void (this.selection = uuids) },
      Dialog: {
        select: async () => ({
          canceled: !this.chosenFile,
          filePaths: this.chosenFile ? [this.chosenFile] : [],
        }),
        save: async () => ({ canceled: !this.chosenFile, filePath: this.chosenFile }),
        warn: async (message) => ({ response: this.warnings.push(message), checkboxChecked: false }),
      },
      Message: {
        send: (_, name, ...params) => void this.sent.push([String(name), ...params]),
        request: async (target, name, ...params) => {
          const reply = (this.replies as any)[target]?.[name];
          if (!reply) throw new Error(`The editor has no message ${target} ${String(name)}.`);
          this.sent.push([String(name), ...params]);
          return overIpc(await reply(...overIpc(params)));
        },
      },
    };
  }
}

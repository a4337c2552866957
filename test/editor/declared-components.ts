import { build } from 'esbuild';
import { findScripts } from '../../tools/scenes/asset-ids';
import { creatorBuild } from '../../tools/creator-compile';
import { isWithin, MOUNT, ROOT } from '../../tools/paths';

export interface DeclaredProperty {
  name: string;
  options: Record<string, any>;
  /** A field is saved in scenes; an accessor is not. */
  isField: boolean;
}

export interface DeclaredComponent {
  name: string;
  file: string;
  type: any;
  menu?: string;
  help?: string;
  /** Its own, without those that it inherits. */
  properties: DeclaredProperty[];
}

/** A module 'cc' whose decorators take notes. Anything else in it can be called, constructed and extended. */
function recordingEngine(notesOn: (type: unknown) => DeclaredComponent): object {
  const noteProperty =
    (options: object) => (prototype: object, name: string, descriptor: PropertyDescriptor) =>
      void notesOn(prototype.constructor).properties.push({ name, options, isField: !descriptor.get });
  const note = (key: string) => (value: unknown) => (type: unknown) => void (notesOn(type)[key] = value);
  const ignore = () => () => {};
  const _decorator = {
    ccclass: note('name'),
    menu: note('menu'),
    help: note('help'),
    property: (...args: [any, string, any]) =>
      args.length > 1 ? noteProperty({})(...args) : noteProperty(args[0]),
    executeInEditMode: () => {},
    disallowMultiple: () => {},
    requireComponent: ignore,
    executionOrder: ignore,
  };
  const statics = { Node: { EventType: {} }, Director: {}, CCObject: { Flags: {} } };
  const made = { _decorator, CCInteger: 'Integer' };
  return new Proxy(made, {
    get: (target, name: string) =>
      (target[name] ??= Object.assign(function () {}, { engineName: name }, statics[name])),
  });
}

/** What the kit's decorators tell the editor. A web build discards most of it, so it is read here. */
export async function loadComponents(): Promise<{
  components: DeclaredComponent[];
  kit: Record<string, any>;
}> {
  const files = new Map(Array.from(findScripts()).filter(([, file]) => isWithin(MOUNT, file)));
  const imports = Array.from(files.values(), (file) => `import ${JSON.stringify(file)};`);
  const { outputFiles } = await build({
    stdin: { contents: `${imports.join('')} export * from 'db://glide-ui/index';`, resolveDir: ROOT },
    bundle: true,
    write: false,
    format: 'cjs',
    external: ['cc', 'cc/env'],
    plugins: [creatorBuild()],
  });
  const notes = new Map<unknown, DeclaredComponent>();
  const engine = recordingEngine((type) => {
    if (!notes.has(type)) notes.set(type, { name: '', file: '', type, properties: [] });
    return notes.get(type)!;
  });
  const module = { exports: {} };
  new Function('module', 'require', outputFiles[0].text)(module, (id: string) => (id === 'cc' ? engine : {}));
  const components = Array.from(notes.values(), (each) => ({ ...each, file: files.get(each.name)! }));
  return { components: components.sort((a, b) => a.name.localeCompare(b.name)), kit: module.exports };
}

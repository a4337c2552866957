import type { ISceneUndoOptions } from '@cocos/creator-types/editor/packages/scene/@types/public';
import type { Outcome, SceneMethods } from './scene/methods';
import { EXTENSION, refusal } from './texts';

/** The official maps accept any name, so a misspelt message would pass. This keeps only the declared ones. */
export type Declared<Messages> = {
  [Name in keyof Messages as string extends Name ? never : Name]: Messages[Name];
};

/** The engine's own inspectors send these. The declarations have them only as methods of the scene's facade. */
interface UndoMessages {
  'begin-recording': { params: [string[], ISceneUndoOptions]; result: string };
  'end-recording': { params: [string]; result: boolean };
  'cancel-recording': { params: [string]; result: boolean };
}

export type SceneMessages = Declared<EditorMessageMaps['scene']> & UndoMessages;

export function askScene<Name extends keyof SceneMessages>(
  name: Name,
  ...params: SceneMessages[Name]['params']
): Promise<SceneMessages[Name]['result']> {
  return Editor.Message.request('scene', name as string, ...params);
}

/** Runs one of scene/methods.ts in the scene's process, and throws what it threw. */
export async function runInScene<Name extends keyof SceneMethods>(
  method: Name,
  ...args: Parameters<SceneMethods[Name]>
): Promise<Awaited<ReturnType<SceneMethods[Name]>>> {
  type Value = Awaited<ReturnType<SceneMethods[Name]>>;
  const outcome: Outcome<Value> | undefined = await askScene('execute-scene-script', {
    name: EXTENSION,
    method,
    args,
  });
  if (!outcome) throw refusal('noScene');
  if ('problem' in outcome) throw new Error(outcome.problem);
  return outcome.value;
}

/** Makes whatever `edit` does to these nodes, and to their lists of children, one step of the undo history. */
export async function undoably<Result>(nodes: string[], edit: () => Promise<Result>): Promise<Result> {
  // Without `auto: false`, the recording would end with the next frame.
  const recording = await askScene('begin-recording', nodes, { auto: false });
  try {
    const result = await edit();
    await askScene('end-recording', recording);
    return result;
  } catch (problem) {
    await askScene('cancel-recording', recording);
    throw problem;
  }
}

const classes = new Map<string, any>();
const ignore = () => () => {};

/** Does nothing, both as `@name` and as `@name(true)`. */
const optionalCall = (arg?: unknown) => (typeof arg === 'function' ? undefined : ignore());

function recordField(prototype: any, key: string, descriptor: any, options?: any): void {
  if (descriptor.get || descriptor.set || options?.serializable === false) return;
  prototype.constructor.savedFields = (prototype.constructor.savedFields ?? []).concat(key);
}

export function property(...args: any[]): any {
  if (args.length > 1) return recordField(args[0], args[1], args[2]);
  return (prototype: any, key: string, descriptor: any) => recordField(prototype, key, descriptor, args[0]);
}

export const ccclass = (name: string) => (type: any) => {
  if (classes.has(name)) console.error(`A Class already exists with the same __classname__ : "${name}".`);
  classes.set(name, type);
  type.className = name;
};

export const executionOrder = (order: number) => (type: any) => void (type.executionOrder = order);
export const requireComponent = (required: unknown) => (type: any) =>
  void (type.required = [required].flat());

export const _decorator = {
  ccclass,
  property,
  type: property,
  executionOrder,
  requireComponent,
  disallowMultiple: optionalCall,
  executeInEditMode: optionalCall,
  menu: ignore,
  help: ignore,
};

export const js = {
  getClassByName: (name: string) => classes.get(name),
  getClassName: (value: any): string =>
    (typeof value === 'function' ? value : value.constructor).className ?? '',
};

export const Enum = <T>(values: T) => values;
export const ccenum = () => {};
export const CCInteger = 'Integer';
export const CCFloat = 'Float';
export const CCString = 'String';
export const CCBoolean = 'Boolean';

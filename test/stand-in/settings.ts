/** Gives a class serialised settings that call `changed` when they get a new value. */
export function defineSettings(type: any, defaults: object, changed: (component: any) => void): void {
  for (const name of Object.keys(defaults)) {
    const field = `_${name}`;
    type.prototype[field] = defaults[name];
    type.savedFields = type.savedFields.concat(field);
    Object.defineProperty(type.prototype, name, {
      get() {
        return this[field];
      },
      set(value) {
        if (this[field] === value) return;
        this[field] = value;
        changed(this);
      },
    });
  }
}

const doomed: CCObject[] = [];

export class CCObject {
  static readonly Flags = {
    DontSave: 1 << 3,
    EditorOnly: 1 << 4,
    LockedInEditor: 1 << 9,
    HideInHierarchy: 1 << 10,
  };
  hideFlags = 0;
  isValid = true;
  isDoomed = false;

  /** Takes effect late in the frame. */
  destroy(): boolean {
    if (this.isDoomed) return false;
    this.isDoomed = true;
    doomed.push(this);
    return true;
  }

  destroyNow(): void {
    if (!this.isValid) return;
    this.isDoomed = true;
    this.beforeDestroy();
    // The engine clears a destroyed object's references, which is what breaks careless calls after destroy.
    for (const key of Object.keys(this)) {
      if (typeof this[key] === 'object' || typeof this[key] === 'function') this[key] = null;
    }
    this.isValid = false;
  }

  protected beforeDestroy(): void {}
}

export function destroyDoomed(): void {
  for (const object of doomed.splice(0)) object.destroyNow();
}

export function isValid(value: unknown, strict = false): boolean {
  if (value instanceof CCObject) return value.isValid && !(strict && value.isDoomed);
  return value !== null && value !== undefined;
}

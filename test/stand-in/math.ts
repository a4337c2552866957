export class Vec2 {
  static readonly ZERO = new Vec2();
  constructor(
    public x = 0,
    public y = 0,
  ) {}

  set(x: number | Vec2 = 0, y = 0): this {
    return Object.assign(this, typeof x === 'number' ? { x, y } : { x: x.x, y: x.y });
  }

  clone(): Vec2 {
    return new Vec2(this.x, this.y);
  }
}

export class Vec3 {
  static readonly ZERO = new Vec3();
  static readonly ONE = new Vec3(1, 1, 1);
  constructor(
    public x = 0,
    public y = 0,
    public z = 0,
  ) {}

  static strictEquals(a: Vec3, b: Vec3): boolean {
    return a.x === b.x && a.y === b.y && a.z === b.z;
  }

  static transformMat4(out: Vec3, { x, y, z }: Vec3, m: Mat4): Vec3 {
    return out.set(m.m00 * x + m.m04 * y + m.m12, m.m01 * x + m.m05 * y + m.m13, z);
  }

  set(x: number | Vec3 = 0, y = 0, z = 0): this {
    return Object.assign(this, typeof x === 'number' ? { x, y, z } : { x: x.x, y: x.y, z: x.z });
  }

  transformMat4(matrix: Mat4): Vec3 {
    return Vec3.transformMat4(this, this, matrix);
  }

  equals({ x, y, z }: Vec3): boolean {
    return Math.hypot(x - this.x, y - this.y, z - this.z) < 1e-6;
  }
  clone(): Vec3 {
    return new Vec3().set(this);
  }
}

export class Size {
  static readonly ZERO = new Size();

  constructor(
    public width = 0,
    public height = 0,
  ) {}

  clone(): Size {
    return new Size(this.width, this.height);
  }
}

export class Rect {
  constructor(
    public x = 0,
    public y = 0,
    public width = 0,
    public height = 0,
  ) {}
}

export class Color {
  static readonly WHITE = new Color(255, 255, 255);
  static readonly BLACK = new Color();
  static readonly RED = new Color(255);
  constructor(
    public r = 0,
    public g = 0,
    public b = 0,
    public a = 255,
  ) {}

  set(r: number | Color, g = 0, b = 0, a = 255): this {
    return Object.assign(this, typeof r === 'number' ? { r, g, b, a } : r);
  }

  fromHEX(hex: string): this {
    const [r, g, b, a = 255] = hex.match(/\w\w/g)!.map((pair) => parseInt(pair, 16));
    return this.set(r, g, b, a);
  }

  equals({ r, g, b, a }: Color): boolean {
    return this.r === r && this.g === g && this.b === b && this.a === a;
  }

  clone(): Color {
    return new Color().set(this);
  }
}

/** Only the entries that a 2D transform uses. */
export class Mat4 {
  m00 = 1;
  m01 = 0;
  m04 = 0;
  m05 = 1;
  m12 = 0;
  m13 = 0;

  static multiply(out: Mat4, a: Mat4, b: Mat4): Mat4 {
    return Object.assign(out, {
      m00: a.m00 * b.m00 + a.m04 * b.m01,
      m01: a.m01 * b.m00 + a.m05 * b.m01,
      m04: a.m00 * b.m04 + a.m04 * b.m05,
      m05: a.m01 * b.m04 + a.m05 * b.m05,
      m12: a.m00 * b.m12 + a.m04 * b.m13 + a.m12,
      m13: a.m01 * b.m12 + a.m05 * b.m13 + a.m13,
    });
  }

  /** A matrix without an inverse gives zeros. */
  static invert(out: Mat4, m: Mat4): Mat4 {
    const determinant = m.m00 * m.m05 - m.m01 * m.m04;
    const k = determinant === 0 ? 0 : 1 / determinant;
    return Object.assign(out, {
      m00: m.m05 * k,
      m01: -m.m01 * k,
      m04: -m.m04 * k,
      m05: m.m00 * k,
      m12: (m.m04 * m.m13 - m.m05 * m.m12) * k,
      m13: (m.m01 * m.m12 - m.m00 * m.m13) * k,
    });
  }
}

export const v2 = (x?: number, y?: number) => new Vec2(x, y);
export const v3 = (x?: number, y?: number, z?: number) => new Vec3(x, y, z);

import { Vec2 } from './math';
import type { Node } from './node';

export class Event {
  static readonly CAPTURING_PHASE = 1;
  static readonly AT_TARGET = 2;
  static readonly BUBBLING_PHASE = 3;
  target: Node | null = null;
  currentTarget: Node | null = null;
  eventPhase = 0;
  propagationStopped = false;
  propagationImmediateStopped = false;
  preventSwallow = false;
  constructor(
    public type: string,
    public bubbles = false,
  ) {}
}

export class Touch {
  private readonly point: Vec2;
  private readonly previous: Vec2;
  private readonly start: Vec2;

  constructor(
    x: number,
    y: number,
    private readonly id = 0,
  ) {
    this.point = new Vec2(x, y);
    this.previous = new Vec2(x, y);
    this.start = new Vec2(x, y);
  }

  moveTo(x: number, y: number): void {
    this.previous.set(this.point);
    this.point.set(x, y);
  }

  setTouchInfo(_id: number, x: number, y: number): void {
    this.moveTo(x, y);
  }

  getID() {
    return this.id;
  }
  getLocation(out = new Vec2()) {
    return out.set(this.point);
  }
  getUILocation(out = new Vec2()) {
    return out.set(this.point);
  }
  getUIPreviousLocation(out = new Vec2()) {
    return out.set(this.previous);
  }
  getUIStartLocation(out = new Vec2()) {
    return out.set(this.start);
  }
  getUIDelta(out = new Vec2()) {
    return out.set(this.point.x - this.previous.x, this.point.y - this.previous.y);
  }
}

export class EventTouch extends Event {
  touch: Touch | null = null;
  simulate = false;
  /** What the finger did. `type` turns from end to cancel when it lifts outside the node. */
  private readonly code: string;

  constructor(
    private readonly touches: Touch[],
    bubbles: boolean,
    type: string,
    private readonly all: Touch[] = [],
  ) {
    super(type, bubbles);
    this.code = type;
  }

  getEventCode() {
    return this.code;
  }
  getTouches() {
    return this.touches;
  }
  getAllTouches() {
    return this.all;
  }
  getID() {
    return this.touch?.getID() ?? null;
  }
  getLocation(out?: Vec2) {
    return this.touch!.getLocation(out);
  }
  getUILocation(out?: Vec2) {
    return this.touch!.getUILocation(out);
  }
  getUIStartLocation(out?: Vec2) {
    return this.touch!.getUIStartLocation(out);
  }
  getUIDelta(out?: Vec2) {
    return this.touch!.getUIDelta(out);
  }
}

export class EventMouse extends Event {
  private readonly point = new Vec2();
  private readonly scroll = new Vec2();

  setLocation(x: number, y: number) {
    this.point.set(x, y);
  }
  setScrollData(x: number, y: number) {
    this.scroll.set(x, y);
  }
  getLocation(out = new Vec2()) {
    return out.set(this.point);
  }
  getUILocation(out = new Vec2()) {
    return out.set(this.point);
  }
  getScrollX() {
    return this.scroll.x;
  }
  getScrollY() {
    return this.scroll.y;
  }
}

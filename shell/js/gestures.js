// Tells taps from drags and pinches, and hands them out a frame at a time. Knows nothing of the DOM.

/** @import { Input, Point } from "./adjutant_web.js" */

/** A press that strays further than this, in CSS pixels, is a drag. */
const TAP_SLOP = 10;

/** A press this soon after a tap, and this near it, is the finger bouncing. */
export const BOUNCE_MS = 120;
/** Up to this long after, it is the second half of a double tap, and was aimed at what the first has replaced. */
export const DOUBLE_TAP_MS = 400;
const BOUNCE_RADIUS = 32;
/** A drag's speed is that of its last so many milliseconds. */
const SPEED_WINDOW_MS = 90;
/** In CSS pixels a millisecond. A slower drag stops where it is left. */
const LEAST_FLING = 0.3;
const LEAST_COASTING = 0.04;
const FASTEST_FLING = 5;
/** A coasting drag keeps 1/e of its speed after this long. */
const SLOWING_MS = 280;

/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @type {(points: Point[]) => Point} */
const centre = (points) => ({
  x: points.reduce((sum, point) => sum + point.x, 0) / points.length,
  y: points.reduce((sum, point) => sum + point.y, 0) / points.length,
});

/** @type {Readonly<Input>} */
const NO_INPUT = {
  tapped: false,
  pressed: false,
  dragging: false,
  x: 0,
  y: 0,
  dragX: 0,
  dragY: 0,
  stroke: 0,
  coasting: false,
  wheel: 0,
  zoom: 1,
  zoomX: 0,
  zoomY: 0,
  key: "",
  activated: "",
};

export class Gestures {
  /** @type {Map<number, Point>} */
  #fingers = new Map();
  /** Where the first finger came down. */
  #origin = { x: 0, y: 0 };
  /** @type {"none" | "press" | "bounce" | "drag"} */
  #kind = "none";
  /** Counts the gestures, so that one stroke of a finger can be told from the next. */
  #begun = 0;
  #hadTwoFingers = false;
  #lastTap = { x: 0, y: 0, time: -Infinity, guardMs: 0 };
  /** @type {Input[]} One for each coming frame. */
  #queue = [];
  /** @type {(Point & { ms: number })[]} Where a lone finger has lately dragged. */
  #trail = [];
  /** @type {{ speed: Point, ms: number } | null} */
  #coast = null;

  /** Whether take() has something that has not been seen yet. */
  get pending() {
    return this.#queue.length > 0 || this.#coast !== null;
  }

  get touching() {
    return this.#fingers.size > 0;
  }

  /**
   * @param {number} finger
   * @param {Point} at
   * @param {number} time In milliseconds.
   */
  down(finger, at, time) {
    this.#hadTwoFingers = this.touching;
    this.#trail = [];
    // A finger that stops something moving is not aimed at what is under it.
    const stops = this.#coast !== null && Math.hypot(this.#coast.speed.x, this.#coast.speed.y) > LEAST_FLING;
    this.#coast = null;
    if (this.touching) {
      this.#kind = "drag";
    } else {
      const bounced = time - this.#lastTap.time < this.#lastTap.guardMs && distance(at, this.#lastTap) < BOUNCE_RADIUS;
      this.#kind = bounced || stops ? "bounce" : "press";
      this.#origin = at;
      this.#begun += 1;
    }
    this.#fingers.set(finger, at);
  }

  /**
   * @param {number} finger
   * @param {Point} to
   * @param {number} [ms] By the clock that frames go by.
   */
  move(finger, to, ms = 0) {
    if (!this.#fingers.has(finger)) return;
    if (this.#kind !== "drag" && distance(to, this.#origin) <= TAP_SLOP) return;
    this.#kind = "drag";

    const before = [...this.#fingers.values()];
    const after = [...this.#fingers.set(finger, to).values()];
    const [from, middle] = [centre(before), centre(after)];
    const motion = this.#motionFrom(this.#origin);
    motion.dragX += middle.x - from.x;
    motion.dragY += middle.y - from.y;
    motion.zoomX = middle.x;
    motion.zoomY = middle.y;
    motion.stroke = this.#hadTwoFingers ? 0 : this.#begun;
    if (!this.#hadTwoFingers)
      this.#trail = [...this.#trail.filter((old) => old.ms > ms - SPEED_WINDOW_MS), { ...to, ms }];
    if (after.length < 2) return;
    // Two fingers almost on one spot would give a wild ratio.
    const spread = (/** @type {Point[]} */ [a, b]) => Math.max(distance(a, b), TAP_SLOP);
    motion.zoom *= spread(after) / spread(before);
  }

  /**
   * @param {number} finger
   * @param {number} time
   * @returns {Point | null} The place of the tap that this completes, if it does.
   */
  up(finger, time) {
    if (!this.#fingers.delete(finger) || this.touching) return null;
    const tapped = this.#kind === "press";
    this.#kind = "none";
    if (!tapped) return null;
    this.#lastTap = { ...this.#origin, time, guardMs: DOUBLE_TAP_MS };
    return this.#origin;
  }

  /**
   * Lets the drag that has just ended run on, if it was still moving.
   * @param {number} ms
   */
  fling(ms) {
    const trail = this.#trail.splice(0).filter((point) => point.ms > ms - SPEED_WINDOW_MS);
    if (this.touching || trail.length < 2) return;
    const [first, last] = [trail[0], trail[trail.length - 1]];
    const taken = Math.max(ms - first.ms, distance(first, last) / FASTEST_FLING);
    if (distance(first, last) <= LEAST_FLING * taken) return;
    this.#coast = { speed: { x: (last.x - first.x) / taken, y: (last.y - first.y) / taken }, ms };
  }

  /**
   * Says that a tap has left the same controls in place, as one on "+" does, so that another may follow quickly.
   * @param {number} time When it ended.
   */
  allowRepeatOf(time) {
    if (this.#lastTap.time === time) this.#lastTap.guardMs = BOUNCE_MS;
  }

  /** Forgets every finger, as when the system takes over the touch. */
  cancel() {
    this.#fingers.clear();
    this.#kind = "none";
  }

  /**
   * @param {Point} at
   * @param {number} pixels
   * @param {number} zoom
   */
  wheel(at, pixels, zoom) {
    const motion = this.#motionFrom(at);
    motion.wheel += pixels;
    motion.zoom *= zoom;
    motion.zoomX = at.x;
    motion.zoomY = at.y;
  }

  /** @param {Partial<Input>} action A tap, key or activation, which gets a frame to itself. */
  enqueue(action) {
    if (!action.dragging) this.#coast = null;
    this.#queue.push({ ...NO_INPUT, ...action });
  }

  /**
   * @param {number} [ms]
   * @returns {Input} The input of the next frame.
   */
  take(ms = 0) {
    if (this.#coast && this.#queue.length === 0) return this.#coastUntil(this.#coast, ms);
    const held = { pressed: this.#kind === "press", dragging: this.#kind === "drag" };
    return this.#queue.shift() ?? { ...NO_INPUT, ...(this.touching && this.#origin), ...held };
  }

  /**
   * @param {{ speed: Point, ms: number }} coast
   * @param {number} ms
   * @returns {Input}
   */
  #coastUntil({ speed, ms: since }, ms) {
    const left = Math.exp(-Math.max(ms - since, 0) / SLOWING_MS);
    const slower = { x: speed.x * left, y: speed.y * left };
    this.#coast = Math.hypot(slower.x, slower.y) > LEAST_COASTING ? { speed: slower, ms } : null;
    const [dragX, dragY] = [(speed.x - slower.x) * SLOWING_MS, (speed.y - slower.y) * SLOWING_MS];
    return { ...NO_INPUT, ...this.#origin, dragging: true, coasting: true, stroke: this.#begun, dragX, dragY };
  }

  /**
   * The queued input in which the movement of a drag that began at `origin` adds up.
   * @param {Point} origin
   */
  #motionFrom(origin) {
    const last = this.#queue[this.#queue.length - 1];
    if (!last?.dragging || distance(last, origin) > TAP_SLOP) this.enqueue({ dragging: true, ...origin });
    return this.#queue[this.#queue.length - 1];
  }
}

// Which part of the board is on the screen.

/** @typedef {import("./types.js").Point} Point */
/** @typedef {import("./types.js").Box} Box */
/** @typedef {{x: number, y: number, scale: number}} Pose The board's point at the screen's top left. */

/** Below this scale, names are too small to read. */
export const FAR = 0.4;
const CLOSEST = 6;
const CLOSEST_FIT = 1.3;
const MARGIN = 28;
/** How far the board may be pulled from an edge, so that no corner is stuck under a button. */
const SLACK = 52;
/** The corner at the foot on the right, where the zoom buttons lie. */
const BUTTONS = [156, 56];

export class Camera {
  /** @type {Pose} */
  pose = { x: 0, y: 0, scale: 1 };
  /** @type {Point} In CSS pixels. */
  screen = [1, 1];
  /** @type {Point} */
  world = [1, 1];
  wraps = false;
  /** How many pixels at the foot of the screen are hidden by something else. */
  covered = 0;

  /** @returns {Point} */
  get room() {
    const [width, height] = this.screen;
    return [width, Math.max(height / 4, height - this.covered)];
  }

  /** The scale at which the whole board shows. */
  get farthest() {
    return Math.min(this.room[0] / this.world[0], this.room[1] / this.world[1]);
  }

  /** @returns {Pose} */
  get whole() {
    return this.centred([this.#nearest(this.world[0] / 2), this.world[1] / 2], this.farthest);
  }

  /**
   * The nearest pose that stays on the board.
   * @param {Pose} pose
   * @returns {Pose}
   */
  held({ x, y, scale }) {
    /** @type {(start: number, axis: number) => number} */
    const kept = (start, axis) => {
      const spare = this.world[axis] - this.room[axis] / scale;
      const slack = SLACK / scale;
      return spare < -2 * slack ? spare / 2 : Math.min(Math.max(start, -slack), spare + slack);
    };
    return { x: this.wraps ? x : kept(x, 0), y: kept(y, 1), scale };
  }

  /**
   * @param {Point} middle
   * @param {number} scale
   */
  centred([x, y], scale) {
    return this.held({ x: x - this.room[0] / scale / 2, y: y - this.room[1] / scale / 2, scale });
  }

  /**
   * Zoomed about a point of the screen, then dragged.
   * @param {number} factor
   * @param {Point} about
   * @param {Point} [drag]
   */
  moved(factor, about, drag = [0, 0]) {
    const scale = Math.max(this.farthest, Math.min(CLOSEST, this.pose.scale * factor));
    const [x, y] = this.toBoard(about);
    return this.held({ x: x - (about[0] + drag[0]) / scale, y: y - (about[1] + drag[1]) / scale, scale });
  }

  /**
   * The pose that shows all of these boxes, by the shortest way round the world.
   * @param {Box[]} boxes
   * @param {number} [closest]
   */
  framing(boxes, closest = CLOSEST_FIT) {
    const [left, top, right, bottom] = boxes
      .map(([start]) => this.#span(boxes, start))
      .reduce((best, each) => (each[2] - each[0] < best[2] - best[0] ? each : best));
    const foot = BUTTONS[1] - MARGIN;
    const across = this.room[0] - 2 * MARGIN;
    const down = this.room[1] - 2 * MARGIN - foot;
    const scale = Math.max(this.farthest, Math.min(closest, across / (right - left), down / (bottom - top)));
    return this.centred([this.#nearest((left + right) / 2), (top + bottom + foot / scale) / 2], scale);
  }

  /**
   * The box round them all, if those west of `start` are reached by going east.
   * @param {Box[]} boxes
   * @param {number} start
   * @returns {Box}
   */
  #span(boxes, start) {
    const turn = (/** @type {Box} */ box) => (this.wraps && box[0] < start ? this.world[0] : 0);
    return [
      Math.min(...boxes.map((box) => box[0] + turn(box))),
      Math.min(...boxes.map((box) => box[1])),
      Math.max(...boxes.map((box) => box[2] + turn(box))),
      Math.max(...boxes.map((box) => box[3])),
    ];
  }

  /**
   * The copy of an x that is nearest the middle of the screen.
   * @param {number} x
   */
  #nearest(x) {
    const middle = this.pose.x + this.screen[0] / this.pose.scale / 2;
    return this.wraps ? x + this.world[0] * Math.round((middle - x) / this.world[0]) : x;
  }

  /**
   * @param {Point} point
   * @returns {Point}
   */
  toBoard([x, y]) {
    return [this.pose.x + x / this.pose.scale, this.pose.y + y / this.pose.scale];
  }

  /**
   * @param {Point} point
   * @returns {Point}
   */
  toScreen([x, y]) {
    return [(this.#nearest(x) - this.pose.x) * this.pose.scale, (y - this.pose.y) * this.pose.scale];
  }

  /** @param {Point} point */
  shows(point) {
    const spot = this.toScreen(point);
    if (spot.every((at, axis) => at > this.room[axis] - BUTTONS[axis])) return false;
    return spot.every((at, axis) => at >= MARGIN / 2 && at <= this.room[axis] - MARGIN / 2);
  }

  /** The left edge of each copy of the board that is on the screen. */
  turns() {
    if (!this.wraps) return [0];
    const [first, last] = [0, this.screen[0]].map((x) => Math.floor(this.toBoard([x, 0])[0] / this.world[0]));
    return Array.from({ length: last - first + 1 }, (_, count) => (first + count) * this.world[0]);
  }
}

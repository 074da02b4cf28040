// Moves the camera: at once under a finger, in a glide otherwise, and to suit the room that the board has.

/** @typedef {import("./camera.js").Camera} Camera */
/** @typedef {import("./camera.js").Pose} Pose */

const GLIDE_MS = 220;
/** A drag has paused if it sends nothing for this long. */
const REST_MS = 110;

export class Motion {
  #camera;
  #element;
  #redraw;
  /** @type {{from: Pose, to: Pose, start: number} | null} */
  #glide = null;
  #rest = 0;

  /**
   * @param {Camera} camera
   * @param {HTMLElement} element
   * @param {() => void} redraw asks for a frame
   */
  constructor(camera, element, redraw) {
    this.#camera = camera;
    this.#element = element;
    this.#redraw = redraw;
    new ResizeObserver(() => this.#resize()).observe(element);
  }

  /** Where the camera is, or is gliding to. */
  get goal() {
    return this.#glide?.to ?? this.#camera.pose;
  }

  /** Shows the whole of a new board. */
  reset() {
    this.#resize();
    this.#glide = null;
    this.#camera.pose = this.#camera.whole;
  }

  /** @param {Pose} pose */
  jump(pose) {
    this.#glide = null;
    this.#camera.pose = pose;
    clearTimeout(this.#rest);
    this.#rest = window.setTimeout(() => {
      this.#rest = 0;
      this.#redraw();
    }, REST_MS);
    this.#redraw();
  }

  /**
   * Glides to a pose, which is reckoned from where any glide under way would end.
   * @param {(camera: Camera) => Pose} choose
   */
  steer(choose) {
    this.#resize();
    const camera = this.#camera;
    const from = camera.pose;
    const goal = this.goal;
    camera.pose = goal;
    const to = choose(camera);
    camera.pose = from;
    if (JSON.stringify(to) === JSON.stringify(goal)) return;
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) camera.pose = to;
    else this.#glide = { from, to, start: performance.now() };
    this.#redraw();
  }

  /** Puts the camera where it should be in this frame, and says whether it is still on the move. */
  advance() {
    if (!this.#glide) return Boolean(this.#rest);
    const { from, to, start } = this.#glide;
    const share = (performance.now() - start) / GLIDE_MS;
    if (share >= 1) {
      this.#camera.pose = to;
      this.#glide = null;
      return Boolean(this.#rest);
    }
    this.#camera.pose = between(from, to, 1 - (1 - share) ** 3);
    this.#redraw();
    return true;
  }

  /** What was in the middle stays there, and a whole board stays whole. */
  #resize() {
    const camera = this.#camera;
    const { clientWidth, clientHeight } = this.#element;
    if (!clientWidth || !clientHeight) return;
    if (clientWidth === camera.screen[0] && clientHeight === camera.screen[1]) return;
    camera.pose = this.goal;
    this.#glide = null;
    const { scale } = camera.pose;
    const wasWhole = scale <= camera.farthest * 1.001;
    const middle = camera.toBoard([camera.room[0] / 2, camera.room[1] / 2]);
    camera.screen = [clientWidth, clientHeight];
    camera.pose = wasWhole ? camera.whole : camera.centred(middle, Math.max(scale, camera.farthest));
    this.#redraw();
  }
}

/**
 * The window's edges move evenly, so a point that is zoomed about stays put.
 * @param {Pose} from
 * @param {Pose} to
 * @param {number} share
 */
function between(from, to, share) {
  /** @type {(start: number, end: number) => number} */
  const mixed = (start, end) => start + (end - start) * share;
  return { x: mixed(from.x, to.x), y: mixed(from.y, to.y), scale: 1 / mixed(1 / from.scale, 1 / to.scale) };
}

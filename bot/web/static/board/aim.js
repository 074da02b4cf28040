// Which place a tap or an arrow key means.

import { distance } from "./gestures.js";

/** @typedef {import("./types.js").Point} Point */
/** @typedef {import("./camera.js").Camera} Camera */
/** @typedef {import("./picture.js").Picture} Picture */

/** Half of a fingertip, in CSS pixels. */
const FINGER = 22;
const TOKEN = 22;
const SMALLEST_TOKEN = 7;

const probe = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));

/**
 * A token wins, then a lit place that the finger touches, then the place under it, then any that it touches.
 * @param {Picture} picture
 * @param {Camera} camera
 * @param {Point} at on the screen
 * @param {string[]} lit
 */
export function placeAt(picture, camera, at, lit) {
  const { places, piece_size, size, wraps } = picture.backdrop;
  const { scale } = camera.pose;

  /** @type {(spot: Point) => string | undefined} */
  const under = (spot) => {
    const [across, y] = camera.toBoard(spot);
    const x = wraps ? across - size[0] * Math.floor(across / size[0]) : across;
    return places.find(({ name, box }) => {
      const outline = picture.outlines.get(name);
      const isNear = box[0] <= x && x <= box[2] && box[1] <= y && y <= box[3];
      return isNear && outline && probe.isPointInPath(outline, x, y, "evenodd");
    })?.name;
  };

  const tokens = places
    .map(({ name, at: token }) => ({ name, gap: distance(camera.toScreen(token), at) }))
    .sort((one, other) => one.gap - other.gap);
  if (tokens[0].gap < Math.max(SMALLEST_TOKEN, TOKEN * piece_size * scale)) return tokens[0].name;
  const exact = under(at);
  if (exact && lit.includes(exact)) return exact;
  const reached = tokens.filter(({ gap }) => gap < FINGER).map(({ name }) => name);
  const touched = [...reached, ...[FINGER / 4, FINGER / 2].flatMap((radius) => ring(at, radius).map(under))];
  const target = touched.find((name) => name && lit.includes(name));
  return target ?? exact ?? touched.find(Boolean) ?? ring(at, FINGER).map(under).find(Boolean);
}

/**
 * @param {Point} middle
 * @param {number} radius
 * @returns {Point[]}
 */
function ring([x, y], radius) {
  const turns = Array.from({ length: 8 }, (_, step) => (step * Math.PI) / 4);
  return turns.map((turn) => [x + radius * Math.cos(turn), y + radius * Math.sin(turn)]);
}

/**
 * The nearest place in a direction. Those that lie to one side count as farther.
 * @param {import("./types.js").Backdrop} backdrop
 * @param {Point} from
 * @param {Point} heading of length 1
 */
export function placeToward({ places, size, wraps }, from, [east, south]) {
  const costs = places.map(({ name, at }) => {
    const across = at[0] - from[0];
    const x = wraps ? across - size[0] * Math.round(across / size[0]) : across;
    const y = at[1] - from[1];
    const ahead = x * east + y * south;
    const aside = Math.abs(x * south - y * east);
    return { name, cost: ahead > aside / 2 ? ahead + 2 * aside : Infinity };
  });
  const best = costs.reduce((one, other) => (other.cost < one.cost ? other : one));
  return best.cost < Infinity ? best.name : undefined;
}

// Turns fingers, the mouse and its wheel into moves and taps.

/** @typedef {import("./types.js").Point} Point */

/**
 * @typedef {object} Listener
 * @property {(factor: number, about: Point, drag: Point) => void} move
 * @property {(at: Point, target: Element) => void} tap
 * @property {(at: Point) => void} doubleTap
 */

/** How far a finger may slip in a tap. */
const SLIP = 8;
const DOUBLE_TAP_MS = 300;
const DOUBLE_TAP_SLIP = 14;
/** For a wheel that counts in pixels, lines and pages. */
const WHEEL = [0.002, 0.05, 1];
/** A pinch on a trackpad comes as small steps of the wheel, with Ctrl held. */
const PINCH = 5;

/** @type {(one: Point, other: Point) => number} */
export const distance = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);

/**
 * @param {Map<number, Point>} fingers
 * @returns {{middle: Point, spread: number}}
 */
function grip(fingers) {
  const [one, other = one] = fingers.values();
  return { middle: [(one[0] + other[0]) / 2, (one[1] + other[1]) / 2], spread: distance(one, other) };
}

/**
 * @param {HTMLElement} element
 * @param {Listener} listener
 */
export function listen(element, listener) {
  /** @type {Map<number, Point>} */
  const fingers = new Map();
  let dragged = false;
  /** @type {{at: Point, time: number} | null} */
  let lastTap = null;

  /** @type {(event: MouseEvent) => Point} */
  const where = (event) => {
    const { left, top } = element.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  };

  element.addEventListener("pointerdown", (event) => {
    if (event.button) return;
    if (event.isPrimary) fingers.clear();
    fingers.set(event.pointerId, where(event));
    dragged = fingers.size > 1;
  });

  element.addEventListener("pointermove", (event) => {
    const from = fingers.get(event.pointerId);
    if (!from || !event.buttons) return;
    if (!dragged && distance(from, where(event)) < SLIP) return;
    dragged = true;
    element.setPointerCapture(event.pointerId);
    const before = grip(fingers);
    const { middle, spread } = grip(fingers.set(event.pointerId, where(event)));
    const factor = before.spread && spread ? spread / before.spread : 1;
    listener.move(factor, before.middle, [middle[0] - before.middle[0], middle[1] - before.middle[1]]);
  });

  for (const ending of /** @type {const} */ (["pointerup", "pointercancel"])) {
    element.addEventListener(ending, (event) => {
      fingers.delete(event.pointerId);
      // The click that ends a drag comes before this timer. A screen reader's has no pointer before it.
      if (!fingers.size) setTimeout(() => (dragged &&= fingers.size > 0));
    });
  }

  // Otherwise Chromium follows a flick with an unseen fling, and spends the next tap on stopping it.
  element.addEventListener("touchmove", (event) => dragged && event.preventDefault(), { passive: false });

  element.addEventListener("click", (event) => {
    if (dragged) return;
    const at = where(event);
    const isSoon = lastTap && event.timeStamp - lastTap.time < DOUBLE_TAP_MS;
    if (event.detail && isSoon && lastTap && distance(lastTap.at, at) < DOUBLE_TAP_SLIP) {
      lastTap = null;
      listener.doubleTap(at);
      return;
    }
    lastTap = { at, time: event.timeStamp };
    listener.tap(at, /** @type {Element} */ (event.target));
  });

  element.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const steps = event.deltaY * WHEEL[event.deltaMode] * (event.ctrlKey ? PINCH : 1);
      listener.move(Math.exp(-Math.max(-0.5, Math.min(0.5, steps))), where(event), [0, 0]);
    },
    { passive: false },
  );
}

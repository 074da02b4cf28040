// The buttons that lie over the canvas: one for each place, and one for each drafted move.

import { FAR } from "./camera.js";

/** @typedef {import("./types.js").Point} Point */
/** @typedef {import("./types.js").Draft} Draft */

/** Handles on the same spot are set this many pixels apart. */
const FAN = 36;

/**
 * @param {string} className
 * @param {string} text
 * @param {string} [label] for a screen reader
 */
export function button(className, text, label) {
  const element = document.createElement("button");
  element.type = "button";
  element.className = className;
  element.textContent = text;
  if (label) element.ariaLabel = label;
  return element;
}

export class Markers {
  element = document.createElement("div");
  #placeLayer = document.createElement("div");
  #draftLayer = document.createElement("div");
  /** @type {Map<string, {element: HTMLButtonElement, at: Point}>} */
  #places = new Map();
  /** @type {{element: HTMLButtonElement, draft: Draft, shift: number}[]} */
  #drafts = [];

  constructor() {
    this.element.className = "board-markers";
    this.element.append(this.#placeLayer, this.#draftLayer);
  }

  /** @param {import("./types.js").Place[]} places */
  setPlaces(places) {
    this.#places = new Map(places.map(({ name, at }) => [name, { element: button("board-place", ""), at }]));
    for (const [name, { element }] of this.#places) element.dataset.place = name;
    this.#placeLayer.replaceChildren(...[...this.#places.values()].map(({ element }) => element));
  }

  /** @param {Draft[]} drafts */
  setDrafts(drafts) {
    if (JSON.stringify(drafts) === JSON.stringify(this.#drafts.map(({ draft }) => draft))) return;
    this.#drafts = drafts.map((draft, index) => {
      const label = `Drafted move ${draft.number}: ${draft.path.join(" to ")}`;
      const earlier = drafts.slice(0, index).filter(({ at }) => String(at) === String(draft.at));
      return { element: button("board-draft", `#${draft.number}`, label), draft, shift: earlier.length };
    });
    this.#draftLayer.replaceChildren(...this.#drafts.map(({ element }) => element));
  }

  /**
   * Tab stops at the lit places and at one more. The arrow keys reach the rest.
   * @param {Record<string, string>} contents
   * @param {Map<string, string>} labels of the lit places
   * @param {string | null} selected
   * @param {string | null} current the place that last had the focus
   */
  describe(contents, labels, selected, current) {
    const [first] = this.#places.keys();
    const stop = [current, selected].find((name) => name && this.#places.has(name)) ?? first;
    for (const [name, { element }] of this.#places) {
      const label = labels.get(name);
      const lit = label === undefined ? [] : ["Can be chosen", label];
      element.ariaLabel = [name, ...lit, contents[name]].filter(Boolean).join(". ");
      element.ariaPressed = String(name === selected);
      element.tabIndex = name === stop || labels.has(name) ? 0 : -1;
      element.classList.toggle("lit", labels.has(name));
      // A label that is replaced under a finger loses its click.
      if (element.textContent !== (label ?? "")) element.replaceChildren(...(label ? [chip(label)] : []));
    }
  }

  /**
   * @param {import("./camera.js").Camera} camera
   * @param {number} pieceSize
   */
  arrange(camera, pieceSize) {
    this.element.style.setProperty("--piece", `${camera.pose.scale * pieceSize}px`);
    this.element.classList.toggle("far", camera.pose.scale < FAR);
    for (const { element, at } of this.#places.values()) put(element, camera.toScreen(at));
    for (const { element, draft, shift } of this.#drafts) {
      const [x, y] = camera.toScreen(draft.at);
      put(element, [x + FAN * shift, y]);
    }
  }

  /** @param {string} name */
  focus(name) {
    this.#places.get(name)?.element.focus({ preventScroll: true });
  }

  /** @param {EventTarget | null} target */
  placeOf(target) {
    const marker = target instanceof Element ? target.closest(".board-place") : null;
    return marker instanceof HTMLElement ? marker.dataset.place : undefined;
  }

  /** @param {Element} target */
  draftOf(target) {
    return this.#drafts.find(({ element }) => element === target)?.draft;
  }
}

/** @param {string} text */
function chip(text) {
  const element = document.createElement("span");
  element.className = "board-label";
  element.textContent = text;
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {Point} at
 */
function put(element, [x, y]) {
  element.style.left = `${x}px`;
  element.style.top = `${y}px`;
}

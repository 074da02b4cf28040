// What has just happened, over the board for a moment. The reports keep it.

import { byId, make } from "./dom.js";
import { plain, spans } from "./prose.js";

/** @typedef {import("./prose.js").Line} Line */

const MOST_LINES = 3;
const SHOWN_MS = 9000;

export class Ticker {
  #element = byId("ticker");
  #told;

  /** @param {Line[]} report as it was when the page opened */
  constructor(report) {
    this.#told = report.map(plain);
  }

  /** @param {Line[]} report */
  follow(report) {
    const lines = report.map(plain);
    this.say(report.slice(overlap(this.#told, lines)));
    this.#told = lines;
  }

  /** @param {Line[]} lines */
  say(lines) {
    for (const line of lines.slice(-MOST_LINES)) {
      const element = make("p", "", ...spans(line));
      const isSaid = [...this.#element.children].some((each) => each.textContent === element.textContent);
      if (isSaid || !element.textContent) continue;
      this.#element.append(element);
      setTimeout(() => element.remove(), SHOWN_MS);
    }
    for (const old of [...this.#element.children].slice(0, -MOST_LINES)) old.remove();
  }

  clear() {
    this.#element.replaceChildren();
  }
}

/**
 * How many lines the later report begins with that the earlier one ended with.
 * @param {string[]} earlier
 * @param {string[]} later
 */
function overlap(earlier, later) {
  for (let length = Math.min(earlier.length, later.length); length; length--) {
    if (earlier.slice(-length).every((line, at) => line === later[at])) return length;
  }
  // After an undo the report is only shorter.
  return later.length && earlier.includes(later[later.length - 1]) ? later.length : 0;
}

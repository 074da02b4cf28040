// What has just happened, over the board for a moment. The reports keep it.

import { blowsIn } from "./blows.js";
import { byId, fill, make } from "./dom.js";
import { plain, spans } from "./prose.js";

/** @typedef {import("./prose.js").Line} Line */

export const MOST_LINES = 2;
const SHOWN_MS = 9000;

export class Ticker {
  #element = byId("ticker");
  #report;
  #notes;
  #fading = 0;

  /** @param {import("./interface.js").State} state as the page opened */
  constructor({ report, you }) {
    this.#report = report.map(plain);
    this.#notes = (you?.notes ?? []).map(plain);
  }

  /** @param {import("./interface.js").State} state */
  follow(state) {
    const { report, you } = state;
    const notes = you?.notes ?? [];
    const reported = report.slice(overlap(this.#report, report.map(plain)));
    const noted = notes.filter((note) => !this.#notes.includes(plain(note)));
    this.#report = report.map(plain);
    this.#notes = notes.map(plain);
    const news = [...reported, ...noted];
    const blows = blowsIn(state).filter((line) => reported.includes(line));
    this.#show((blows.length ? blows : news).slice(-MOST_LINES), news.length, "in Reports");
  }

  /** @param {Line[]} lines an answer, of which the start matters most */
  say(lines) {
    this.#show(lines.slice(0, MOST_LINES), lines.length, "under “The whole answer”");
  }

  clear() {
    this.#element.replaceChildren();
  }

  /**
   * @param {Line[]} lines
   * @param {number} count of all that there were
   * @param {string} where the rest can be read
   */
  #show(lines, count, where) {
    if (!count) return;
    const more = count > lines.length && make("p", "quiet", `${count - lines.length} more ${where}`);
    fill(this.#element, ...lines.map((line) => make("p", "", ...spans(line))), more);
    clearTimeout(this.#fading);
    this.#fading = setTimeout(() => this.clear(), SHOWN_MS);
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

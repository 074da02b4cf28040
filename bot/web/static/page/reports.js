// What has happened, and a slider that takes the board back through past turns.

import { iconButton } from "./controls.js";
import { button, fill, heading, make, refill } from "./dom.js";
import { prose, refusal } from "./prose.js";
import { reasonOf } from "./server.js";

/** @typedef {import("./interface.js").PastTurn} PastTurn */

const PAUSE_MS = 120;

export class Reports {
  #table;
  #showPast;
  /** @type {import("./interface.js").Turn[]} */
  #turns = [];
  /** @type {number | null} among the turns, or null for the present */
  #at = null;
  #sliding = 0;
  #isOpen = false;
  #title = heading("Now");
  #slider = make("input", { type: "range", min: "0", max: "0", ariaLabel: "Turn" });
  #now = button("chip", () => this.#goTo(this.#turns.length), "Back to now");
  #text = make("div", { className: "scroll", tabIndex: 0, role: "group", ariaLabel: "Report" });

  /**
   * @param {import("./table.js").Table} table
   * @param {(turn: PastTurn | null) => void} showPast puts that turn on the board, or the present again
   */
  constructor(table, showPast) {
    this.#table = table;
    this.#showPast = showPast;
    const earlier = iconButton("back", "Earlier turn", () => this.#goTo(Number(this.#slider.value) - 1));
    const later = iconButton("next", "Later turn", () => this.#goTo(Number(this.#slider.value) + 1));
    const controls = make("div", "row", earlier, this.#slider, later);
    this.element = make(
      "section",
      "reports",
      make("div", "bar", this.#title, this.#now),
      this.#text,
      controls,
    );
    this.#slider.addEventListener("input", () => this.#goTo(Number(this.#slider.value)));
    table.watch(() => this.#isOpen && this.#refresh());
  }

  opened() {
    this.#isOpen = true;
    this.#refresh();
    this.#text.scrollTop = this.#text.scrollHeight;
  }

  closed() {
    this.#isOpen = false;
    this.#goTo(this.#turns.length);
  }

  async #refresh() {
    if (this.#at === null) this.#showPresent();
    const { scene, round, players } = this.#table.state;
    const turn = JSON.stringify([round, players]);
    if (!scene || turn === this.#slider.dataset.turn) return;
    this.#slider.dataset.turn = turn;
    this.#turns = await this.#table.server.ask("api/turns").catch((fault) => reasonOf(fault) && this.#turns);
    this.#slider.max = String(this.#turns.length);
    this.#slider.value = String(this.#at ?? this.#turns.length);
  }

  /** @param {number} wanted one past the last turn is the present */
  #goTo(wanted) {
    const at = Math.max(0, Math.min(wanted, this.#turns.length));
    this.#slider.value = String(at);
    this.#at = at < this.#turns.length ? at : null;
    clearTimeout(this.#sliding);
    if (this.#at === null) {
      this.#showPresent();
      this.#showPast(null);
      return;
    }
    this.#label(this.#turns[at].title);
    this.#sliding = setTimeout(() => this.#fetch(at), PAUSE_MS);
  }

  /** @param {number} at */
  async #fetch(at) {
    try {
      /** @type {PastTurn} */
      const turn = await this.#table.server.ask(`api/turn?index=${this.#turns[at].index}`);
      if (at !== this.#at) return;
      refill(this.#text, [at, turn.report], () => [prose(turn.report)]);
      this.#text.scrollTop = 0;
      this.#showPast(turn);
    } catch (fault) {
      fill(this.#text, refusal(reasonOf(fault)));
    }
  }

  #showPresent() {
    this.#label("Now");
    showReport(this.#text, this.#table.state.report);
  }

  /** @param {string} title */
  #label(title) {
    this.#title.textContent = title;
    this.#slider.ariaValueText = title;
    this.#now.hidden = this.#at === null;
  }
}

/**
 * @param {HTMLElement} element
 * @param {import("./prose.js").Line[]} report
 */
export function showReport(element, report) {
  const draw = () => [prose(report) ?? make("p", "hint", "Nothing has happened yet.")];
  if (refill(element, report, draw)) element.scrollTop = element.scrollHeight;
}

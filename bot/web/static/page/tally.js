// Units or goods by type, such as a purchase sheet. The server adds up the bill and says what still fits.

import { choice, stepper } from "./controls.js";
import { fill, make } from "./dom.js";
import { refusal } from "./prose.js";
import { reasonOf } from "./server.js";

/** @typedef {import("./interface.js").Menu} Menu */
/** @typedef {import("./interface.js").Entry} Entry */
/** @typedef {Record<string, number>} Amounts */

const MOST_IN_A_SHORT_SHEET = 5;

export class Tally {
  element = make("div", "stack");
  #menu;
  #server;
  #send;
  /** @type {Map<string, number>} what the player has asked for */
  #amounts = new Map();
  /** @type {Map<string, number>} the last that the server accepted */
  #accepted = new Map();
  /** @type {Map<string, {entry: Entry, most: number, row: HTMLElement, count: ReturnType<typeof stepper>}>} */
  #rows = new Map();
  #foot = make("div", { className: "foot", ariaLive: "polite" });
  #asked = 0;

  /**
   * @param {Menu} menu
   * @param {import("./server.js").Server} server
   * @param {(amounts: Amounts) => unknown} send
   */
  constructor(menu, server, send) {
    this.#menu = menu;
    this.#server = server;
    this.#send = send;
    for (const entry of menu.entries) {
      if (entry.item) this.#addRow(entry.item, entry);
    }
    const rows = [...this.#rows.values()].map(({ row }) => row);
    this.element.append(
      make("div", rows.length > MOST_IN_A_SHORT_SHEET ? "tally long" : "tally", ...rows),
      this.#foot,
    );
    this.#showCounts();
  }

  /** @param {string} item */
  add(item) {
    this.#set(item, (this.#amounts.get(item) ?? 0) + 1);
    this.#rows.get(item)?.row.scrollIntoView({ block: "center" });
  }

  /**
   * @param {string} item
   * @param {Entry} entry
   */
  #addRow(item, entry) {
    const count = stepper(
      entry.label,
      (step) => this.#set(item, (this.#amounts.get(item) ?? 0) + step),
      (typed) => this.#set(item, typed),
    );
    const words = make("span", "words", make("b", "", entry.label), make("small", "", entry.note));
    this.#rows.set(item, {
      entry,
      most: entry.most ?? 0,
      row: make("div", "row", words, count.element),
      count,
    });
  }

  /**
   * @param {string} item
   * @param {number} wanted
   */
  async #set(item, wanted) {
    const count = Math.min(wanted, this.#rows.get(item)?.most ?? 0);
    // The one that changed goes last, so that the bill is that of the whole.
    this.#amounts.delete(item);
    if (count > 0) this.#amounts.set(item, count);
    this.#showCounts();
    const turn = ++this.#asked;
    const { verb, picks } = this.#menu;
    try {
      /** @type {Menu} */
      const left = await this.#server.ask("api/menu", {
        verb,
        picks,
        amounts: Object.fromEntries(this.#amounts),
      });
      if (turn === this.#asked) this.#accept(left);
    } catch (fault) {
      const reason = reasonOf(fault);
      if (turn !== this.#asked) return;
      this.#amounts = new Map(this.#accepted);
      this.#showCounts();
      this.#showFoot("", reason);
    }
  }

  /** @param {Menu} left */
  #accept(left) {
    this.#accepted = new Map(this.#amounts);
    for (const [item, row] of this.#rows) {
      const room = left.entries.find((entry) => entry.item === item)?.most ?? 0;
      row.most = room + (this.#amounts.get(item) ?? 0);
    }
    this.#showCounts();
    this.#showFoot(left.bill, []);
  }

  #showCounts() {
    for (const [item, { row, count, most }] of this.#rows) {
      const amount = this.#amounts.get(item) ?? 0;
      count.field.value = String(amount);
      // Not `disabled`, which would drop the keyboard's focus.
      count.fewer.ariaDisabled = String(!amount);
      count.more.ariaDisabled = String(amount >= most);
      row.classList.toggle("chosen", amount > 0);
    }
  }

  /**
   * @param {string} bill
   * @param {import("./prose.js").Line[]} refused
   */
  #showFoot(bill, refused) {
    const chosen = [...this.#rows].filter(([item]) => this.#amounts.has(item));
    const list = chosen.map(([item, { entry }]) => `${this.#amounts.get(item)} × ${entry.label}`).join(", ");
    const send = () => this.#send(Object.fromEntries(this.#amounts));
    fill(this.#foot, refusal(refused), list && choice("go", `${this.#menu.caption}: ${list}`, bill, send));
  }
}

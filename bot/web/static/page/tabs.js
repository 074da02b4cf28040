// The sheet: one pane at a time, and the row of tabs under the thumb.

import { button, byId, make } from "./dom.js";
import { icon } from "./icons.js";

/** @typedef {{element: HTMLElement, opened?: () => void, closed?: () => void}} Pane */

export class Tabs {
  /** @type {Map<Pane, {tab: HTMLElement, badge: HTMLElement, isTall: boolean}>} */
  #tabs = new Map();
  /** @type {Pane | null} */
  current = null;

  constructor() {
    const grip = byId("grip");
    grip.addEventListener("click", () => this.#setTall(grip.ariaPressed !== "true"));
  }

  /**
   * @param {string} label
   * @param {import("./icons.js").IconName} picture
   * @param {Pane} pane
   * @param {{isTall?: boolean}} [options] a tall one leaves less of a phone to the board
   */
  add(label, picture, pane, { isTall = false } = {}) {
    const badge = make("span", "badge");
    const tab = button("tab", () => this.open(pane), icon(picture), make("span", "", label), badge);
    Object.assign(pane.element, { hidden: true, ariaLabel: label });
    pane.element.classList.add("pane");
    this.#tabs.set(pane, { tab, badge, isTall });
    byId("tabs").append(tab);
    byId("panes").append(pane.element);
  }

  /** @param {Pane} wanted */
  open(wanted) {
    if (wanted === this.current) return;
    this.current?.closed?.();
    this.current = wanted;
    for (const [pane, { tab, isTall }] of this.#tabs) {
      pane.element.hidden = pane !== wanted;
      tab.ariaCurrent = String(pane === wanted);
      if (pane === wanted) this.#setTall(isTall);
    }
    wanted.opened?.();
  }

  /**
   * @param {Pane} pane
   * @param {string} mark a count or a sign, or nothing
   */
  mark(pane, mark) {
    const badge = this.#tabs.get(pane)?.badge;
    if (badge) badge.textContent = mark;
  }

  /** @param {boolean} isTall */
  #setTall(isTall) {
    byId("grip").ariaPressed = String(isTall);
    document.body.classList.toggle("tall", isTall);
  }
}

// One question of an order: its places, amounts, units or other choices.

import { amountPicker } from "./amount.js";
import { choice, shortcutList } from "./controls.js";
import { make } from "./dom.js";
import { prose } from "./prose.js";
import { Tally } from "./tally.js";

/** @typedef {import("./interface.js").Menu} Menu */
/** @typedef {import("./interface.js").Entry} Entry */

const ODDS = /[<>~]?\d+(\.\d)?%/;
const LONGEST_UNSEARCHED = 14;

export class MenuView {
  #menu;
  #play;
  /** @type {Tally | null} */
  #tally = null;

  /**
   * @param {Menu} menu
   * @param {import("./play.js").Play} play
   */
  constructor(menu, play) {
    this.#menu = menu;
    this.#play = play;
    const { verb, picks } = menu;
    /** @param {import("./interface.js").Shortcut} shortcut */
    const finish = ({ name }) => play.act({ act: "finish", verb, picks: [...picks, ...menu.aimed], name });
    const endings = shortcutList(menu.shortcuts, 3, finish, { isAlike: true });
    // The next tap gives the order, so this is the time to say all that it does, such as ending the turn.
    const isLastStep = !endings && (menu.range !== null || menu.aimed.length > 0);
    const summary = play.table.state.you?.kinds.find((kind) => kind.verb === verb)?.summary;
    const about = isLastStep && summary && make("p", "hint", summary);
    this.element = make("div", "stack", about, endings, ...this.#choices(), prose(menu.beside, "quiet"));
  }

  get isTally() {
    return this.#tally !== null;
  }

  /**
   * The places that can be tapped, each with its odds.
   * @returns {[string, string][]}
   */
  get lit() {
    const placed = this.#menu.entries.filter((entry) => entry.place);
    return placed.map(({ place, note }) => [place ?? "", note?.match(ODDS)?.[0] ?? ""]);
  }

  /**
   * @param {string} place
   * @returns {boolean} whether it answers the question
   */
  tap(place) {
    const entry = this.#menu.entries.find((each) => each.place === place);
    if (entry?.item) this.#tally?.add(entry.item);
    else if (entry && !this.#menu.aimed.length) this.#choose(entry);
    return entry !== undefined;
  }

  #choices() {
    const { entries, range, is_tally, aimed, shortcuts } = this.#menu;
    if (range) return [amountPicker(entries, range, (pick) => this.#send({ pick }))];
    if (is_tally)
      this.#tally = new Tally(this.#menu, this.#play.table.server, (amounts) => this.#send({ amounts }));
    const whole = entries.filter((entry) => !entry.item);
    const look = aimed.length && !shortcuts.length ? "go" : "";
    const buttons = whole.map((entry) =>
      choice(look, this.#named(entry.label), entry.note, () => this.#choose(entry)),
    );
    if (this.#tally) return [...buttons.slice(0, 1), this.#tally.element, ...buttons.slice(1)];
    return [buttons.length > LONGEST_UNSEARCHED && searchBox(buttons), make("div", "choices", ...buttons)];
  }

  /** @param {string} label with its player's name, if it is a seat's */
  #named(label) {
    const player = this.#play.table.state.players.find(({ seat }) => seat === label.toLowerCase());
    return player && player.name !== label ? `${player.name} (${label})` : label;
  }

  /**
   * Pointing at a place never plays: a slip of the finger must cost nothing.
   * @param {Entry} entry
   */
  #choose({ place, pick }) {
    if (place && !this.#menu.aimed.length) this.#play.aim(this.#menu, pick);
    else this.#send({ pick });
  }

  /** @param {{pick: number} | {amounts: Record<string, number>}} answer */
  #send(answer) {
    const { verb, picks, checksum } = this.#menu;
    return this.#play.act({ act: "pick", verb, picks, checksum, ...answer });
  }
}

/** @param {HTMLElement[]} buttons */
function searchBox(buttons) {
  const box = make("input", {
    type: "search",
    placeholder: "Find in this list",
    ariaLabel: "Find in this list",
  });
  box.addEventListener("input", () => {
    const sought = box.value.trim().toLowerCase();
    for (const each of buttons) each.hidden = !each.textContent?.toLowerCase().includes(sought);
  });
  return box;
}

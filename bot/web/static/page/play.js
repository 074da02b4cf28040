// The Play pane: a trail of steps from what is asked to a finished order, kept in step with the board.

import { blowsIn } from "./blows.js";
import { bar, choice } from "./controls.js";
import { heading, make, refill } from "./dom.js";
import { home } from "./home.js";
import { MenuView } from "./menu.js";
import { arrowView, placeView } from "./place.js";
import { plain, prose, refusal } from "./prose.js";
import { reasonOf } from "./server.js";

/** @typedef {import("./interface.js").Act} Act */
/** @typedef {import("./interface.js").Menu} Menu */
/** @typedef {import("./interface.js").Place} Place */
/** @typedef {import("./prose.js").Line} Line */
/** @typedef {{place: Place, way: number, menu: Menu | null}} PlaceStep */
/** @typedef {PlaceStep | {menu: Menu} | {path: string[]} | {warning: Line, act: Act}} Step */

/**
 * @typedef {object} Drawn
 * @property {import("./dom.js").Child[]} children
 * @property {MenuView} [menu] which has first claim to a tap on the board
 * @property {[string, string][]} [lit]
 * @property {string} [selected]
 */

const NOT_OFFERED = "can't be chosen for this. Tap a bright place, or go back.";

export class Play {
  element = make("section", "play");
  /** @type {Line[]} what the referee said to the last act */
  answer = [];
  #board;
  #ticker;
  /** @type {Step[]} */
  #trail = [];
  /** @type {Line[]} */
  #refused = [];
  /** @type {Drawn} */
  #drawn = { children: [] };
  #moment = "";
  #isOpen = false;
  /** Counts the player's steps, so that a slow answer can't overtake a later one. */
  #steps = 0;

  /**
   * @param {import("./table.js").Table} table
   * @param {import("../board/board.js").Board} board
   * @param {import("./ticker.js").Ticker} ticker
   */
  constructor(table, board, ticker) {
    this.table = table;
    this.#board = board;
    this.#ticker = ticker;
    table.watch(() => this.#follow());
  }

  opened() {
    this.#isOpen = true;
    this.#light();
  }

  closed() {
    this.#isOpen = false;
    this.#board.light();
    this.#board.select(null);
  }

  /** @param {string} name */
  tap(name) {
    this.#ticker.clear();
    if (this.#drawn.menu?.tap(name)) return;
    if (name === this.#drawn.selected) this.rest();
    else if (this.#isChoosingPlace) this.#ticker.say([[{ text: `${name} ${NOT_OFFERED}` }]]);
    else this.openPlace(name);
  }

  /** For an order that the player has chosen by name, which a stray tap mustn't drop. */
  get #isChoosingPlace() {
    const step = this.#trail.at(-1);
    return step !== undefined && !("place" in step) && Boolean(this.#drawn.menu?.lit.length);
  }

  rest() {
    this.#goTo([]);
  }

  /** @param {string[]} path */
  openArrow(path) {
    this.#goTo([{ path }]);
  }

  /** @param {string} name */
  async openPlace(name) {
    this.#board.select(name);
    const place = await this.#ask(`api/place?${new URLSearchParams({ name })}`);
    if (place) await this.openWay(place, 0);
  }

  /**
   * @param {Place} place
   * @param {number} way
   */
  async openWay(place, way) {
    const { menu: first = null, pick = null } = place.ways[way] ?? {};
    const menu = first && pick !== null ? await this.#after(first, pick) : first;
    if (menu || !first) this.#goTo([{ place, way, menu }]);
  }

  /**
   * Goes on to what follows a pick, without playing.
   * @param {Menu} menu
   * @param {number} pick
   */
  async aim(menu, pick) {
    const next = await this.#after(menu, pick);
    if (next) this.#goTo([...this.#trail, { menu: next }]);
  }

  /**
   * @param {Act} act
   * @param {{isQuiet?: boolean}} [options] quiet, if the caller shows the answer
   * @returns {Promise<import("./interface.js").Result | null>}
   */
  async act(act, { isQuiet = false } = {}) {
    const trail = this.#trail;
    const moment = this.table.moment;
    this.#ticker.clear();
    const result = await this.table.act(act);
    if (!result) return null;
    this.answer = result.lines;
    if (result.menu) {
      this.#goTo([...trail, { menu: result.menu }]);
    } else if (result.warning && result.go_ahead) {
      this.#goTo([{ warning: result.warning, act: result.go_ahead }]);
    } else {
      const canBeMended = result.refused.length > 0 && moment === this.table.moment;
      this.#goTo(canBeMended ? trail : [], isQuiet ? [] : result.refused);
    }
    if (!isQuiet) this.#ticker.say(result.lines);
    if (result.focus) this.#board.reveal([result.focus]);
    return result;
  }

  /**
   * @param {Menu} menu
   * @param {number} aim
   * @returns {Promise<Menu | null>}
   */
  #after({ verb, picks, checksum }, aim) {
    return this.#ask("api/menu", { verb, picks, checksum, aim });
  }

  /**
   * @param {string} address
   * @param {object} [body]
   */
  async #ask(address, body) {
    const step = ++this.#steps;
    try {
      const answer = await this.table.server.ask(address, body);
      return step === this.#steps ? answer : null;
    } catch (fault) {
      this.#goTo([], reasonOf(fault));
      return null;
    }
  }

  #follow() {
    if (this.#moment !== this.table.moment) {
      this.#moment = this.table.moment;
      this.#trail = [];
      this.#refused = [];
      this.#steps++;
    }
    this.#draw();
    this.#keepPlaceFresh();
  }

  /** Others may change a place that is on show, without this seat's moment passing. */
  #keepPlaceFresh() {
    const step = this.#trail.at(-1);
    if (!step || !("place" in step)) return;
    const { name, about } = step.place;
    if (this.table.state.scene?.contents[name] !== about.map(plain).join()) this.openPlace(name);
  }

  /**
   * @param {Step[]} trail
   * @param {Line[]} [refused]
   */
  #goTo(trail, refused = []) {
    this.#steps++;
    this.#trail = trail;
    this.#refused = refused;
    this.#draw();
    this.element.scrollTop = 0;
    const { lit = [], selected, menu } = this.#drawn;
    // Whoever is on the board by keyboard or screen reader is taken to the question that they have opened.
    if (trail.length && document.querySelector("#board :focus-visible"))
      this.element.querySelector("h2")?.focus();
    if (!trail.length) return;
    const places = [...(selected ? [selected] : []), ...lit.map(([name]) => name)];
    // A phone shows the whole board too small to aim at.
    const isAiming = menu !== undefined && this.#board.isFar;
    if (lit.length && (isAiming || menu?.isTally)) this.#board.approach(places);
    else this.#board.reveal(places);
  }

  #draw() {
    const step = this.#trail.at(-1);
    const { you, waiting, status } = this.table.state;
    const blows = blowsIn(this.table.state);
    const resting = you ? [you, !you.is_awaited && waiting, this.answer, blows] : [waiting, status];
    const hadFocus = this.element.contains(document.activeElement);
    const isNew = refill(this.element, [step ?? resting, this.#refused], () => {
      this.#drawn = this.#view(step);
      const [top, ...rest] = this.#drawn.children;
      return [top, refusal(this.#refused), ...rest];
    });
    if (isNew && hadFocus) this.element.querySelector("h2")?.focus();
    this.#light();
  }

  /**
   * @param {Step | undefined} step
   * @returns {Drawn}
   */
  #view(step) {
    if (!step) return home(this);
    if ("place" in step) return placeView(this, step);
    if ("path" in step) return arrowView(this, step.path);
    if ("menu" in step) return this.#question(step.menu);
    const yes = choice("danger", "Yes, go ahead", "", () => this.act(step.act));
    const no = choice("", "No, go back", "", () => this.rest());
    return { children: [bar(null, heading("Are you sure?")), prose([step.warning]), no, yes] };
  }

  /**
   * @param {Menu} question
   * @returns {Drawn}
   */
  #question(question) {
    const menu = new MenuView(question, this);
    const soFar = make("small", "", [question.caption, ...question.so_far].join(" › "));
    const top = bar(
      () => this.#goTo(this.#trail.slice(0, -1)),
      make("div", "words", soFar, heading(question.asks)),
    );
    const hint = menu.lit.length > 0 && make("p", "hint", "Tap a bright place, or choose here.");
    const settled = question.places.map((name) => /** @type {[string, string]} */ ([name, ""]));
    const lit = menu.lit.length ? menu.lit : settled;
    return { children: [top, hint, menu.element], menu, lit, selected: question.places.at(-1) };
  }

  #light() {
    if (!this.#isOpen) return;
    this.#board.light(this.#drawn.lit);
    this.#board.select(this.#drawn.selected ?? null);
  }
}

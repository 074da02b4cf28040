// The game as this viewer sees it, and the one way by which the page acts on it.

import { reasonOf } from "./server.js";

/** @typedef {import("./interface.js").State} State */
/** @typedef {import("./interface.js").Act} Act */
/** @typedef {import("./interface.js").Result} Result */

/** After an act, new buttons lie under the finger. The second half of a double tap must not press one. */
const SETTLING_MS = 350;

export class Table {
  /** @type {(() => void)[]} */
  #watchers = [];
  #isActing = false;
  #settling = 0;
  /** @type {State | null} */
  #heardMeanwhile = null;

  /**
   * @param {import("./server.js").Server} server
   * @param {State} state
   */
  constructor(server, state) {
    this.server = server;
    this.state = state;
  }

  /** @param {() => void} watcher is called now, and at each change */
  watch(watcher) {
    this.#watchers.push(watcher);
    watcher();
  }

  /** @param {State} state */
  receive(state) {
    if (this.#isActing) {
      this.#heardMeanwhile = state;
      return;
    }
    if (String(Object.values(state.you?.ticket ?? {})) !== this.moment) this.#settle();
    this.state = state;
    for (const watcher of this.#watchers) watcher();
  }

  /** It changes whenever the choices that are on show have passed. */
  get moment() {
    return String(Object.values(this.state.you?.ticket ?? {}));
  }

  /**
   * @param {Act} act
   * @returns {Promise<Result | null>} null if another is still on its way
   */
  async act(act) {
    if (this.#isActing) return null;
    this.#isActing = true;
    document.body.classList.add("acting");
    const result = await this.#send(act);
    this.#isActing = false;
    document.body.classList.remove("acting");
    this.#settle();
    const heard = this.#heardMeanwhile;
    this.#heardMeanwhile = null;
    const state = result.state ?? heard;
    if (state) this.receive(state);
    // The stream and the answer may cross, so where they differ only the server knows which is the later.
    if (heard && JSON.stringify(heard) !== JSON.stringify(state)) this.#refresh();
    return result;
  }

  /**
   * For what plays nothing, such as marking news as read. The stream brings any change.
   * @param {Act} act
   */
  async mention(act) {
    await this.#send(act);
  }

  /** @param {string} seat */
  nameOf(seat) {
    return this.state.players.find((player) => player.seat === seat)?.name ?? seat;
  }

  /**
   * @param {Act} act
   * @returns {Promise<Result>}
   */
  async #send(act) {
    const key = crypto.getRandomValues(new Uint32Array(4)).join("-");
    try {
      return await this.server.ask("api/act", { key, ticket: this.state.you?.ticket, act });
    } catch (fault) {
      const nothing = { state: null, menu: null, warning: null, go_ahead: null, focus: null };
      return { ...nothing, lines: [], unplayed: "", refused: reasonOf(fault) };
    }
  }

  async #refresh() {
    const before = this.state;
    const state = await this.server.ask("api/state").catch((fault) => void reasonOf(fault));
    if (state && this.state === before) this.receive(state);
  }

  #settle() {
    clearTimeout(this.#settling);
    document.body.classList.add("settling");
    this.#settling = setTimeout(() => document.body.classList.remove("settling"), SETTLING_MS);
  }
}

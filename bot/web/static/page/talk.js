// Talk with the whole table, and private conversations.

import { bar, choice } from "./controls.js";
import { button, fill, form, heading, make, refill } from "./dom.js";
import { emblem, moment, prose, refusal, spans } from "./prose.js";
import { reasonOf } from "./server.js";

/** @typedef {import("./interface.js").Conversation} Conversation */
/** @typedef {import("./interface.js").Message} Message */

export class Talk {
  #table;
  /** @type {string[] | null} whom the open conversation is with; nobody stands for the whole table */
  #with = null;
  /** @type {Message[]} */
  #messages = [];
  #fetchedAt = "";
  #isOpen = false;
  #top = make("div", "");
  #body = make("div", "scroll stack");
  #answer = make("div", { role: "status" });
  #box = make("input", { ariaLabel: "Your message", placeholder: "Your message", enterKeyHint: "send" });
  #form = form("row", () => this.#send(), this.#box, make("button", "chip go", "Send"));
  element = make("section", "talk", this.#top, this.#body, this.#answer, this.#form);

  /** @param {import("./table.js").Table} table */
  constructor(table) {
    this.#table = table;
    table.watch(() => this.#isOpen && this.#show());
  }

  opened() {
    this.#isOpen = true;
    this.#show();
  }

  closed() {
    this.#isOpen = false;
  }

  /** @param {string[] | null} seats */
  #open(seats) {
    this.#with = seats;
    this.#messages = [];
    this.#fetchedAt = "";
    fill(this.#answer);
    refill(this.#body, null, () => []);
    this.#show();
    this.#top.querySelector("h2")?.focus();
  }

  #show() {
    const { you } = this.#table.state;
    if (!you) return;
    const seats = this.#with;
    this.#form.hidden = !seats;
    refill(this.#top, seats, () => [
      bar(seats && (() => this.#open(null)), heading(seats ? this.#names(seats) : "Talk")),
    ]);
    if (!seats) {
      refill(this.#body, [you.circles, you.partners], () => this.#overview(you));
    } else if (!seats.length) {
      const about =
        "Every player gets this: in the game's thread, by mail, or as news here. Talk in the thread stays there.";
      if (refill(this.#body, you.notes, () => [make("p", "hint", about), prose(you.notes)])) this.#toEnd();
    } else {
      const circle = you.circles.find((each) => isSame(each.seats, seats));
      const count = String(circle?.messages ?? 0);
      if (count !== this.#fetchedAt) this.#fetch(seats);
      this.#fetchedAt = count;
    }
  }

  /** @param {import("./interface.js").Seat} you */
  #overview({ circles, partners }) {
    const known = circles.map(({ seats, messages, unread }) => {
      const note = `${messages} message${messages === 1 ? "" : "s"}${unread ? `, ${unread} unread` : ""}`;
      return choice(unread ? "go" : "", this.#names(seats), note, () => this.#open(seats));
    });
    const boxes = partners.map((value) => make("input", { type: "checkbox", value }));
    const labels = boxes.map((box) =>
      make("label", "chip", box, emblem(box.value), this.#table.nameOf(box.value)),
    );
    const start = make("button", { className: "chip go", disabled: true }, "Write to them");
    const ticked = () => boxes.filter((box) => box.checked).map((box) => box.value);
    const chooser = form("chips", () => this.#open(ticked()), ...labels, start);
    chooser.addEventListener("change", () => {
      start.disabled = !ticked().length;
    });
    const none = make("p", "hint", "There is nobody here to talk to in private.");
    const everyone = choice("", "The whole table", "", () => this.#open([]));
    return [everyone, ...known, make("h3", "", "In private"), partners.length ? chooser : none];
  }

  /**
   * @param {string[]} seats
   * @param {number} [until] to fetch what came before
   */
  async #fetch(seats, until) {
    const query = new URLSearchParams(seats.map((seat) => ["with", seat]));
    if (until !== undefined) query.set("until", String(until));
    try {
      /** @type {Conversation} */
      const { messages, has_earlier, privacy } = await this.#table.server.ask(`api/talk?${query}`);
      if (seats !== this.#with) return;
      this.#messages = until === undefined ? messages : [...messages, ...this.#messages];
      const earlier = () => this.#fetch(seats, this.#messages[0].number - 1);
      refill(this.#body, this.#messages, () => [
        make("p", "hint", privacy),
        has_earlier && button("chip", earlier, "Earlier messages"),
        ...this.#messages.map((message) => this.#bubble(message)),
      ]);
      if (until === undefined) this.#toEnd();
      const isUnread = this.#table.state.you?.circles.some(
        (each) => each.unread && isSame(each.seats, seats),
      );
      if (isUnread) await this.#table.mention({ act: "seen", seats });
    } catch (fault) {
      fill(this.#answer, refusal(reasonOf(fault)));
    }
  }

  /** @param {Message} message */
  #bubble({ seat, speaker, at, words }) {
    const from = make("small", "", ...spans(speaker), " ", moment(at));
    return make(
      "div",
      seat === this.#table.state.you?.seat ? "bubble own" : "bubble",
      from,
      make("p", "", words),
    );
  }

  async #send() {
    const seats = this.#with;
    const text = this.#box.value;
    if (!seats || !text.trim()) return;
    const result = await this.#table.act(
      seats.length ? { act: "tell", seats, text } : { act: "write", text: `say ${text}` },
    );
    if (!result) return;
    if (!result.refused.length && this.#box.value === text) this.#box.value = "";
    const isSaid = !seats.length && !result.refused.length;
    fill(this.#answer, refusal(result.refused), isSaid && make("p", "quiet", `You said: ${text}`));
  }

  /** @param {string[]} seats */
  #names(seats) {
    return seats.map((seat) => this.#table.nameOf(seat)).join(", ") || "The whole table";
  }

  #toEnd() {
    this.#body.scrollTop = this.#body.scrollHeight;
  }
}

/**
 * @param {string[]} some
 * @param {string[]} others
 */
function isSame(some, others) {
  return some.length === others.length && some.every((seat) => others.includes(seat));
}

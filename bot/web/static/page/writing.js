// Orders in the player's own words, with the referee's reading shown as they type.

import { button, fill, form, make } from "./dom.js";
import { prose, refusal } from "./prose.js";
import { reasonOf } from "./server.js";

const PAUSE_MS = 250;
const QUESTION = /^(?!rules?\b).+\?$/i;
const HINT = "Write as you would to a game master. Nothing is played until you send it.";

export class Writing {
  #box = make("textarea", {
    rows: 2,
    ariaLabel: "Your orders",
    placeholder: "Your orders, or a question such as “help”",
    autocapitalize: "off",
    enterKeyHint: "send",
  });
  #reading = make("div", { className: "reading", role: "status" });
  #play;
  #toPlay;
  #typing = 0;

  /**
   * @param {import("./play.js").Play} play
   * @param {() => void} toPlay opens the pane in which warnings and doubts are answered
   */
  constructor(play, toPlay) {
    this.#play = play;
    this.#toPlay = toPlay;
    const send = make("button", "chip go", "Send");
    this.element = make(
      "section",
      "",
      form("row", () => this.#send(), this.#box, send),
      this.#reading,
    );
    this.#box.addEventListener("input", () => this.#typed());
    this.#box.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      this.#send();
    });
    this.#read();
  }

  opened() {
    this.#box.focus();
    if (this.#box.value) this.#read();
  }

  /** @param {string} text */
  suggest(text) {
    this.#box.value = text;
    this.#read();
  }

  #typed() {
    clearTimeout(this.#typing);
    this.#typing = setTimeout(() => this.#read(), PAUSE_MS);
  }

  async #read() {
    const text = this.#box.value;
    if (!text.trim()) {
      const examples = ["help", "odds", "rules", "hand"].map((word) =>
        button("chip", () => this.suggest(word), word),
      );
      fill(this.#reading, make("p", "hint", HINT), make("div", "chips", ...examples));
      return;
    }
    const { lines } = await this.#play.table.server
      .ask("api/reading", { text })
      .catch((fault) => ({ lines: reasonOf(fault) }));
    if (text !== this.#box.value) return;
    fill(this.#reading, this.#lookUp(text), make("h3", "", "If you send this"), prose(lines));
  }

  /** @param {string} text which may be a question about the rules */
  #lookUp(text) {
    const ask = () => {
      this.#box.value = `rules ${text}`;
      this.#send();
    };
    return QUESTION.test(text.trim()) && button("chip", ask, "Look this up in the rules");
  }

  async #send() {
    const text = this.#box.value;
    if (!text.trim()) return;
    clearTimeout(this.#typing);
    const result = await this.#play.act({ act: "write", text }, { isQuiet: true });
    if (!result) return;
    if (this.#box.value === text)
      this.#box.value = result.refused.length ? result.unplayed || text : result.unplayed;
    fill(
      this.#reading,
      refusal(result.refused),
      prose(result.lines),
      result.refused.length > 0 && this.#lookUp(text),
    );
    if (result.warning || result.state?.you?.readings.length) this.#toPlay();
  }
}

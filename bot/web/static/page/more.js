// How things stand, standing orders, the game's further sheets, and this page's links.

import { bar, choice } from "./controls.js";
import { button, fill, folded, heading, make, refill } from "./dom.js";
import { capitalised, prose, refusal } from "./prose.js";
import { reasonOf } from "./server.js";

/** @typedef {import("./interface.js").Seat} Seat */

const KEYS =
  "Drag to pan, and pinch or scroll to zoom. By keyboard, Tab reaches the bright places and the arrow keys " +
  "any other. Enter picks one, plus and minus zoom, and Escape lets go. A tap on the board never plays an order.";

export class More {
  element = make("section", "");
  #play;
  #toPlay;

  /**
   * @param {import("./play.js").Play} play
   * @param {() => void} toPlay opens the pane in which orders are put together
   */
  constructor(play, toPlay) {
    this.#play = play;
    this.#toPlay = toPlay;
    play.table.watch(() => this.#show());
  }

  #show() {
    const { you, status, sheets, title, rules, spectators_link, competition_link } = this.#play.table.state;
    const shown = [status, sheets, you?.doctrine, you?.standing, spectators_link, competition_link];
    refill(this.element, shown, () => [
      bar(null, make("div", "words", heading(title), make("small", "", rules))),
      prose(status),
      you && you.standing.length > 0 && this.#standing(you),
      ...sheets.map((name) => this.#sheet(name)),
      folded("Using the board", make("p", "", KEYS)),
      competition_link && make("a", { className: "choice", href: competition_link }, "The competition"),
      spectators_link && folded("A link for spectators", copyable(spectators_link)),
      you && this.#leaving(),
    ]);
  }

  /** @param {Seat} you */
  #standing({ doctrine, standing }) {
    const kinds = standing.map(({ verb, caption, summary }) =>
      choice("", caption, summary, () => {
        this.#toPlay();
        this.#play.act({ act: "pick", verb });
      }),
    );
    const about = make(
      "p",
      "hint",
      "They answer for you, so that the game needn't wait. Nobody else sees them.",
    );
    return folded("Standing orders", about, prose([doctrine]), make("div", "choices", ...kinds));
  }

  /** @param {string} name */
  #sheet(name) {
    const text = make("div", "");
    const details = folded(capitalised(name), text);
    details.addEventListener("toggle", async () => {
      if (!details.open) return;
      try {
        const { lines } = await this.#play.table.server.ask(`api/sheet?${new URLSearchParams({ name })}`);
        fill(text, prose(lines));
      } catch (fault) {
        fill(text, refusal(reasonOf(fault)));
      }
    });
    return details;
  }

  #leaving() {
    const about =
      "Whoever has your link can play your seat. Ending it shuts every page that it has opened, this one too.";
    const end = choice("danger", "End my link", "", () => this.#play.table.act({ act: "revoke" }));
    return folded("Your private link", make("p", "hint", about), end);
  }
}

/** @param {string} link */
function copyable(link) {
  const field = make("input", { value: link, readOnly: true, ariaLabel: "The spectators' link" });
  field.addEventListener("focus", () => field.select());
  const copy = async () => {
    field.select();
    await navigator.clipboard.writeText(link);
    chip.textContent = "Copied";
  };
  const chip = button({ className: "chip", hidden: !window.isSecureContext }, copy, "Copy");
  return make("div", "row", field, chip);
}

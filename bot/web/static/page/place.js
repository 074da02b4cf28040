// A place that was tapped: what is in it, what it borders, and what can be done from it.

import { bar, choice, shortcutList } from "./controls.js";
import { button, heading, make } from "./dom.js";
import { MenuView } from "./menu.js";
import { prose } from "./prose.js";

/** @typedef {import("./play.js").Play} Play */
/** @typedef {import("./play.js").Drawn} Drawn */

/**
 * @param {Play} play
 * @param {import("./play.js").PlaceStep} step
 * @returns {Drawn}
 */
export function placeView(play, { place, way, menu: question }) {
  const { you } = play.table.state;
  const menu = question ? new MenuView(question, play) : undefined;
  const ways = place.ways.map(({ caption }, index) =>
    button(
      { className: "chip", ariaPressed: String(index === way) },
      () => play.openWay(place, index),
      caption,
    ),
  );
  const borders = place.borders.map((name) => button("link", () => play.openPlace(name), name));
  const likely = menu ? [] : (you?.shortcuts ?? []).filter(({ places }) => places.includes(place.name));
  const children = [
    bar(() => play.rest(), make("div", "words", heading(place.name), prose(place.about, "quiet"))),
    ways.length > 1 && make("div", "chips", ...ways),
    question &&
      make(
        "h3",
        "",
        ways.length > 1 ? question.asks : `${question.caption} › ${question.asks}`,
        menu?.lit.length ? make("small", "", " Tap it on the board.") : null,
      ),
    menu?.element,
    shortcutList(likely, 3, ({ name }) => play.act({ act: "give", name })),
    make("p", "borders", borders.length ? "Borders " : "It borders nothing.", ...borders),
  ];
  const near = place.borders.map((name) => /** @type {[string, string]} */ ([name, ""]));
  return { children, menu, lit: menu ? menu.lit : near, selected: place.name };
}

/**
 * The drafted orders that an arrow stands for.
 * @param {Play} play
 * @param {string[]} path
 * @returns {Drawn}
 */
export function arrowView(play, path) {
  const ends = [path[0], path[path.length - 1]];
  const drafts = play.table.state.you?.drafts ?? [];
  const along = drafts.filter(({ places }) => ends.every((end) => places.includes(end)));
  const buttons = (along.length ? along : drafts).map(({ number, text }) =>
    choice("go", "Take back", text, () => play.act({ act: "take-back", number })),
  );
  const none = make("p", "hint", "This move can no longer be taken back on its own.");
  const children = [
    bar(() => play.rest(), heading(path.join(" → "))),
    ...(buttons.length ? buttons : [none]),
  ];
  return { children, lit: ends.map((name) => [name, ""]) };
}

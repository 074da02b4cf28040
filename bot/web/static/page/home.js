// Where the Play pane rests: what is asked, and every way to answer.

import { blowsIn } from "./blows.js";
import { bar, choice, iconButton, shortcutList } from "./controls.js";
import { button, folded, heading, make } from "./dom.js";
import { icon } from "./icons.js";
import { MenuView } from "./menu.js";
import { prose, spans } from "./prose.js";
import { MOST_LINES } from "./ticker.js";

/** @typedef {import("./interface.js").Seat} Seat */
/** @typedef {import("./play.js").Play} Play */
/** @typedef {import("./play.js").Drawn} Drawn */

const QUEUEING = "You needn't wait. What you choose now is queued, and dropped if anyone reacts.";

/**
 * @param {Play} play
 * @returns {Drawn}
 */
export function home(play) {
  const { you, waiting, status, stage } = play.table.state;
  if (!you) {
    const hint = make(
      "p",
      "hint",
      "Tap any place to see what is in it. Reports goes back through past turns.",
    );
    return {
      children: [bar(null, heading("You are watching")), prose(waiting), hint, prose(status, "quiet")],
    };
  }
  const menu = you.menu && !you.lesson ? new MenuView(you.menu, play) : undefined;
  const [task, ...situation] = you.is_awaited ? you.asked : [];
  const idle = stage === "over" ? "The game is over" : "Nothing is asked of you now";
  // Beside a list of drafts, "Undo" would seem to bring back one that was just taken out.
  const undoing = you.drafts.length ? "Take back the last" : "Undo";
  const undo = you.can_undo && button("chip", () => play.act({ act: "undo" }), icon("undo"), undoing);
  const blows = blowsIn(play.table.state);
  const isPlaced = you.places.length > 0 && isAboutTheBoard(you);
  const likely = shortcutList(you.shortcuts, 3, ({ name }) => play.act({ act: "give", name }));
  const isAmount = Boolean(you.menu?.range || you.menu?.is_tally);
  /** @type {import("./dom.js").Child[]} */
  const children = [
    bar(null, heading(...(task ? spans(task) : [idle])), undo),
    !task && prose(waiting),
    prose(situation, "quiet"),
    blows.length > 0 && folded(`What others did to you (${blows.length})`, prose(blows)),
    lesson(you, play),
    readings(you, play),
    ...you.votes.map((vote) => ballot(vote, play)),
    you.is_queueing && make("p", "hint", QUEUEING),
    isPlaced && make("p", "hint", "Tap a bright place, or choose here."),
    kinds(you, play),
    drafts(you, play),
    !isAmount && likely,
    menu && make("h3", "", you.menu?.asks),
    menu?.element,
    isAmount && likely,
    you.has_queue && choice("", "Drop queued orders", "", () => play.act({ act: "unqueue" })),
    play.answer.length > MOST_LINES && folded("The whole answer", prose(play.answer)),
    notes(you, play),
    you.hand.length > 0 && make("section", "card", make("h3", "", "Only you see this"), prose(you.hand)),
  ];
  const own = isPlaced ? you.places.map((place) => /** @type {[string, string]} */ ([place, ""])) : [];
  return { children, menu: you.menu?.is_tally ? menu : undefined, lit: [...own, ...(menu?.lit ?? [])] };
}

/**
 * Where the main order names no place, lighting the places of a lesser one would mislead.
 * @param {Seat} you
 */
function isAboutTheBoard({ kinds: [main], shortcuts }) {
  const likely = shortcuts.filter(({ name }) => name.startsWith(`${main?.verb}.`));
  return !likely.length || likely.some(({ place, places }) => place || places.length);
}

/**
 * @param {Seat} you
 * @param {Play} play
 */
function kinds(you, play) {
  const offered = you.kinds.filter(({ verb }) => verb !== you.menu?.verb);
  /** @param {import("./interface.js").Kind} kind */
  const chip = ({ verb, caption, summary, note, is_whole }) =>
    button(
      { className: is_whole ? "chip whole" : "chip", title: summary },
      () => play.act({ act: "pick", verb }),
      note ? `${caption}: ${note}` : caption,
    );
  const answers = offered.filter((kind) => kind.is_asked);
  // An order that comes with the first draft, such as starting over, mustn't take the ending's place.
  const late = you.drafts.length ? answers.filter((kind) => kind.is_whole).slice(0, -1) : [];
  const asked = [...answers.filter((kind) => !late.includes(kind)), ...late].map(chip);
  const others = offered.filter((kind) => !kind.is_asked).map(chip);
  const isCrowded = asked.length + others.length > 4 && asked.length > 0 && others.length > 1;
  const rest = isCrowded ? [folded("Other orders", make("div", "chips", ...others))] : others;
  return offered.length > 0 && make("div", "chips", ...asked, ...rest);
}

/**
 * @param {Seat} you
 * @param {Play} play
 */
function lesson({ lesson }, play) {
  if (!lesson) return null;
  const take = choice("go", lesson.button, "", () => play.act({ act: "write", text: lesson.order }));
  return make("section", "card", make("p", "", lesson.hint), take);
}

/**
 * @param {Seat} you
 * @param {Play} play
 */
function readings({ readings }, play) {
  if (!readings.length) return null;
  /** @type {(text: string, number: number) => HTMLElement} */
  const option = (text, number) =>
    choice(number ? "go" : "", text, "", () => play.act({ act: "choose", number }));
  const options = [...readings.map((text, index) => option(text, index + 1)), option("None of these", 0)];
  return make("section", "card", make("h3", "", "What did you mean?"), ...options);
}

/**
 * @param {import("./interface.js").Vote} vote
 * @param {Play} play
 */
function ballot({ question, yes, no }, play) {
  /** @type {(label: string, text: string) => HTMLElement} */
  const answer = (label, text) => button("chip wide", () => play.act({ act: "write", text }), label);
  const answers = make("div", "row", answer("Yes", yes), answer("No", no));
  return make("section", "card", make("h3", "", "A vote"), prose([question]), answers);
}

/**
 * @param {Seat} you
 * @param {Play} play
 */
function notes({ notes }, play) {
  if (!notes.length) return null;
  const read = button("chip", () => play.table.mention({ act: "seen", notes: notes.length }), "Mark as read");
  return folded(`News for you (${notes.length})`, prose(notes), read);
}

/**
 * @param {Seat} you
 * @param {Play} play
 */
function drafts(you, play) {
  if (!you.drafts.length) return null;
  const rows = you.drafts.map(({ number, text }) => {
    const takeBack = iconButton("close", `Take back: ${text}`, () => play.act({ act: "take-back", number }));
    return make("li", "row", make("span", "words", text), takeBack);
  });
  return make("section", "card drafts", make("h3", "", "Drafted so far"), make("ul", "", ...rows));
}

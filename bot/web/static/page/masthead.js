// Whose move it is, and who is playing.

import { byId, make, refill } from "./dom.js";
import { capitalised, emblem, plain, spans } from "./prose.js";

/** @typedef {import("./interface.js").State} State */
/** @typedef {import("./interface.js").Player} Player */

/** @param {State} state */
export function showMasthead(state) {
  const isAwaited = state.you?.is_awaited;
  document.title = `${isAwaited ? "Your move · " : ""}${state.title} · Brink`;
  byId("title").textContent = state.title;
  const rules = !state.title.includes(state.rules) && state.rules;
  byId("rules").textContent = [state.round, rules].filter(Boolean).join(" · ");
  const { players, status, stage } = state;
  const own = state.you?.seat;
  refill(byId("headline"), [players, stage, isAwaited], () => headline(state));
  refill(byId("players"), [players, status, own], () => players.map((player) => card(player, state)));
}

/** @param {State} state */
function headline({ stage, players, you }) {
  if (stage !== "playing") return [make("span", "plate", stage === "over" ? "Game over" : "Not started")];
  if (you?.is_awaited) return [make("span", "plate yours", "Your move")];
  const awaited = players.filter((player) => player.is_awaited);
  if (!awaited.length) return [make("span", "plate", "Waiting")];
  const [{ seat, name }] = awaited;
  const whom = awaited.length > 1 ? [`${awaited.length} players`] : [emblem(seat), name];
  return [make("span", "plate", "Waiting for"), make("span", "whom", ...whom)];
}

/**
 * @param {Player} player
 * @param {State} state
 */
function card(player, { status, you }) {
  const isAbout = (/** @type {import("./interface.js").Span} */ span) => span?.value === player.seat;
  const [, ...holdings] = status.find(([first]) => isAbout(first)) ?? [];
  // The board and the choices call a seat by its own name, which its colour alone mustn't have to tell.
  const seat = player.name.toLowerCase() !== player.seat && capitalised(player.seat);
  const notes = [seat, player.seat === you?.seat && "you", player.is_out && "out"].filter(Boolean).join(", ");
  const element = make(
    "li",
    { className: "player", title: plain(holdings).replace(/^\W+/, "") },
    make("span", "livery", emblem(player.seat)),
    make(
      "span",
      "about",
      make("b", "", player.name, notes && make("small", "", ` (${notes})`)),
      player.is_awaited && make("span", "unseen", ", awaited"),
      make("span", "holdings", ...spans(holdings.map(withoutColon))),
    ),
  );
  element.classList.toggle("awaited", player.is_awaited);
  element.classList.toggle("out", player.is_out);
  element.style.setProperty("--livery", player.colour);
  return element;
}

/**
 * @param {import("./interface.js").Span} span
 * @param {number} index
 */
function withoutColon(span, index) {
  return index ? span : { ...span, text: span.text.replace(/^[:,]\s*/, "") };
}

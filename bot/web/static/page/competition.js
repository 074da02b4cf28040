// The page of a competition: its table, and its rounds or bracket.

import { byId, make, refill } from "./dom.js";
import { prose } from "./prose.js";
import { Server } from "./server.js";

/** @typedef {import("./interface.js").Section} Section */

new Server(byId("connection")).follow(show);

/** @param {import("./interface.js").Competition} competition */
function show(competition) {
  const { title, about, table, rounds, is_bracket } = competition;
  document.title = `${title} · Brink`;
  byId("title").textContent = title;
  refill(byId("competition"), competition, () => [
    prose(about),
    is_bracket &&
      make(
        "div",
        { className: "bracket", tabIndex: 0, role: "group", ariaLabel: "Bracket" },
        ...rounds.map(column),
      ),
    table && grid(table),
    ...(is_bracket ? [] : rounds.toReversed().map(grid)),
  ]);
}

/** @param {string | null | undefined} href */
function watching(href) {
  return href && make("a", { href }, "Watch");
}

/** @param {Section} section */
function grid({ title, columns, rows, links }) {
  const hasLinks = links.some(Boolean);
  const headings = [...columns, ...(hasLinks ? ["Board"] : [])].map((name) =>
    make("th", { scope: "col" }, name),
  );
  const lines = rows.map((cells, at) =>
    make(
      "tr",
      "",
      ...cells.map((cell) => make("td", "", cell)),
      hasLinks && make("td", "", watching(links[at])),
    ),
  );
  const table = make(
    "table",
    "",
    make("thead", "", make("tr", "", ...headings)),
    make("tbody", "", ...lines),
  );
  return make("section", { className: "grid", tabIndex: 0, ariaLabel: title }, make("h2", "", title), table);
}

/** @param {Section} round */
function column({ title, rows, links }) {
  const games = rows.map(([table, ...names], at) => {
    const top = make("small", "", make("span", "", table), watching(links[at]));
    return make("li", "", top, ...names.map((name) => make("p", "", name)));
  });
  return make("section", "", make("h2", "", title), make("ol", "", ...games));
}

// The referee's marked prose. A seat has its shape as well as its colour.

import { button, drawing, make } from "./dom.js";

/** @typedef {import("./interface.js").Span} Span */
/** @typedef {Span[]} Line */

const MOMENT = new Intl.DateTimeFormat(undefined, {
  weekday: "short",
  day: "numeric",
  month: "short",
  hour: "numeric",
  minute: "2-digit",
});

/** @type {Record<string, import("../board/types.js").Side | undefined>} */
let sides = {};

/** @param {typeof sides} bySeat */
export function setSides(bySeat) {
  sides = bySeat;
}

/** @param {string} seat */
export function emblem(seat) {
  const side = sides[seat];
  if (!side) return null;
  const shape = drawing("emblem", side.shape, "-42 -42 84 84");
  shape.style.color = side.colour;
  shape.style.strokeWidth = String(2 * side.grow);
  return shape;
}

/** @param {number} seconds since 1970 */
export function moment(seconds) {
  const date = new Date(seconds * 1000);
  return make("time", { dateTime: date.toISOString() }, MOMENT.format(date));
}

/** @param {Span} span */
function marked({ text, kind, value = "" }) {
  switch (kind) {
    case "seat":
      return make("b", "seat", emblem(value), text);
    case "time":
      return moment(Number(value));
    case "order":
      return make("q", "order", text);
    case "command": {
      const offer = new CustomEvent("suggest", { detail: text });
      return button("link", () => document.dispatchEvent(offer), text);
    }
    default:
      return text;
  }
}

/** @param {Line} line */
export function spans(line) {
  return line.map(marked);
}

/**
 * @param {Line[]} lines
 * @param {string} [className]
 */
export function prose(lines, className = "") {
  if (!lines.length) return null;
  return make("div", `prose ${className}`, ...lines.map((line) => make("p", "", ...spans(line))));
}

/** @param {Line[]} lines */
export function refusal(lines) {
  const element = prose(lines, "refusal");
  if (element) element.role = "alert";
  return element;
}

/** @param {Line} line */
export function plain(line) {
  return line.map(({ text }) => text).join("");
}

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

// The buttons that several panes share.

import { button, folded, make } from "./dom.js";
import { icon } from "./icons.js";

/** @typedef {import("./interface.js").Shortcut} Shortcut */

/**
 * A full-width button, with its odds or price beneath its label.
 * @param {string} className
 * @param {string} label
 * @param {string | undefined} note
 * @param {() => unknown} action
 */
export function choice(className, label, note, action) {
  return button(`choice ${className}`, action, make("span", "", label), note && make("small", "", note));
}

/**
 * @param {Shortcut[]} shortcuts
 * @param {number} few how many to show before the rest is folded away
 * @param {(shortcut: Shortcut) => unknown} give
 * @param {{isAlike?: boolean}} [options] alike, if they are all ways to end one order
 */
export function shortcutList(shortcuts, few, give, { isAlike = false } = {}) {
  if (!shortcuts.length) return null;
  const all = shortcuts.map((each, at) => {
    const isRepeated = isAlike && each.note === shortcuts[at - 1]?.note;
    return choice(isAlike && !at ? "go" : "likely", each.says, isRepeated ? "" : each.note, () => give(each));
  });
  const rest = all.slice(few);
  const more = rest.length > 0 && folded(`${rest.length} more`, make("div", "choices", ...rest));
  return make("div", "choices", ...all.slice(0, few), more);
}

/**
 * @param {import("./icons.js").IconName} picture
 * @param {string} label
 * @param {() => unknown} action
 */
export function iconButton(picture, label, action) {
  return button({ className: "round", ariaLabel: label, title: label }, action, icon(picture));
}

/**
 * The top of a pane: a way back, its heading, and any tools.
 * @param {(() => unknown) | null} back
 * @param {import("./dom.js").Child[]} children
 */
export function bar(back, ...children) {
  return make("div", "bar", back && iconButton("back", "Back", back), ...children);
}

/**
 * A number between a minus and a plus.
 * @param {string} label what it counts
 * @param {(step: number) => unknown} nudge
 * @param {(typed: number) => unknown} set
 */
export function stepper(label, nudge, set) {
  const field = make("input", { type: "number", inputMode: "numeric", min: "0", ariaLabel: label });
  field.addEventListener("change", () => set(Math.max(0, Math.floor(Number(field.value)))));
  field.addEventListener("focus", () => field.select());
  const fewer = button({ className: "round", ariaLabel: `Fewer: ${label}` }, () => nudge(-1), "−");
  const more = button({ className: "round", ariaLabel: `More: ${label}` }, () => nudge(1), "+");
  return { element: make("div", "stepper", fewer, field, more), field, fewer, more };
}

// A number: the usual few at one tap, and any other by a slider.

import { choice, stepper } from "./controls.js";
import { button, make } from "./dom.js";

/**
 * @param {import("./interface.js").Entry[]} entries
 * @param {import("./interface.js").Range} range
 * @param {(amount: number) => unknown} pick
 */
export function amountPicker(entries, { least, most, only }, pick) {
  const usual = entries.map((entry) => choice("go", entry.label, entry.note, () => pick(entry.pick)));
  const row = make("div", "amounts", ...usual);
  const last = (only?.length ?? most - least + 1) - 1;
  if (last < entries.length) return row;

  let index = Math.floor(last / 2);
  const amount = () => (only ? only[index] : least + index);
  /** @param {number} to */
  const move = (to) => {
    index = Math.max(0, Math.min(last, to));
    slider.value = String(index);
    slider.ariaValueText = String(amount());
    number.field.value = String(amount());
    send.textContent = `Choose ${amount()}`;
  };
  const number = stepper(
    "Amount",
    (step) => move(index + step),
    (typed) => move(only ? only.findLastIndex((each) => each <= typed) : typed - least),
  );
  const slider = make("input", { type: "range", min: "0", max: String(last), ariaLabel: "Another amount" });
  slider.addEventListener("input", () => move(Number(slider.value)));
  const send = button("chip wide", () => pick(amount()));
  move(index);
  return make("div", "stack", row, make("div", "row", number.element, send), slider);
}

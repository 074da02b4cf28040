import { drawing } from "./dom.js";

const OUTLINES = {
  flag: "M5 21V4l14 4.500L5 13",
  pen: "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
  scroll: "M5 6h14M5 12h14M5 18h9",
  talk: "M4 5h16v11H10l-5 4v-4H4z",
  more: "M4 12h2M11 12h2M18 12h2",
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  undo: "M9 4L4 9l5 5M4 9h10a5 5 0 010 11h-4",
};

/** @typedef {keyof typeof OUTLINES} IconName */

/** @param {IconName} name */
export function icon(name) {
  return drawing("icon", OUTLINES[name], "0 0 24 24");
}

// A board that can be panned, zoomed and pointed at. It paints any scene, and knows no game.
//
//   const board = new Board(element, (id) => fetch(`backdrops/${id}`).then((reply) => reply.json()));
//   await board.show(scene);
//   element.addEventListener("place", ({ detail }) => board.select(detail.name));
//
// The element needs a height, and the page needs board.css. Events, which bubble:
//   place   {name, contents}   a place was tapped, or entered by keyboard
//   draft   {number, path}     so was a drafted move
//   nothing                    open water was tapped, or Escape pressed

import { placeAt, placeToward } from "./aim.js";
import { Camera } from "./camera.js";
import { listen } from "./gestures.js";
import { button, Markers } from "./markers.js";
import { FONTS } from "./paint.js";
import { Picture } from "./picture.js";
import { Screen } from "./screen.js";

/** @typedef {import("./types.js").Point} Point */
/** @typedef {import("./types.js").Box} Box */
/** @typedef {import("./types.js").Scene} Scene */
/** @typedef {import("./types.js").Backdrop} Backdrop */
/** @typedef {import("./camera.js").Pose} Pose */

const GLIDE_MS = 220;
const REST_MS = 110;
const STEP = 1.8;
/** The room round a token for its name and counters. */
const AROUND = 60;
/** @type {Record<string, Point | undefined>} */
const HEADINGS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Board {
  #element;
  #load;
  #camera = new Camera();
  #screen = new Screen(this.#camera);
  #markers = new Markers();
  /** @type {{id: string, picture: Promise<Picture>} | null} */
  #loading = null;
  /** @type {Picture | null} */
  #picture = null;
  /** @type {Scene | null} */
  #scene = null;
  /** @type {Map<string, string>} */
  #labels = new Map();
  /** @type {string | null} */
  #selected = null;
  /** @type {string | null} */
  #current = null;
  /** @type {{from: Pose, to: Pose, start: number} | null} */
  #glide = null;
  #shown = 0;
  #frame = 0;
  #rest = 0;

  /**
   * @param {HTMLElement} element
   * @param {(id: string) => Promise<Backdrop>} load fetches a scene's backdrop
   */
  constructor(element, load) {
    this.#element = element;
    this.#load = load;
    const stage = document.createElement("div");
    stage.className = "board-stage";
    stage.append(this.#screen.canvas, this.#markers.element);
    this.#screen.canvas.ariaHidden = "true";
    element.classList.add("board");
    element.role = "group";
    element.ariaLabel = "Board. Arrow keys move between places, Enter picks one, and plus and minus zoom.";
    element.append(stage, this.#zoomButtons());
    listen(stage, {
      move: (factor, about, drag) => this.#jump(this.#camera.moved(factor, about, drag)),
      tap: (at, target) => this.#tap(at, target),
      doubleTap: (at) => this.#glideTo(this.#camera.moved(STEP, at)),
    });
    element.addEventListener("keydown", (event) => this.#key(event));
    stage.addEventListener("focusin", (event) => this.#focused(event.target));
    stage.addEventListener("focusout", () => this.#redraw());
    new ResizeObserver(() => this.#resize()).observe(element);
  }

  /**
   * Shows a scene, and keeps the camera where it is. It rejects if the backdrop can't be fetched.
   * @param {Scene} scene
   */
  async show(scene) {
    const turn = ++this.#shown;
    const picture = await this.#pictureFor(scene.backdrop);
    if (turn !== this.#shown) return;
    if (picture !== this.#picture) {
      this.#picture = picture;
      this.#camera.world = picture.backdrop.size;
      this.#camera.wraps = picture.backdrop.wraps;
      this.#camera.pose = this.#camera.whole;
      this.#markers.setPlaces(picture.backdrop.places);
      this.#resize();
    }
    this.#scene = scene;
    picture.set(scene);
    this.#screen.forget();
    this.#markers.setDrafts(scene.drafts);
    this.#changed();
  }

  /**
   * Lights these places and shades the rest. Each has a short label, which may be "". With none, all is plain.
   * @param {Iterable<[string, string]> | Record<string, string>} [labels]
   */
  light(labels = []) {
    this.#labels = new Map(Symbol.iterator in labels ? labels : Object.entries(labels));
    this.#changed();
  }

  /** @param {string | null} name */
  select(name) {
    this.#selected = name;
    this.#changed();
  }

  /**
   * Frames these places, or with none the whole board.
   * @param {string[]} [names]
   */
  fit(names = []) {
    const boxes = this.#boxes(names);
    this.#glideTo(boxes.length ? this.#camera.framing(boxes) : this.#camera.whole);
  }

  /**
   * Moves only if one of these places is out of sight, and never closer.
   * @param {string[]} names
   */
  reveal(names) {
    const hidden = this.#placesNamed(names).some(({ at }) => !this.#camera.shows(at));
    if (hidden) this.#glideTo(this.#camera.framing(this.#boxes(names), this.#camera.pose.scale));
  }

  /**
   * Says how much of the board's foot is hidden, as by a sheet, so that places are framed above it.
   * @param {number} pixels
   */
  cover(pixels) {
    this.#camera.covered = pixels;
    this.#element.style.setProperty("--covered", `${pixels}px`);
  }

  /** @param {number} factor */
  zoom(factor) {
    const [width, height] = this.#camera.room;
    this.#glideTo(this.#camera.moved(factor, [width / 2, height / 2]));
  }

  /**
   * Puts the keyboard on a place.
   * @param {string} name
   */
  focus(name) {
    this.#markers.focus(name);
  }

  /** @param {string} id */
  async #pictureFor(id) {
    if (this.#loading?.id !== id) {
      const fonts = Promise.allSettled(FONTS.map((font) => document.fonts.load(font)));
      const picture = Promise.all([this.#load(id), fonts]).then(([backdrop]) => new Picture(backdrop));
      this.#loading = { id, picture };
    }
    try {
      return await this.#loading.picture;
    } catch (fault) {
      this.#loading = null;
      throw fault;
    }
  }

  #zoomButtons() {
    const group = document.createElement("div");
    group.className = "board-zoom";
    /** @type {[string, string, () => void][]} */
    const actions = [
      ["+", "Zoom in", () => this.zoom(STEP)],
      ["−", "Zoom out", () => this.zoom(1 / STEP)],
      ["All", "Show all of the board", () => this.fit()],
    ];
    for (const [text, label, action] of actions) {
      group.appendChild(button("", text, label)).addEventListener("click", action);
    }
    return group;
  }

  /** @param {string[]} names */
  #placesNamed(names) {
    return names.flatMap((name) => this.#picture?.places.get(name) ?? []);
  }

  /**
   * One place is framed whole. Of several the tokens will do, since an ocean would dwarf the rest.
   * @param {string[]} names
   * @returns {Box[]}
   */
  #boxes(names) {
    const places = this.#placesNamed(names);
    const [only] = places;
    if (places.length === 1 && only.box[2] - only.box[0] < this.#camera.world[0] / 4) return [only.box];
    return places.map(({ at: [x, y] }) => [x - AROUND, y - AROUND, x + AROUND, y + AROUND]);
  }

  /**
   * @param {Point} at
   * @param {Element} target
   */
  #tap(at, target) {
    if (!this.#picture) return;
    const draft = this.#markers.draftOf(target);
    const lit = [...this.#labels.keys()];
    const name = this.#markers.placeOf(target) ?? placeAt(this.#picture, this.#camera, at, lit);
    if (draft) this.#announce("draft", draft);
    else if (name) this.#announce("place", { name, contents: this.#scene?.contents[name] ?? "" });
    else this.#announce("nothing");
  }

  /**
   * @param {string} type
   * @param {object} [detail]
   */
  #announce(type, detail) {
    this.#element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (!this.#picture || event.ctrlKey || event.metaKey || event.altKey) return;
    const heading = HEADINGS[event.key];
    const [from] = this.#placesNamed([this.#markers.placeOf(event.target) ?? ""]);
    if (heading && from) this.focus(placeToward(this.#picture.backdrop, from.at, heading) ?? from.name);
    else if (event.key === "+" || event.key === "=") this.#zoomOn(from?.at, STEP);
    else if (event.key === "-") this.#zoomOn(from?.at, 1 / STEP);
    else if (event.key === "0") this.fit();
    else if (event.key === "Escape") this.#announce("nothing");
    else return;
    event.preventDefault();
  }

  /**
   * @param {Point | undefined} at on the board
   * @param {number} factor
   */
  #zoomOn(at, factor) {
    if (at) this.#glideTo(this.#camera.moved(factor, this.#camera.toScreen(at)));
    else this.zoom(factor);
  }

  /** @param {EventTarget | null} target */
  #focused(target) {
    const name = this.#markers.placeOf(target);
    const draft = target instanceof Element && this.#markers.draftOf(target);
    const at = draft ? draft.at : this.#placesNamed([name ?? ""])[0]?.at;
    this.#current = name ?? this.#current;
    // A press has the focus before its click, which must find the button where it was.
    const isPressed = target instanceof Element && target.matches(":active");
    if (at && !isPressed && !this.#camera.shows(at)) {
      this.#glideTo(this.#camera.framing([[...at, ...at]], this.#camera.pose.scale));
    }
    this.#changed();
  }

  #resize() {
    const camera = this.#camera;
    const { clientWidth, clientHeight } = this.#element;
    if (!clientWidth || !clientHeight) return;
    const { scale } = this.#glide?.to ?? camera.pose;
    const wasWhole = scale <= camera.farthest * 1.001;
    camera.pose = this.#glide?.to ?? camera.pose;
    const middle = camera.toBoard([camera.room[0] / 2, camera.room[1] / 2]);
    camera.screen = [clientWidth, clientHeight];
    camera.pose = wasWhole ? camera.whole : camera.centred(middle, Math.max(scale, camera.farthest));
    this.#glide = null;
    this.#screen.forget();
    this.#redraw();
  }

  /** @param {Pose} pose */
  #jump(pose) {
    this.#glide = null;
    this.#camera.pose = pose;
    this.#moving();
  }

  /** @param {Pose} to */
  #glideTo(to) {
    const from = this.#camera.pose;
    const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.#glide = isCalm ? null : { from, to, start: performance.now() };
    if (isCalm) this.#camera.pose = to;
    this.#redraw();
  }

  #moving() {
    clearTimeout(this.#rest);
    this.#rest = window.setTimeout(() => {
      this.#rest = 0;
      this.#redraw();
    }, REST_MS);
    this.#redraw();
  }

  #changed() {
    this.#markers.describe(this.#scene?.contents ?? {}, this.#labels, this.#selected, this.#current);
    this.#redraw();
  }

  #redraw() {
    this.#element.dataset.still = "false";
    this.#frame ||= requestAnimationFrame(() => this.#draw());
  }

  #draw() {
    this.#frame = 0;
    if (!this.#picture) return;
    if (this.#glide) {
      const { from, to, start } = this.#glide;
      const share = Math.min(1, (performance.now() - start) / GLIDE_MS);
      this.#camera.pose = between(from, to, 1 - (1 - share) ** 3);
      if (share < 1) this.#redraw();
      else this.#glide = null;
    }
    this.#markers.arrange(this.#camera, this.#picture.backdrop.piece_size);
    if (this.#glide || this.#rest) {
      this.#screen.drawRough(this.#picture);
      return;
    }
    const focused = this.#markers.placeOf(this.#element.querySelector(":focus-visible")) ?? null;
    this.#screen.drawSharp(this.#picture, { lit: [...this.#labels.keys()], selected: this.#selected, focused });
    this.#element.dataset.still = "true";
  }
}

/**
 * The window's edges move evenly, so a point that is zoomed about stays put.
 * @param {Pose} from
 * @param {Pose} to
 * @param {number} share
 */
function between(from, to, share) {
  /** @type {(start: number, end: number) => number} */
  const mixed = (start, end) => start + (end - start) * share;
  return { x: mixed(from.x, to.x), y: mixed(from.y, to.y), scale: 1 / mixed(1 / from.scale, 1 / to.scale) };
}

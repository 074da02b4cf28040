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
import { Camera, FAR } from "./camera.js";
import { listen } from "./gestures.js";
import { button, Markers } from "./markers.js";
import { Motion } from "./motion.js";
import { FONTS } from "./paint.js";
import { Picture } from "./picture.js";
import { Screen } from "./screen.js";

/** @typedef {import("./types.js").Point} Point */
/** @typedef {import("./types.js").Box} Box */
/** @typedef {import("./types.js").Scene} Scene */
/** @typedef {import("./types.js").Backdrop} Backdrop */

const READABLE = 0.6;
/** A scale at which the close pieces show. */
const DETAILED = 0.9;
const STEP = 1.8;
/** The room round a token for its name and counters. */
const AROUND = 60;
/** @type {Record<string, Point | undefined>} */
const HEADINGS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Board {
  #element;
  #load;
  #motion;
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
  #shown = 0;
  #frame = 0;

  /**
   * @param {HTMLElement} element
   * @param {(id: string) => Promise<Backdrop>} load fetches a scene's backdrop
   */
  constructor(element, load) {
    this.#element = element;
    this.#load = load;
    this.#motion = new Motion(this.#camera, element, () => this.#redraw());
    const stage = document.createElement("div");
    stage.className = "board-stage";
    stage.append(this.#screen.canvas, this.#markers.element);
    this.#screen.canvas.ariaHidden = "true";
    element.classList.add("board");
    element.role = "group";
    element.ariaLabel = "Board. Arrow keys move between places, Enter picks one, and plus and minus zoom.";
    element.append(stage, this.#zoomButtons());
    listen(stage, {
      move: (factor, about, drag) => this.#motion.jump(this.#camera.moved(factor, about, drag)),
      tap: (at, target) => this.#tap(at, target),
      doubleTap: (at) => this.#zoomAbout(at, STEP),
    });
    element.addEventListener("keydown", (event) => this.#key(event));
    stage.addEventListener("focusin", (event) => this.#focused(event.target));
    stage.addEventListener("focusout", () => this.#redraw());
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
      this.#motion.reset();
      this.#markers.setPlaces(picture.backdrop.places);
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
   * @param {number} [closest] the greatest scale to come to
   */
  fit(names = [], closest = undefined) {
    const boxes = this.#boxes(names);
    this.#motion.steer((camera) => (boxes.length ? camera.framing(boxes, closest) : camera.whole));
  }

  /**
   * Frames these places near enough to read their pieces, with their neighbours still in sight.
   * @param {string[]} names
   */
  approach(names) {
    const pieceSize = this.#picture?.backdrop.piece_size ?? 1;
    this.fit(names, this.#scene?.close_pieces ? DETAILED : READABLE / pieceSize);
  }

  /**
   * Moves only if one of these places is out of sight, and never closer.
   * @param {string[]} names
   */
  reveal(names) {
    const spots = this.#placesNamed(names).map(({ at }) => at);
    this.#bringIn(spots);
  }

  /**
   * Says how much of the board's foot is hidden, as by a sheet, so that places are framed above it.
   * @param {number} pixels
   */
  cover(pixels) {
    this.#camera.covered = pixels;
    this.#element.style.setProperty("--covered", `${pixels}px`);
  }

  /** Whether the board is seen from too far to read its names or aim at a place. */
  get isFar() {
    return this.#motion.goal.scale < FAR;
  }

  /** @param {number} factor */
  zoom(factor) {
    const [width, height] = this.#camera.room;
    this.#zoomAbout([width / 2, height / 2], factor);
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
    return places.map(({ at }) => around(at));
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
    if (at) this.#motion.steer((camera) => camera.moved(factor, camera.toScreen(at)));
    else this.zoom(factor);
  }

  /**
   * @param {Point} at on the screen
   * @param {number} factor
   */
  #zoomAbout(at, factor) {
    this.#motion.steer((camera) => camera.moved(factor, at));
  }

  /** @param {Point[]} spots */
  #bringIn(spots) {
    this.#motion.steer((camera) => {
      const isShown = spots.every((at) => camera.shows(at));
      return isShown ? camera.pose : camera.framing(spots.map(around), camera.pose.scale);
    });
  }

  /** @param {EventTarget | null} target */
  #focused(target) {
    const name = this.#markers.placeOf(target);
    const draft = target instanceof Element && this.#markers.draftOf(target);
    const at = draft ? draft.at : this.#placesNamed([name ?? ""])[0]?.at;
    this.#current = name ?? this.#current;
    // A press has the focus before its click, which must find the button where it was.
    const isPressed = target instanceof Element && target.matches(":active");
    if (at && !isPressed) this.#bringIn([at]);
    this.#changed();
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
    const isMoving = this.#motion.advance();
    this.#markers.arrange(this.#camera, this.#picture.backdrop.piece_size);
    if (isMoving) {
      this.#screen.drawRough(this.#picture);
      return;
    }
    const focused = this.#markers.placeOf(this.#element.querySelector(":focus-visible")) ?? null;
    this.#screen.drawSharp(this.#picture, {
      lit: [...this.#labels.keys()],
      selected: this.#selected,
      focused,
    });
    this.#element.dataset.still = "true";
  }
}

/**
 * @param {Point} token
 * @returns {Box}
 */
function around([x, y]) {
  return [x - AROUND, y - AROUND, x + AROUND, y + AROUND];
}

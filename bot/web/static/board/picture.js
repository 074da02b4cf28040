// Paints a scene over its backdrop, as a camera sees it.

import { CREAM, clipOut, compile, INK, paint } from "./paint.js";

/** @typedef {import("./camera.js").Camera} Camera */
/** @typedef {{lit: string[], selected: string | null, focused: string | null}} Emphasis */

/** From this scale, a board that has close pieces shows them. */
const CLOSE = 0.7;
const SHADOW = 0.5;
const STRIPE = 16;

/** @type {Emphasis} */
export const PLAIN = { lit: [], selected: null, focused: null };

export class Picture {
  /** @type {Map<string, string>} */
  #fills = new Map();
  /** @type {import("./paint.js").Stroke[][]} */
  #designs = [];
  /** @type {import("./types.js").Scene | null} */
  #scene = null;
  #scenery;
  /** It changes whenever the ground does. */
  groundKey = "";

  /** @param {import("./types.js").Backdrop} backdrop */
  constructor(backdrop) {
    this.backdrop = backdrop;
    this.places = new Map(backdrop.places.map((place) => [place.name, place]));
    this.outlines = new Map(backdrop.places.map((place) => [place.name, new Path2D(place.outline)]));
    this.#scenery = compile(backdrop.paints);
  }

  /** @param {import("./types.js").Scene} scene */
  set(scene) {
    this.#scene = scene;
    this.#fills = new Map(Object.entries(scene.fills));
    this.groundKey = JSON.stringify([scene.backdrop, scene.fills]);
    this.#designs = scene.designs.map(compile);
  }

  /**
   * The backdrop in the scene's colours, which is most of the work.
   * @param {CanvasRenderingContext2D} pen
   * @param {Camera} camera
   */
  drawGround(pen, camera) {
    const [width, height] = this.backdrop.size;
    this.#onEachCopy(pen, camera, () => {
      pen.fillStyle = INK;
      pen.fillRect(-width, 0, 3 * width, height);
      paint(pen, this.#scenery, this.#fills, this.outlines);
    });
  }

  /**
   * All that lies on the ground.
   * @param {CanvasRenderingContext2D} pen
   * @param {Camera} camera
   * @param {Emphasis} emphasis
   */
  drawPosition(pen, camera, emphasis) {
    this.#onEachCopy(pen, camera, (turn) => {
      for (const name of this.#scene?.hatched ?? []) this.#hatch(pen, name);
      this.#emphasise(pen, emphasis, camera.pose.scale);
      this.#putPieces(pen, camera.pose.x - turn, camera);
    });
  }

  /**
   * Sets the pen to the board's coordinates, once for each copy of the world that is in sight.
   * @param {CanvasRenderingContext2D} pen
   * @param {Camera} camera
   * @param {(turn: number) => void} draw
   */
  #onEachCopy(pen, camera, draw) {
    const { x, y, scale } = camera.pose;
    const [width, height] = this.backdrop.size;
    const zoom = (scale * pen.canvas.width) / camera.screen[0];
    for (const turn of camera.turns()) {
      // On whole pixels, or a hairline would show where the world's edges meet.
      const [left, right] = [turn, turn + width].map((edge) => Math.round((edge - x) * zoom));
      if (right <= 0 || left >= pen.canvas.width) continue;
      pen.save();
      pen.beginPath();
      pen.rect(left, -y * zoom, right - left, height * zoom);
      pen.clip();
      pen.setTransform(zoom, 0, 0, zoom, (turn - x) * zoom, -y * zoom);
      draw(turn);
      pen.restore();
    }
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {string} name
   */
  #hatch(pen, name) {
    const [left, top, right, bottom] = this.places.get(name)?.box ?? [0, 0, 0, 0];
    pen.save();
    pen.clip(this.#shapeOf([name]), "evenodd");
    pen.beginPath();
    for (let x = left; x < right + bottom - top; x += STRIPE) {
      pen.moveTo(x, top);
      pen.lineTo(x - (bottom - top), bottom);
    }
    pen.globalAlpha = 0.59;
    pen.strokeStyle = INK;
    pen.lineWidth = STRIPE / 2 / Math.SQRT2;
    pen.stroke();
    pen.restore();
  }

  /** @param {(string | null)[]} names */
  #shapeOf(names) {
    const shape = new Path2D();
    for (const name of new Set(names)) {
      const outline = name && this.outlines.get(name);
      if (outline) shape.addPath(outline);
    }
    return shape;
  }

  /**
   * Lit places are dashed, and the rest fall into shadow. The selected one has a solid line.
   * @param {CanvasRenderingContext2D} pen
   * @param {Emphasis} emphasis
   * @param {number} scale
   */
  #emphasise(pen, { lit, selected, focused }, scale) {
    if (lit.length) {
      pen.save();
      clipOut(pen, this.#shapeOf([...lit, selected]));
      pen.globalAlpha = SHADOW;
      pen.fillStyle = INK;
      pen.fillRect(0, 0, ...this.backdrop.size);
      pen.restore();
    }
    const pixel = Math.min(1, Math.max(0.55, 1.4 * scale)) / scale;
    // A place that lies across the world's edge has no border there.
    const seam = this.backdrop.wraps ? 4 * pixel : 0;
    pen.save();
    pen.beginPath();
    pen.rect(seam, 0, this.backdrop.size[0] - 2 * seam, this.backdrop.size[1]);
    pen.clip();
    outline(pen, this.#shapeOf(lit), 2.5 * pixel, [6 * pixel, 6 * pixel]);
    outline(pen, this.#shapeOf([focused]), 3 * pixel, [0.1, 6 * pixel]);
    outline(pen, this.#shapeOf([selected]), 4 * pixel, []);
    pen.restore();
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {number} left the x at the screen's edge
   * @param {Camera} camera
   */
  #putPieces(pen, left, camera) {
    const { y: top, scale } = camera.pose;
    const [width] = this.backdrop.size;
    const [across, down] = camera.screen.map((side) => side / scale);
    const pieces = (scale >= CLOSE && this.#scene?.close_pieces) || this.#scene?.pieces || [];
    const turns = this.backdrop.wraps ? [-width, 0, width] : [0];
    const base = pen.getTransform();
    for (const [design, x, y, size, reach] of pieces) {
      if (y + reach < top || y - reach > top + down) continue;
      for (const at of turns.map((turn) => x + turn)) {
        if (at + reach < Math.max(0, left) || at - reach > Math.min(width, left + across)) continue;
        pen.transform(size, 0, 0, size, at, y);
        paint(pen, this.#designs[design]);
        pen.setTransform(base);
      }
    }
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Path2D} shape
 * @param {number} width
 * @param {number[]} dashes
 */
function outline(pen, shape, width, dashes) {
  pen.strokeStyle = INK;
  pen.lineWidth = 2 * width;
  pen.stroke(shape);
  pen.setLineDash(dashes);
  pen.strokeStyle = CREAM;
  pen.lineWidth = width;
  pen.stroke(shape);
  pen.setLineDash([]);
}

// The canvas. Vectors are too slow to paint at every step of a drag, so while the board moves it shows bitmaps.

import { Camera } from "./camera.js";
import { PLAIN } from "./picture.js";

/** @typedef {import("./picture.js").Picture} Picture */
/** @typedef {import("./picture.js").Emphasis} Emphasis */

/** The rough picture is of the board as seen from afar, with this many pixels to each of the screen's. */
const OVERVIEW = { width: 900, density: 2 };

function newPen() {
  return /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
}

/**
 * Sizing a canvas clears it too.
 * @param {CanvasRenderingContext2D} pen
 * @param {{width: number, height: number}} size
 */
function wipe(pen, { width, height }) {
  Object.assign(pen.canvas, { width, height });
}

/** A painted picture. It keeps its ground, which a tap and most orders leave as it is. */
class Bitmap {
  #pen = newPen();
  #ground = newPen();
  #groundKey = "";
  canvas = this.#pen.canvas;

  /**
   * @param {Picture} picture
   * @param {Camera} camera
   * @param {number} density
   * @param {Emphasis} emphasis
   */
  draw(picture, camera, density, emphasis) {
    const [width, height] = camera.screen.map((side) => Math.ceil(side * density));
    const key = JSON.stringify([camera.pose, width, height]) + picture.groundKey;
    if (key !== this.#groundKey) {
      wipe(this.#ground, { width, height });
      picture.drawGround(this.#ground, camera);
      this.#groundKey = key;
    }
    wipe(this.#pen, { width, height });
    this.#pen.drawImage(this.#ground.canvas, 0, 0);
    picture.drawPosition(this.#pen, camera, emphasis);
  }
}

export class Screen {
  #pen = newPen();
  #sharp = new Bitmap();
  /** @type {[number, number, number, number] | null} The part of the board in the sharp picture. */
  #sharpPart = null;
  #overview = new Bitmap();
  #hasOverview = false;
  #camera;
  canvas = this.#pen.canvas;

  /** @param {Camera} camera */
  constructor(camera) {
    this.#camera = camera;
  }

  /** The scene has changed. */
  forget() {
    this.#hasOverview = false;
    this.#sharpPart = null;
  }

  /**
   * @param {Picture} picture
   * @param {Emphasis} emphasis
   */
  drawSharp(picture, emphasis) {
    const { pose, screen } = this.#camera;
    this.#sharp.draw(picture, this.#camera, devicePixelRatio, emphasis);
    this.#sharpPart = [pose.x, pose.y, screen[0] / pose.scale, screen[1] / pose.scale];
    wipe(this.#pen, this.#sharp.canvas);
    this.#pen.drawImage(this.#sharp.canvas, 0, 0);
  }

  /**
   * The last sharp picture, moved, over a rough one of the whole board.
   * @param {Picture} picture
   */
  drawRough(picture) {
    const camera = this.#camera;
    const { x, y, scale } = camera.pose;
    const zoom = scale * devicePixelRatio;
    const [width, height] = camera.screen.map((side) => Math.ceil(side * devicePixelRatio));
    const pen = this.#pen;
    if (!this.#hasOverview) this.#drawOverview(picture);
    if (width !== this.canvas.width || height !== this.canvas.height) wipe(pen, { width, height });
    pen.clearRect(0, 0, width, height);
    pen.setTransform(zoom, 0, 0, zoom, -x * zoom, -y * zoom);
    for (const turn of camera.turns()) pen.drawImage(this.#overview.canvas, turn, 0, ...camera.world);
    if (this.#sharpPart) pen.drawImage(this.#sharp.canvas, ...this.#sharpPart);
    pen.resetTransform();
  }

  /** @param {Picture} picture */
  #drawOverview(picture) {
    const camera = new Camera();
    camera.world = picture.backdrop.size;
    camera.screen = [OVERVIEW.width, (OVERVIEW.width * camera.world[1]) / camera.world[0]];
    camera.pose = camera.whole;
    this.#overview.draw(picture, camera, OVERVIEW.density, PLAIN);
    this.#hasOverview = true;
  }
}

// The canvas. Vectors are too slow to paint at every step of a drag, so while the board moves it shows bitmaps.

import { Camera } from "./camera.js";
import { PLAIN } from "./picture.js";

/** @typedef {import("./picture.js").Picture} Picture */

const OVERVIEW_WIDTH = 1800;

function newPen() {
  return /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
}

export class Screen {
  #pen = newPen();
  #sharp = newPen();
  /** @type {import("./camera.js").Pose | null} Where the camera was for the last sharp picture. */
  #sharpPose = null;
  /** @type {HTMLCanvasElement | null} */
  #overview = null;
  #camera;
  canvas = this.#pen.canvas;

  /** @param {Camera} camera */
  constructor(camera) {
    this.#camera = camera;
  }

  /** The scene has changed. */
  forget() {
    this.#overview = null;
    this.#sharpPose = null;
  }

  /**
   * @param {Picture} picture
   * @param {import("./picture.js").Emphasis} emphasis
   */
  drawSharp(picture, emphasis) {
    const [width, height] = this.#camera.screen.map((side) => Math.ceil(side * devicePixelRatio));
    for (const pen of [this.#sharp, this.#pen]) {
      pen.canvas.width = width;
      pen.canvas.height = height;
    }
    picture.draw(this.#sharp, this.#camera, emphasis);
    this.#sharpPose = this.#camera.pose;
    this.#pen.drawImage(this.#sharp.canvas, 0, 0);
  }

  /**
   * The last sharp picture, moved, over a rough one of the whole board.
   * @param {Picture} picture
   */
  drawRough(picture) {
    const camera = this.#camera;
    const { x, y, scale } = camera.pose;
    const zoom = (scale * this.canvas.width) / camera.screen[0];
    const pen = this.#pen;
    this.#overview ??= overview(picture);
    pen.clearRect(0, 0, this.canvas.width, this.canvas.height);
    pen.setTransform(zoom, 0, 0, zoom, -x * zoom, -y * zoom);
    for (const turn of camera.turns()) pen.drawImage(this.#overview, turn, 0, ...camera.world);
    const old = this.#sharpPose;
    if (old) {
      const [across, down] = camera.screen.map((side) => side / old.scale);
      pen.drawImage(this.#sharp.canvas, old.x, old.y, across, down);
    }
    pen.resetTransform();
  }
}

/** @param {Picture} picture */
function overview(picture) {
  const camera = new Camera();
  camera.world = picture.backdrop.size;
  // As from afar, so that it has the pieces of the whole view.
  camera.screen = [camera.world[0] / 2, camera.world[1] / 2];
  camera.pose = camera.whole;
  const pen = newPen();
  pen.canvas.width = OVERVIEW_WIDTH;
  pen.canvas.height = Math.round((OVERVIEW_WIDTH * camera.world[1]) / camera.world[0]);
  picture.draw(pen, camera, PLAIN);
  return pen.canvas;
}

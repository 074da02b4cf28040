// Paints marks on a canvas, in the tones of the maps.

/** @typedef {import("./types.js").Paint} Paint */
/** @typedef {Paint & {shape: Path2D}} Stroke */

export const INK = "#08111d";
export const CREAM = "#fffaec";
export const SEA = "#2a6485";
export const FONTS = ['700 20px "Brink Map"', '600 20px "Brink Map"'];

const PURE = 14;
const PALEST = 22;

/** @type {Map<string, string>} */
const shades = new Map();

/** @param {string} colour */
function levels(colour) {
  return [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
}

/**
 * A step on the ramp from ink, through a colour, to cream.
 * @param {string} colour
 * @param {number} tone
 */
export function shade(colour, tone) {
  let found = shades.get(colour + tone);
  if (!found) {
    const end = levels(tone < PURE ? INK : CREAM);
    const share = tone < PURE ? 1 - tone / PURE : (tone - PURE) / (PALEST - PURE);
    found = `rgb(${levels(colour).map((level, at) => Math.round(level + (end[at] - level) * share))})`;
    shades.set(colour + tone, found);
  }
  return found;
}

/**
 * @param {Paint[]} paints
 * @returns {Stroke[]}
 */
export function compile(paints) {
  return paints.map((each) => ({ ...each, shape: new Path2D(each.path) }));
}

/**
 * Keeps the pen off a shape.
 * @param {CanvasRenderingContext2D} pen
 * @param {Path2D} shape
 */
export function clipOut(pen, shape) {
  const rest = new Path2D(shape);
  rest.rect(-1e4, -1e4, 2e4, 2e4);
  pen.clip(rest, "evenodd");
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Stroke[]} strokes
 * @param {Map<string, string>} [fills] each place's colour
 * @param {Map<string, Path2D>} [outlines] each place's shape
 */
export function paint(pen, strokes, fills, outlines) {
  pen.lineCap = "round";
  pen.lineJoin = "round";
  for (const stroke of strokes) {
    const { colour = SEA, tone, opacity = 1, grow = 0, within } = stroke;
    const style = shade(fills?.get(colour) ?? (outlines?.has(colour) ? SEA : colour), tone);
    const fence = within && outlines?.get(within);
    if (fence) {
      pen.save();
      pen.clip(fence, "evenodd");
    }
    pen.globalAlpha = opacity;
    pen.fillStyle = style;
    if (grow) {
      pen.strokeStyle = style;
      pen.lineWidth = 2 * grow;
    }
    if (stroke.text) write(pen, stroke);
    else draw(pen, stroke);
    if (fence) pen.restore();
  }
  pen.globalAlpha = 1;
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Stroke} stroke
 */
function write(pen, { text = "", at = [0, 0], size, bold = true, grow }) {
  pen.font = `${bold ? 700 : 600} ${size}px "Brink Map", sans-serif`;
  // The server laid the text out by each letter's own width.
  pen.fontKerning = "none";
  pen.textRendering = "geometricPrecision";
  if (grow) pen.strokeText(text, ...at);
  pen.fillText(text, ...at);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Stroke} stroke
 */
function draw(pen, { shape, path = "", grow, opacity = 1 }) {
  const closed = path.endsWith("z");
  if (closed) pen.fill(shape, "evenodd");
  if (!grow) return;
  // Where the margin overlaps a translucent fill it would be twice as dense.
  const overlaps = closed && opacity < 1;
  if (overlaps) {
    pen.save();
    clipOut(pen, shape);
  }
  pen.stroke(shape);
  if (overlaps) pen.restore();
}

// What the server sends. `render/core/scene.py`, `backdrop.py` and `vectors.py` describe each field.

/** @typedef {[number, number]} Point */
/** @typedef {[number, number, number, number]} Box left, top, right, bottom */

/**
 * @typedef {object} Paint
 * @property {number} tone
 * @property {string} [colour]
 * @property {number} [opacity]
 * @property {number} [grow]
 * @property {string} [path]
 * @property {string} [within]
 * @property {string} [text]
 * @property {Point} [at]
 * @property {number} [size]
 * @property {boolean} [bold]
 */

/** @typedef {{name: string, outline: string, at: Point, box: Box}} Place */
/** @typedef {{size: Point, wraps: boolean, piece_size: number, places: Place[], paints: Paint[]}} Backdrop */
/** @typedef {[number, number, number, number, number]} Piece design, x, y, size, reach */
/** @typedef {{number: number, path: string[], at: Point}} Draft */
/** @typedef {{colour: string, shape: string, grow: number, team: string}} Side */

/**
 * @typedef {object} Scene
 * @property {string} backdrop
 * @property {Record<string, string>} fills
 * @property {string[]} hatched
 * @property {Paint[][]} designs
 * @property {Piece[]} pieces
 * @property {Piece[] | null} close_pieces
 * @property {Draft[]} drafts
 * @property {Record<string, string>} contents
 * @property {string[]} summary
 * @property {Record<string, Side>} sides
 */

export {};

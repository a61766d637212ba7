/** The few SVG shapes that the decks are made of, as strings. Outlines come from the enclosing group. */

/** @typedef {Record<string, string>} Parts Drawings by id. One may `use` another. */

/** @param {number} value */
export const round = (value) => Math.round(value * 100) / 100;

/** An outlined, filled shape. @param {string} fill @param {string} d */
export const shape = (fill, d) => `<path fill="${fill}" d="${d}"/>`;

/** Colour with no outline. @param {string} fill @param {string} d */
export const patch = (fill, d) => `<path fill="${fill}" stroke="none" d="${d}"/>`;

/** A cut of the knife, in ink unless told otherwise. @param {string} d @param {number} [width] @param {string} [colour] */
export const line = (d, width = 1.2, colour = "") =>
  `<path fill="none" stroke-width="${width}"${colour && ` stroke="${colour}"`} d="${d}"/>`;

/** An outlined band that follows a line: a strap, a stem, a handle. @param {string} fill @param {number} width @param {string} d */
export const band = (fill, width, d) => line(d, width + 3.2) + line(d, width, fill);

/** @param {string} fill @param {number} x @param {number} y @param {number} r */
export const disc = (fill, x, y, r) => `<circle fill="${fill}" cx="${x}" cy="${y}" r="${r}"/>`;

/** A disc with no outline. @param {string} fill @param {number} x @param {number} y @param {number} r */
export const dot = (fill, x, y, r) =>
  `<circle fill="${fill}" stroke="none" cx="${x}" cy="${y}" r="${r}"/>`;

/** Draws with another weight of outline. @param {number} width @param {...string} parts */
export const outlined = (width, ...parts) => `<g stroke-width="${width}">${parts.join("")}</g>`;

/** @typedef {{x?: number, y?: number, scale?: number, turn?: number, flip?: boolean}} Placement */

/** @param {Placement} placement */
function transform({ x = 0, y = 0, scale = 1, turn = 0, flip = false }) {
  const steps = [
    (x || y) && `translate(${round(x)} ${round(y)})`,
    turn && `rotate(${round(turn)})`,
    (scale !== 1 || flip) && `scale(${round(flip ? -scale : scale)} ${round(scale)})`,
  ].filter(Boolean);
  return steps.length ? ` transform="${steps.join(" ")}"` : "";
}

/** @param {Placement} placement @param {...string} parts */
export const place = (placement, ...parts) => `<g${transform(placement)}>${parts.join("")}</g>`;

/** @param {string} id @param {Placement} [placement] */
export const use = (id, placement = {}) => `<use href="#${id}"${transform(placement)}/>`;

/** The parts, and their mirror image about x = 0. @param {...string} parts */
export const mirrored = (...parts) => parts.join("") + place({ flip: true }, ...parts);

/** @param {number} count @param {(index: number) => string} draw */
export const times = (count, draw) =>
  Array.from({ length: count }, (_, index) => draw(index)).join("");

/** The point at a radius and a fraction of a turn from twelve o'clock. @param {number} radius @param {number} turns */
export const polar = (radius, turns) =>
  `${round(radius * Math.sin(turns * 2 * Math.PI))} ${round(-radius * Math.cos(turns * 2 * Math.PI))}`;

/** The outline of a star about the origin. @param {number} points @param {number} inner @param {number} outer */
export const star = (points, inner, outer) =>
  `M${times(points, (i) => `${polar(outer, i / points)} ${polar(inner, (i + 0.5) / points)} `)}Z`;

/** The outline of a flower about the origin. @param {number} petals @param {number} inner @param {number} outer */
export const rosette = (petals, inner, outer) =>
  `M${polar(inner, 0)}${times(
    petals,
    (i) =>
      `C${polar(outer, i / petals)} ${polar(outer, (i + 1) / petals)} ${polar(inner, (i + 1) / petals)}`,
  )}Z`;

/** The outline of a rounded rectangle. @param {number} x @param {number} y @param {number} width @param {number} height @param {number} r */
export const box = (x, y, width, height, r) =>
  `M${x + r} ${y}h${width - 2 * r}a${r} ${r} 0 0 1 ${r} ${r}v${height - 2 * r}a${r} ${r} 0 0 1 ${-r} ${r}` +
  `h${2 * r - width}a${r} ${r} 0 0 1 ${-r} ${-r}v${2 * r - height}a${r} ${r} 0 0 1 ${r} ${-r}Z`;

/** @param {string} fill @param {number} x @param {number} y @param {number} rx @param {number} ry */
export const oval = (fill, x, y, rx, ry) =>
  `<ellipse fill="${fill}" cx="${x}" cy="${y}" rx="${rx}" ry="${ry}"/>`;

/** Round beads of one size and colour. @param {string} colour @param {number} size @param {(string | number[])[]} centres */
export const beads = (colour, size, centres) =>
  line(centres.map((centre) => `M${centre}h.01`).join(""), size, colour);

/** Puts an Italian deck's drawings on paper. Pips and figures are drawn about the middle of the card. */
import { INK, PAPER, PAPER_EDGE } from "./inks.js";
import { LETTERS } from "./letters.js";
import { box, dot, line, place } from "./svg.js";

/**
 * @typedef {import("./svg.js").Parts} Parts
 *
 * @typedef {object} Suit
 * @property {Parts} parts what its cards `use`
 * @property {string} sign its emblem, within a radius of 50
 * @property {Record<string, string>} pips the two to the seven
 *
 * @typedef {object} Plates
 * @property {Record<string, Suit>} suits
 * @property {Record<string, string>} pictures aces and courts, by card
 * @property {string} back drawn from the top left corner
 * @property {import("./svg.js").Placement} index where the top one goes
 * @property {string} [paper] its colour
 * @property {string} [frame] drawn on every face
 */

/** @param {number} x @param {number} y @param {string} drawing */
const inked = (x, y, drawing) =>
  `<g transform="translate(${x} ${y})" stroke="${INK}" stroke-width="1.9" stroke-linecap="round" stroke-linejoin="round">${drawing}</g>`;

/** A card with nothing on it. @param {{width: number, height: number}} size @param {string} [colour] */
export const blank = ({ width, height }, colour = PAPER) =>
  `<path fill="${colour}" stroke="${PAPER_EDGE}" stroke-width="1.5" d="${box(0.75, 0.75, width - 1.5, height - 1.5, 14)}"/>`;

/** @param {string} name @param {import("../index.js").Descriptor} deck @param {Plates} plates @returns {Parts} */
export function print(name, deck, { suits, pictures, back, index, paper, frame = "" }) {
  const sheet = blank(deck, paper);
  /** @param {string} drawing */
  const centred = (drawing) => inked(deck.width / 2, deck.height / 2, drawing);
  /** @type {Parts} */
  const drawn = { [`${name}-back`]: `${sheet}<g stroke-linecap="round">${back}</g>` };
  for (const [rank, letter] of Object.entries(deck.letters)) {
    // In two corners, as the briscola lies half under the stock.
    const corner = place(index, line(LETTERS[letter], 7.5));
    drawn[`${name}-index-${rank}`] = centred(corner + place({ turn: 180 }, corner));
  }
  for (const [suit, { parts, sign, pips }] of Object.entries(suits)) {
    Object.assign(drawn, parts);
    drawn[`${name}-${suit}`] = dot(PAPER, 50, 50, 50) + inked(50, 50, sign);
    for (const rank of Object.keys(deck.letters))
      drawn[`${name}-${rank}${suit}`] =
        sheet + centred(frame + (pips[rank] ?? pictures[rank + suit]));
  }
  return drawn;
}

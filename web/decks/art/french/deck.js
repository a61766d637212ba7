/**
 * The French deck, made to be read at 36 px and overlapped: rank and suit fill the top left
 * 52 x 94. The suit's colour is `currentColor`. A hundred are shown at once, so a card is few shapes.
 */

import { back } from "../back.js";
import { NAVY, PAPER, PAPER_EDGE } from "../inks.js";
import { LETTERS } from "../letters.js";
import { box, dot, use } from "../svg.js";
import { bust } from "./courts.js";
import { PIPS } from "./suits.js";

const WIDTH = 100;
const HEIGHT = 140;
const COURTS = "JQK";
const PAPER_SHAPE = `<path fill="${PAPER}" stroke="${PAPER_EDGE}" stroke-width="2" d="${box(1, 1, WIDTH - 2, HEIGHT - 2, 9)}"/>`;

/** @param {string} suit @param {number} x @param {number} y @param {number} scale */
const pip = (suit, x, y, scale) =>
  `<path fill="currentColor" transform="translate(${x} ${y}) scale(${scale})" d="${PIPS[suit]}"/>`;

/** @param {string} rank */
const letter = (rank) =>
  `<path fill="none" stroke="currentColor" stroke-width="${rank === "T" ? 7.5 : 8.5}" stroke-linecap="round" stroke-linejoin="round" transform="translate(28 30)" d="${LETTERS[rank]}"/>`;

/** @returns {import("../svg.js").Parts} */
function parts() {
  /** @type {import("../svg.js").Parts} */
  const drawn = { "french-back": PAPER_SHAPE + back(WIDTH, HEIGHT, NAVY) };
  for (const rank of COURTS) drawn[`french-bust-${rank}`] = bust(rank);
  for (const suit of Object.keys(PIPS)) {
    drawn[`french-${suit}`] = dot(PAPER, 50, 50, 50) + pip(suit, 50, 50, 1.65);
    for (const rank of "A23456789TJQK") {
      const picture = COURTS.includes(rank) ? use(`french-bust-${rank}`) : pip(suit, 72, 109, 1.12);
      drawn[`french-${rank}${suit}`] =
        PAPER_SHAPE + picture + letter(rank) + pip(suit, 27, 77, 0.84);
    }
  }
  return drawn;
}

export const french = { width: WIDTH, height: HEIGHT, parts };

/**
 * The French deck, made to be read at 36 px and overlapped: rank and suit fill the top left
 * 52 x 94. The suit's colour is `currentColor`. A hundred are shown at once, so a card is few shapes.
 */

import { back } from "../art/back.js";
import { NAVY, PAPER, PAPER_EDGE } from "../art/inks.js";
import { LETTERS } from "../art/letters.js";
import { box, dot, use } from "../art/svg.js";
import { bust } from "./courts.js";
import { joker, laidJoker } from "./joker.js";
import { PIPS } from "./suits.js";

export const WIDTH = 100;
export const HEIGHT = 140;
const RANKS = "A23456789TJQK";
const COURTS = "JQK";
const PAPER_SHAPE = `<path fill="${PAPER}" stroke="${PAPER_EDGE}" stroke-width="2" d="${box(1, 1, WIDTH - 2, HEIGHT - 2, 9)}"/>`;

/** @param {string} suit @param {number} x @param {number} y @param {number} scale */
const pip = (suit, x, y, scale) =>
  `<path fill="currentColor" transform="translate(${x} ${y}) scale(${scale})" d="${PIPS[suit]}"/>`;

/** @param {string} suit */
const cornerPip = (suit) => pip(suit, 27, 77, 0.84);

/** @param {string} rank */
const letter = (rank) =>
  `<path fill="none" stroke="currentColor" stroke-width="${rank === "T" ? 7.5 : 8.5}" stroke-linecap="round" stroke-linejoin="round" transform="translate(28 30)" d="${LETTERS[rank]}"/>`;

/** @returns {import("../art/svg.js").Parts} */
export function parts() {
  /** @type {import("../art/svg.js").Parts} */
  const drawn = {
    "french-back": PAPER_SHAPE + back(WIDTH, HEIGHT, NAVY),
    "french-X": joker(),
    "french-X-laid": laidJoker(),
  };
  for (const rank of RANKS) drawn[`french-rank-${rank}`] = letter(rank);
  for (const rank of COURTS) drawn[`french-bust-${rank}`] = bust(rank);
  for (const suit of Object.keys(PIPS)) {
    drawn[`french-${suit}`] = dot(PAPER, 50, 50, 50) + pip(suit, 50, 50, 1.65);
    drawn[`french-suit-${suit}`] = cornerPip(suit);
    for (const rank of RANKS) {
      const picture = COURTS.includes(rank) ? use(`french-bust-${rank}`) : pip(suit, 72, 109, 1.12);
      drawn[`french-${rank}${suit}`] = PAPER_SHAPE + picture + letter(rank) + cornerPip(suit);
    }
  }
  return drawn;
}

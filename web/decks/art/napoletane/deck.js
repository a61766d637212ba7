/** The Napoletane. Pips and figures are drawn about the middle of the card. */
import { back } from "../back.js";
import { INK, PAPER, PAPER_EDGE, WINE } from "../inks.js";
import { LETTERS } from "../letters.js";
import { box, dot, line, place } from "../svg.js";
import { aces } from "./aces.js";
import { bastoni } from "./bastoni.js";
import { coppe } from "./coppe.js";
import { courts } from "./courts.js";
import { denari } from "./denari.js";
import { spade } from "./spade.js";

const WIDTH = 204;
const HEIGHT = 328;
const SUITS = { D: denari, H: coppe, S: spade, C: bastoni };
const INDICES = { A: "A", 2: "2", 3: "3", 4: "4", 5: "5", 6: "6", 7: "7", J: "F", Q: "C", K: "R" };
const PAPER_SHAPE = `<path fill="${PAPER}" stroke="${PAPER_EDGE}" stroke-width="1.5" d="${box(0.75, 0.75, WIDTH - 1.5, HEIGHT - 1.5, 14)}"/>`;

/** @param {number} x @param {number} y @param {string} drawing */
const inked = (x, y, drawing) =>
  `<g transform="translate(${x} ${y})" stroke="${INK}" stroke-width="1.9" stroke-linecap="round" stroke-linejoin="round">${drawing}</g>`;

/** In two corners, as the briscola lies half under the stock. @param {string} letter */
function index(letter) {
  const corner = place({ x: -86, y: -144, scale: 0.46 }, line(LETTERS[letter], 7.5));
  return inked(WIDTH / 2, HEIGHT / 2, corner + place({ turn: 180 }, corner));
}

/** @returns {import("../svg.js").Parts} */
function parts() {
  /** @type {import("../svg.js").Parts} */
  const drawn = { "napoletane-back": PAPER_SHAPE + back(WIDTH, HEIGHT, WINE) };
  for (const [rank, letter] of Object.entries(INDICES))
    drawn[`napoletane-index-${rank}`] = index(letter);
  const pictures = { ...aces(), ...courts() };
  for (const [name, suit] of Object.entries(SUITS)) {
    Object.assign(drawn, suit.parts);
    drawn[`napoletane-${name}`] = dot(PAPER, 50, 50, 50) + inked(50, 50, suit.sign);
    for (const rank of Object.keys(INDICES)) {
      const picture = suit.pips[rank] ?? pictures[rank + name];
      drawn[`napoletane-${rank}${name}`] = PAPER_SHAPE + inked(WIDTH / 2, HEIGHT / 2, picture);
    }
  }
  return drawn;
}

export const napoletane = { width: WIDTH, height: HEIGHT, parts };

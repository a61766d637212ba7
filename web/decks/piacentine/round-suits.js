/** Denari, each a red face in beaded rings, and coppe, round open goblets. */
import { bow, flower, ringOfBeads, royalCrown, sprig } from "../art/ornaments.js";
import { columns, pipsAt } from "../art/pips.js";
import { disc, dot, line, mirrored, outlined, oval, patch, place, shape, use } from "../art/svg.js";
import { BLUE, GREEN, INK, LEAF, RED, WHITE, YELLOW } from "./inks.js";

export const COIN = "piacentine-coin";
export const CUP = "piacentine-cup";

/** Of radius 40. */
const coin = [
  disc(YELLOW, 0, 0, 40),
  dot(INK, 0, 0, 36.5),
  ringOfBeads(YELLOW, 5.6, 22, 32),
  dot(YELLOW, 0, 0, 27.5),
  outlined(1.2, disc(YELLOW, 0, 0, 24), disc("#e0503a", 0, 0, 19.5)),
  mirrored(
    outlined(0.8, shape(WHITE, "M3.5-4Q8-8.5 12.5-4 8-1 3.5-4Z")),
    dot(INK, 8, -4.5, 1.9),
    line("M13.5-8Q8-13 3-8.5M9 6 11.5 8", 1.1),
  ),
  line("M-2-6Q-1.5-1-3.5 3 0 5.5 3.5 3M-10 7Q0 17 10 7", 1.3),
].join("");

const shield = [
  mirrored(
    place({ x: 12, y: 44, turn: 62 }, sprig(GREEN, 2)),
    place({ x: 40, y: 22, turn: 10 }, sprig(GREEN, 3)),
  ),
  shape(YELLOW, "M-25-22H25V10Q25 30 0 40-25 30-25 10Z"),
  outlined(1.2, shape(RED, "M-19-16H19V9Q19 25 0 33-19 25-19 9Z"), shape(WHITE, "M-8-3H8V13H-8Z")),
  place({ y: -23 }, royalCrown),
].join("");

/** 66 wide and 88 tall. */
const cup = [
  shape(YELLOW, "M-4 8H4Q2 24 9 32H-9Q-2 24-4 8Z"),
  shape(GREEN, "M-7 30H7Q12 37 22 38V41H-22V38Q-12 37-7 30Z"),
  outlined(1.4, shape(RED, "M-24 39H24V45H-24Z"), oval(RED, 0, 20, 8.5, 4)),
  shape(GREEN, "M-31-20H31C34 2 16 13 0 13S-34 2-31-20Z"),
  mirrored(line("M5-7Q5 3 3 9M15-8Q14 2 9 7M24-11Q23-3 18 2", 1.8, LEAF)),
  shape(YELLOW, "M-29-34H29Q29-26 32-19 0-5-32-19-29-26-29-34Z"),
  line("M-27-22l5 5 4-3 5 5 4-3 5 4 4-4 4 4 5-4 4 3 5-5 4 3 5-5", 1),
  oval(YELLOW, 0, -35, 32, 10),
  outlined(1.2, oval(RED, 0, -35, 27, 6.5)),
  patch("#8f1f1f", "M-25-36Q0-46 25-36 0-40-25-36Z"),
].join("");

const cockade = bow(RED, BLUE) + place({ scale: 1.3 }, flower(YELLOW, RED));

/** @param {number} x @param {number} y */
const zigzag = (x, y) => [
  [-x, -y],
  [x, 0],
  [-x, y],
];

/** @type {import("../art/press.js").Suit} */
export const denari = {
  parts: { [COIN]: coin },
  sign: use(COIN, { scale: 1.08 }),
  pips: {
    2: pipsAt(COIN, 1.65, [
      [0, -86],
      [0, 86],
    ]),
    3: pipsAt(COIN, 1.28, zigzag(26, 108)),
    4: pipsAt(COIN, 1.02, columns(46, [-114, 114])) + place({ y: 6 }, shield),
    5: pipsAt(COIN, 0.92, columns(48, [-118, 118])) + use(COIN, { scale: 1.85 }),
    6: pipsAt(COIN, 1.03, columns(46, [-110, 0, 110])),
    7: pipsAt(COIN, 0.98, [[0, -132], ...columns(46, [-52, 34, 120])]),
  },
};

/** @type {import("../art/press.js").Suit} */
export const coppe = {
  parts: { [CUP]: cup },
  sign: use(CUP, { scale: 0.86 }),
  pips: {
    2: pipsAt(CUP, 1.65, [
      [0, -86],
      [0, 86],
    ]),
    3: pipsAt(
      CUP,
      1.18,
      zigzag(36, 110).map(([x, y]) => [-x, y]),
    ),
    4: pipsAt(CUP, 1.15, columns(45, [-102, 102])) + place({ y: -4 }, cockade),
    5: pipsAt(CUP, 1.1, [...columns(47, [-106, 106]), [0, 0]]),
    6: pipsAt(CUP, 1.06, columns(45, [-108, 0, 108])),
    7: pipsAt(CUP, 0.87, [...columns(55, [-116, 30, 118]), [0, -44]]),
  },
};

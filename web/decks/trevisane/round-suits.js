/** Denari, rosettes of blue and yellow petals, and coppe, closed hexagonal cups. */
import { flower, royalCrown, sprig, wheel } from "../art/ornaments.js";
import { columns, pipsAt } from "../art/pips.js";
import {
  band,
  disc,
  dot,
  line,
  mirrored,
  outlined,
  oval,
  patch,
  place,
  shape,
  use,
} from "../art/svg.js";
import { BLUE, INK, RED, WHITE, YELLOW } from "./inks.js";

export const COIN = "trevisane-coin";
export const CUP = "trevisane-cup";

/** Of radius 40. */
const coin = [
  disc(YELLOW, 0, 0, 40),
  dot(INK, 0, 0, 36),
  dot(WHITE, 0, 0, 33.5),
  outlined(
    1,
    wheel(8, () => shape(BLUE, "M0-10H-4Q-19-25 0-33Z") + shape(YELLOW, "M0-10H4Q19-25 0-33Z")),
  ),
  outlined(1.3, disc(RED, 0, 0, 13)),
  dot(INK, 0, 0, 2.6),
].join("");

/** 64 wide and 96 tall. */
const cup = outlined(
  1.6,
  shape(BLUE, "M-5 6H5L4 26 16 36H-16L-4 26Z"),
  shape(YELLOW, "M-14 34H14L26 42 14 48H-14L-26 42Z"),
  line("M-14 34-10 42H10L14 34M-26 42H26", 0.9),
  oval(RED, 0, 19, 9, 4.4),
  shape(BLUE, "M-31-14H31L20 4 8 11H-8L-20 4Z"),
  line("M-14-8-7 9M14-8 7 9", 1.4, WHITE),
  shape(YELLOW, "M-32-32H32V-14L15-6H-15L-32-14Z"),
  line("M-15-24V-6M15-24V-6", 1.1),
  patch(INK, "M0-20l6 5-6 5-6-5ZM-23.5-24l3.5 6-3.5 4-3.5-6ZM23.5-24l3.5 4-3.5 6-3.5-4Z"),
  shape(RED, "M-32-32-15-42H15L32-32 15-24H-15Z"),
  line("M-15-24 0-37 15-24M-32-32 0-37 32-32", 0.9),
  disc(YELLOW, 0, -42, 5.4),
);

const shield = [
  mirrored(place({ x: 38, y: 32, turn: 14 }, sprig(BLUE, 3))),
  shape(RED, "M-26-24H26V12Q26 32 0 42-26 32-26 12Z"),
  outlined(1.1, shape(WHITE, "M-6-24H6V-4H26V8H6V39L0 42-6 39V8H-26V-4H-6Z")),
  place({ y: -25, scale: 1.1 }, royalCrown),
].join("");

const sideways = mirrored(place({ x: 14, turn: 90 }, sprig(BLUE, 3))) + flower(RED);

const RIBBON = "M52-168C10-200-76-170-72-96-68-20-20-14 0 0S68 20 72 96C76 170-10 200-52 168";

/** @param {string} id @param {number} size a scale that makes it as wide as a coin */
const laidOut = (id, size) => ({
  3: pipsAt(id, size * 1.28, [
    [0, -130],
    [0, 0],
    [0, 130],
  ]),
  5: pipsAt(id, size * 1.02, [...columns(46, [-124, 124]), [0, 0]]),
  6: pipsAt(id, size * 1.02, columns(46, [-126, 0, 126])),
  7: pipsAt(id, size * 0.95, [...columns(52, [-136, 38, 136]), [0, -50]]),
});

/** @type {import("../art/press.js").Suit} */
export const denari = {
  parts: { [COIN]: coin },
  sign: use(COIN, { scale: 1.08 }),
  pips: {
    ...laidOut(COIN, 1),
    2:
      band(RED, 13, RIBBON) +
      line(RIBBON, 3, YELLOW) +
      pipsAt(COIN, 1.45, [
        [4, -96],
        [-4, 96],
      ]),
    4: pipsAt(COIN, 1.02, columns(46, [-126, 126])) + place({ y: 10 }, shield),
  },
};

/** @type {import("../art/press.js").Suit} */
export const coppe = {
  parts: { [CUP]: cup },
  sign: use(CUP, { scale: 0.84 }),
  pips: {
    ...laidOut(CUP, 0.96),
    2:
      pipsAt(CUP, 1.6, [
        [0, -106],
        [0, 106],
      ]) + sideways,
    4: pipsAt(CUP, 1.15, columns(45, [-108, 108])) + sideways,
  },
};

/** Coppe: red and green urns with two yellow handles. */
import { columns, pipsAt } from "../art/pips.js";
import { band, line, mirrored, outlined, oval, place, shape, use } from "../art/svg.js";
import { DEEP_GREEN, GREEN, RED, WHITE, YELLOW } from "./inks.js";
import { cottage, duellists, fish, peasant, ship } from "./vignettes.js";

export const CUP = "siciliane-cup";

/** A bell with a flared lip, 64 wide and 80 tall. */
const cup = [
  mirrored(band(YELLOW, 3, "M17 7C36 6 34-20 25-17Q21-15 24-11")),
  shape(RED, "M-4 16H4Q2 28 14 33H-14Q-2 28-4 16Z"),
  shape(GREEN, "M-17 33H17V40H-17Z"),
  shape(RED, "M-26-34H26Q15-24 16 0H-16Q-15-24-26-34Z"),
  line("M-14-26Q-10-17-10-7", 2, WHITE),
  shape(GREEN, "M-18-1H18C25 12 10 20 0 20S-25 12-18-1Z"),
  line("M0 3V16M-9 3Q-11 10-6 16M9 3Q11 10 6 16", 1.1),
  outlined(1.3, shape(YELLOW, "M-18-4Q0-1 18-4L19 1Q0 4-19 1Z"), oval(YELLOW, 0, 22, 7, 2.6)),
  oval(GREEN, 0, -35, 28, 5.5),
  outlined(0.9, oval(DEEP_GREEN, 0, -35.5, 21, 2.4)),
].join("");

/** @type {import("../art/press.js").Suit} */
export const coppe = {
  parts: { [CUP]: cup },
  sign: use(CUP, { scale: 0.95 }),
  pips: {
    2:
      pipsAt(CUP, 1.32, [
        [0, -82],
        [0, 82],
      ]) + place({ scale: 1.15 }, fish),
    3:
      pipsAt(CUP, 1.12, [
        [0, -88],
        [-46, 80],
        [46, 80],
      ]) + place({ y: -6, scale: 1.2 }, cottage),
    4: pipsAt(CUP, 1.08, columns(46, [-80, 80])) + place({ scale: 1.3 }, duellists),
    5: pipsAt(CUP, 0.98, [...columns(50, [-86, 86]), [0, 0]]),
    6: pipsAt(CUP, 0.9, columns(58, [-88, 0, 88])) + place({ scale: 0.92 }, ship),
    7:
      pipsAt(CUP, 0.84, [...columns(60, [-90, 0, 90]), [0, -46]]) +
      place({ y: 46, scale: 1.15 }, peasant),
  },
};

/** Spade, green in the blade, and mazze, smooth bulbous clubs. */
import { bow } from "../art/ornaments.js";
import { bothEnds, pipsAt } from "../art/pips.js";
import { line, outlined, oval, patch, place, round, shape } from "../art/svg.js";
import { DEEP_GREEN, GREEN, RED, WHITE, YELLOW } from "./inks.js";
import { boat, dog, glass, jug } from "./vignettes.js";

/** Point up, with the middle of its grip at the origin. @param {number} blade its length */
export function sword(blade) {
  const tip = -11 - blade;
  const edge = `Q4 ${round(tip / 2)} 8 ${tip + 26}Q7 ${tip + 12} 0 ${tip}`;
  const outline = `M6-11${edge}Q-7 ${tip + 12}-8 ${tip + 26}Q-4 ${round(tip / 2)}-6-11Z`;
  return outlined(
    1.5,
    patch(GREEN, outline),
    patch(DEEP_GREEN, `M0-11H6${edge}Z`),
    shape("none", outline),
    shape(RED, "M-3-9H3Q6 2 2.5 11H-2.5Q-6 2-3-9Z"),
    shape(YELLOW, "M0-18 5-14H13L17-17V-5L13-8H-13L-17-5V-17L-13-14H-5Z"),
    oval(YELLOW, 0, 13, 5.5, 3.6),
  );
}

/** Thick end up, about its middle. @param {number} length @param {string} top @param {string} handle their colours */
export function club(length, top, handle) {
  /** @param {number} share */
  const y = (share) => round(length * (share - 0.5));
  return outlined(
    1.5,
    shape(
      handle,
      `M-7.5 ${y(0.5)}Q-3 ${y(0.75)}-3.5 ${y(0.94)}Q-8 ${y(1)} 0 ${y(1)}T3.5 ${y(0.94)}Q3 ${y(0.75)} 7.5 ${y(0.5)}Z`,
    ),
    shape(
      top,
      `M-7 ${y(0.52)}C-9 ${y(0.36)}-15 ${y(0.26)}-15 ${y(0.13)}C-15 ${y(-0.04)} 15 ${y(-0.04)} 15 ${y(0.13)}C15 ${y(0.26)} 9 ${y(0.36)} 7 ${y(0.52)}Z`,
    ),
    line(`M-6 ${y(0.06)}Q-11 ${y(0.13)}-6 ${y(0.27)}`, 2.2, WHITE),
    line(`M9 ${y(0.1)}Q10 ${y(0.2)} 4 ${y(0.42)}`, 0.9),
    oval(YELLOW, 0, y(0.52), 9, 3.2),
  );
}

const [SWORD, LONG_SWORD, RED_CLUB, GREEN_CLUB, LONG_RED, LONG_GREEN] = [
  "sword",
  "long-sword",
  "red-club",
  "green-club",
  "long-red-club",
  "long-green-club",
].map((name) => `siciliane-${name}`);

/** @type {import("../art/press.js").Suit} */
export const spade = {
  parts: { [SWORD]: place({ y: 40 }, sword(86)), [LONG_SWORD]: place({ y: 92 }, sword(188)) },
  sign: place({ turn: 40 }, place({ y: 27 }, sword(60))),
  pips: {
    2:
      pipsAt(LONG_SWORD, 1.28, [
        [0, -4, -25],
        [0, -4, 25],
      ]) + place({ y: 118, scale: 1.1 }, dog),
    3:
      pipsAt(LONG_SWORD, 1.2, [
        [0, -8, -28],
        [0, -8, 28],
        [0, -16],
      ]) + place({ y: 132, scale: 0.85 }, glass),
    4: pipsAt(SWORD, 1.1, bothEnds([-50, 50], 74)) + place({ scale: 1.1 }, dog),
    5:
      pipsAt(SWORD, 1.05, [...bothEnds([-54, 54], 76), [0, -34]]) +
      place({ y: 70, scale: 1.1 }, dog),
    6: pipsAt(SWORD, 1.04, bothEnds([-52, 0, 52], 84)) + place({ y: 1 }, boat),
    7: pipsAt(SWORD, 1, [...bothEnds([-52, 0, 52], 84), [-16, 0, -90]]) + place({ x: 68 }, jug),
  },
};

/** Red and green by turns. @param {number} scale @param {number[][]} centres */
const clubs = (scale, centres) =>
  centres
    .map((centre, i) => pipsAt((i >> 1) % 2 ? GREEN_CLUB : RED_CLUB, scale, [centre]))
    .join("");

/** @type {import("../art/press.js").Suit} */
export const mazze = {
  parts: {
    [RED_CLUB]: club(112, RED, GREEN),
    [GREEN_CLUB]: club(112, GREEN, RED),
    [LONG_RED]: club(176, RED, GREEN),
    [LONG_GREEN]: club(176, GREEN, RED),
  },
  sign: place({ turn: 40 }, club(88, GREEN, RED)),
  pips: {
    2:
      pipsAt(LONG_RED, 1.55, [[-7, 0, -18]]) +
      pipsAt(LONG_GREEN, 1.55, [[7, 0, 18]]) +
      place({ y: 24, scale: 1.25 }, bow(YELLOW, YELLOW)),
    3:
      pipsAt(LONG_RED, 1.45, [
        [-11, 4, -24],
        [11, 4, 24],
      ]) +
      pipsAt(LONG_GREEN, 1.55, [[0, -2]]) +
      place({ y: 28, scale: 1.25 }, bow(YELLOW, YELLOW)),
    4: clubs(1.12, bothEnds([-42, 42], 72, 12)),
    5: clubs(1.02, [...bothEnds([-44, 44], 80), [0, 0, 90]]),
    6: clubs(1.12, bothEnds([-50, 0, 50], 72)),
    7: clubs(1, [...bothEnds([-50, 0, 50], 82), [-18, 0, -90]]) + place({ x: 66 }, glass),
  },
};

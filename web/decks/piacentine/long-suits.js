/** Spade, straight with a looped hilt, and bastoni, knotty logs with a red sawn end. */
import { grain, tube } from "../art/curves.js";
import { bow, flower, leaf } from "../art/ornaments.js";
import { bothEnds, pipsAt } from "../art/pips.js";
import {
  band,
  disc,
  line,
  mirrored,
  outlined,
  oval,
  patch,
  place,
  shape,
  use,
} from "../art/svg.js";
import { BLUE, GREEN, LEAF, RED, STEEL, YELLOW } from "./inks.js";

/** Point up, with the middle of its grip at the origin. @param {number} blade its length */
export function sword(blade) {
  const tip = -14 - blade;
  const outline = `M-8-14-7 ${tip + 26}Q-5 ${tip + 8} 0 ${tip}Q5 ${tip + 8} 7 ${tip + 26}L8-14Z`;
  return outlined(
    1.6,
    shape(BLUE, outline),
    patch(STEEL, `M-7-14-6 ${tip + 26}Q-4 ${tip + 10} 0 ${tip + 2}V-14Z`),
    line(`M0-14V${tip + 4}`, 0.9),
    band(YELLOW, 2.4, "M12-12C23-4 18 14 2 15"),
    shape(YELLOW, tube("0 -10 3, 0 0 4.8, 0 11 3")),
    line("M-4-4 4-6M-4 1 4-1M-4 6 4 4", 0.9),
    band(YELLOW, 3, "M-15-5Q-22-13-11-13H11Q20-13 17-21"),
    shape(YELLOW, "M-8-11Q-9-22 0-25 9-22 8-11Z"),
    disc(YELLOW, 0, 15, 4.8),
  );
}

/** A sawn end, seen at a slant. @param {number} radius */
export const sawnEnd = (radius) =>
  outlined(1.5, oval(RED, 0, 0, radius, radius * 0.58)) +
  outlined(0.8, oval("none", 0, 0, radius * 0.5, radius * 0.26));

/** Thick end up, about its middle. @param {number} length */
export function log(length) {
  const y = length / 2;
  const spine = `1 ${10 - y} 13, -1.5 ${-y * 0.45} 11.5, 1.5 0 10, -1 ${y * 0.5} 7.5, 1 ${y - 6} 6`;
  /** @param {number} x @param {number} share @param {number} turn */
  const stub = (x, share, turn) =>
    place(
      { x, y: y * share, turn },
      shape(GREEN, "M-6 4-4.5-13H4.5L6 4"),
      place({ y: -13 }, sawnEnd(4.6)),
    );
  return outlined(
    1.6,
    stub(-6, -0.3, -48),
    stub(5, 0.12, 50),
    stub(-2, 0.58, -52),
    shape(GREEN, tube(spine)),
    `<g stroke-dasharray="22 7 9 6">${line(grain(spine, 0.5), 2, LEAF)}${line(grain(spine, -0.15, -0.6), 0.9)}</g>`,
    place({ x: 1.5, y: 4 - y, turn: 14 }, sawnEnd(12.6)),
  );
}

const [SWORD, LONG_SWORD, LOG, LONG_LOG] = ["sword", "long-sword", "log", "long-log"].map(
  (name) => `piacentine-${name}`,
);

const scroll = [
  line("M22 30C50 44 84 20 76-6S40-22 44-2Q48 10 58 2", 2.2, GREEN),
  ...[
    [38, 35, 130],
    [62, 30, 100],
    [76, 8, 30],
    [70, -16, -15],
    [52, -18, -70],
  ].map(([x, y, turn]) => place({ x, y, turn, scale: 0.8 }, leaf(LEAF))),
  place({ x: 59, y: 0, scale: 0.75 }, flower(RED)),
].join("");

/** @param {string} id @param {number} scale */
const sixAndSeven = (id, scale) => ({
  6: pipsAt(id, scale * 1.1, bothEnds([-52, 0, 52], 86)),
  7: pipsAt(id, scale, [...bothEnds([-52, 0, 52], 97), [0, 0, 90]]),
});

/** @type {import("../art/press.js").Suit} */
export const spade = {
  parts: { [SWORD]: place({ y: 50 }, sword(106)), [LONG_SWORD]: place({ y: 92 }, sword(190)) },
  sign: place({ turn: 40 }, place({ y: 25 }, sword(58))),
  pips: {
    2:
      pipsAt(LONG_SWORD, 1.45, [
        [-42, 0],
        [40, 0],
      ]) +
      band(RED, 9, "M-52-26Q0-16 50-26") +
      place({ y: -20 }, bow(RED, RED)),
    3: pipsAt(LONG_SWORD, 1.35, [
      [-54, -4],
      [0, 4, 180],
      [52, -4],
    ]),
    4: pipsAt(SWORD, 1.15, bothEnds([-42, 42], 86, 15)),
    5:
      mirrored(place({ y: -8, scale: 0.95 }, scroll)) +
      pipsAt(SWORD, 0.95, bothEnds([-52, 52], 110)) +
      use(SWORD, { scale: 1.25 }),
    ...sixAndSeven(SWORD, 1.02),
  },
};

/** @type {import("../art/press.js").Suit} */
export const bastoni = {
  parts: { [LOG]: log(134), [LONG_LOG]: log(226) },
  sign: place({ turn: 40 }, log(84)),
  pips: {
    2: pipsAt(LONG_LOG, 1.42, [
      [-40, 0],
      [40, 0, 180],
    ]),
    3:
      pipsAt(LONG_LOG, 1.4, [
        [0, 0, -21],
        [0, 0, 21],
        [0, -6],
      ]) + place({ scale: 1.45 }, bow(RED, BLUE)),
    4: pipsAt(LOG, 1.15, bothEnds([-42, 42], 86)),
    5: pipsAt(LOG, 1.05, [...bothEnds([-44, 44], 96), [0, 0, 90]]),
    ...sixAndSeven(LOG, 1),
  },
};

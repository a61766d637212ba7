/** Denari: gold coins, each a sun in a dark ring. */
import { DARK_GREEN, GREEN, INK, OCHRE, RED, WHITE, YELLOW } from "../art/inks.js";
import { columns, pipsAt } from "../art/pips.js";
import {
  disc,
  dot,
  line,
  mirrored,
  outlined,
  patch,
  place,
  polar,
  rosette,
  shape,
  star,
  times,
  use,
} from "../art/svg.js";

const RADIUS = 40;

const rim = [
  disc(YELLOW, 0, 0, RADIUS),
  dot(DARK_GREEN, 0, 0, 35.5),
  line(
    times(24, (i) => `M${polar(32.6, i / 24)}h.01`),
    2.2,
    YELLOW,
  ),
  dot(YELLOW, 0, 0, 29.5),
].join("");

const coin = outlined(
  1,
  shape(OCHRE, star(16, 16, 28.5)),
  disc(YELLOW, 0, 0, 15.5),
  shape(RED, rosette(8, 6, 14)),
  disc(YELLOW, 0, 0, 3.6),
);

const sunFace = outlined(
  0.9,
  shape(RED, star(20, 20, 29)),
  disc(YELLOW, 0, 0, 20),
  mirrored(
    dot(OCHRE, 11, 5, 3.8),
    shape(WHITE, "M3.5-4Q8-8.5 13-4 8-1 3.5-4Z"),
    dot(INK, 8, -4.6, 1.9),
    line("M14-8Q8-13 2.5-8", 1.3),
  ),
  line("M-2-7Q-1.5-1-3.5 3.5 0 6 3.5 3.5", 1),
  shape(RED, "M-7 9Q0 8.5 7 9 0 16-7 9Z"),
);

/** The crest in the middle of the four. */
const crest = outlined(
  1.5,
  mirrored(
    line("M4 36Q38 28 36-14", 1.5),
    ...[
      [17, 31, 100],
      [27, 23, 75],
      [33, 11, 52],
      [36, -1, 35],
      [36, -12, 0],
    ].map(([x, y, turn]) => place({ x, y, turn }, shape(GREEN, "M0 0Q-7-8 0-17 7-8 0 0Z"))),
  ),
  shape(YELLOW, "M-22-19H22V6Q22 24 0 33-22 24-22 6Z"),
  shape(RED, "M0-19H22V6Q22 24 0 33Z"),
  shape(YELLOW, "M-17-22-22-39-10-31 0-43 10-31 22-39 17-22Z"),
  patch(RED, "M0-33l3 4-3 4-3-4Z"),
);

/** @param {number} radius @param {number[][]} centres @param {string} [id] */
const coins = (radius, centres, id = "coin") => pipsAt(id, radius / RADIUS, centres);

export const denari = {
  parts: { coin: rim + coin, "sun-coin": rim + sunFace },
  sign: use("coin", { scale: 1.08 }),
  /** @type {Record<string, string>} */
  pips: {
    2: coins(
      62,
      [
        [0, -74],
        [0, 74],
      ],
      "sun-coin",
    ),
    3: coins(
      48,
      [
        [-28, -94],
        [38, 0],
        [-28, 94],
      ],
      "sun-coin",
    ),
    4: coins(40, columns(46, [-96, 96]), "sun-coin") + crest,
    5: coins(37, columns(47, [-98, 98])) + coins(53, [[0, 0]], "sun-coin"),
    6: coins(39, columns(46, [-96, 0, 96])),
    7: coins(35, [...columns(49, [-103, 21, 103]), [0, -41]]),
  },
};

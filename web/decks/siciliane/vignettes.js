/** The little scenes between the pips, each about 44 across and centred on the origin. */
import { hatch } from "../art/curves.js";
import { band, disc, dot, line, mirrored, outlined, place, rosette, shape } from "../art/svg.js";
import { BLUE, BROWN, GREEN, INK, RED, SKIN, SKY, WHITE, YELLOW } from "./inks.js";

/** @param {...string} parts */
const fine = (...parts) => outlined(1.1, ...parts);

const grass = shape(GREEN, "M-25 20Q-20 14 0 15T25 20Q0 24-25 20Z");
const sea = shape(SKY, "M-26 13q4-5 9 0 4-5 9 0 4-5 8 0 4-5 9 0 4-5 9 0 4-5 8 0Q0 25-26 13Z");

export const fish = fine(
  shape(RED, "M14 0 27-9 24 0 27 9ZM-6-8 3-15 8-5ZM-4 8 3 13 5 6Z"),
  shape(SKY, "M-26 0Q-8-18 17-2V2Q-8 17-26 0Z"),
  line("M-14-6Q-10 0-14 6M-6-4q3 3 0 6M0-4q3 3 0 6M6-3q3 3 0 5", 0.8),
  dot(INK, -19, -1, 1.4),
);

export const cottage = fine(
  line("M17 16V-2", 2.4, BROWN),
  place({ x: 17, y: -9 }, shape(GREEN, rosette(7, 7, 12))),
  grass,
  shape(YELLOW, "M-19-3H9V17H-19ZM0-19H5V-8H0Z"),
  shape(RED, "M-23-2-15-14H6L13-2Z"),
  shape(INK, "M-14 17V7Q-11 2-8 7V17ZM-1 3H4V8H-1Z"),
);

/** @param {string} coat */
const fencer = (coat) =>
  [
    line("M-17 4-9 9-8 17H-5M-18 4-24 12-27 17", 2.4),
    shape(coat, "M-19-9H-12L-13 6H-23Z"),
    line("M-14-6-6-7M-19-7-25-10-24-15", 2.2, coat),
    line("M-6-7 9-19M-7-10-4-5", 1),
    disc(SKIN, -15, -13, 3.6),
    shape(INK, "M-21-15-15-20-9-15Z"),
  ].join("");

export const duellists = fine(grass, fencer(RED), place({ flip: true }, fencer(BLUE)));

export const ship = fine(
  line("M-7 6V-25M9 6V-19M-16 4-27-3", 1.2),
  shape(WHITE, "M-15-19H0Q-3-9 1 0H-14Q-19-9-15-19ZM4-14H16Q13-7 17 0H4Q1-7 4-14Z"),
  shape(RED, "M-7-26 3-23-7-21Z"),
  shape(RED, "M-21 3H14V0H22Q20 12 14 15H-12Z"),
  sea,
);

export const boat = fine(
  line("M0 6V-20", 1.2),
  shape(YELLOW, "M-17 1 13-22Q9-8 14 2Z"),
  shape(GREEN, "M-23 3Q0 9 23 3 18 15 10 15H-10Q-18 15-23 3Z"),
  sea,
);

export const peasant = fine(
  grass,
  line("M-3 12V18M3 12V18M-4-7-10-12-5-20M4-7 9-2 4 1", 1.8),
  shape(RED, "M-4-1H4L10 13H-10Z"),
  shape(WHITE, "M-2-1H2L4 10H-4Z"),
  shape(BLUE, "M-5-9H5L3 0H-3Z"),
  disc(SKIN, 0, -13, 3.8),
  shape(YELLOW, "M-8-23H8L5-17H-5Z"),
);

export const dog = fine(
  grass,
  line("M14-2Q23-5 20-14", 2),
  shape(
    BROWN,
    "M-24-8-18-11Q-15-17-10-12L-6-4H11Q17-3 16 5L18 16H13L12 10 8 5H-5L-7 16H-12L-10 13-12 2-15-4-23-5Z",
  ),
  shape(INK, "M-13-13Q-7-12-10-5Z"),
  line("M-14-2-8-5", 1.8, RED),
  dot(WHITE, -17, -9.5, 1),
);

export const glass = fine(
  shape(WHITE, "M-9-16H9Q10 1 1.5 3V12L8 16H-8L-1.5 12V3Q-10 1-9-16Z"),
  shape(RED, "M-9-9H9Q7 2 0 2T-9-9Z"),
);

export const jug = fine(
  band(YELLOW, 1, "M5-12C20-16 18 2 9 5"),
  shape(YELLOW, "M-11-18 6-16Q3-10 7-6 16 6 6 17H-6Q-16 6-7-6-4-11-11-18Z"),
  line(hatch([-9, 3], [3, 3], 3, "l3 4 3-4"), 1.4, BLUE),
  mirrored(line("M0-3H8", 1.2, RED)),
);

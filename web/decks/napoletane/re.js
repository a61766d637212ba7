/** The Re: crowned and bearded, in a cloak that reaches the ground. */
import { INK, OCHRE, RED, WHITE, YELLOW } from "../art/inks.js";
import { belt, doublet, leg, shoe, skirt } from "../art/people/body.js";
import { bearded, crown } from "../art/people/heads.js";
import { disc, line, mirrored, outlined, patch, place, shape } from "../art/svg.js";

/** The black tails on ermine. @param {number[][]} points */
const tails = (points) =>
  patch(INK, points.map(([x, y]) => `M${x} ${y - 3}l1.8 5-1.8 1.5-1.8-1.5Z`).join(""));

/** @param {string} colour */
const cloak = (colour) =>
  shape(OCHRE, "M-28-60H28L50 132H-50Z") +
  line("M0 50V130M-28 80-29 130M28 80 29 130", 0.9) +
  mirrored(
    shape(colour, "M20-66Q40-62 44-30C50 20 56 80 68 130Q56 138 42 132Z"),
    line("M43 10Q47 70 54 128M50 50Q54 90 61 126", 1),
    shape(WHITE, "M18-50Q26 40 33 130 39 136 46 133 38 40 28-50Z"),
    tails([
      [31, 14],
      [33, 40],
      [35.5, 66],
      [37.5, 92],
      [39, 118],
    ]),
  );

const cape = [
  shape(WHITE, "M-10-73Q-30-70-37-55-28-39 0-38 28-39 37-55 30-70 12-73Z"),
  tails([
    [-27, -56],
    [-18, -49],
    [-18, -63],
    [27, -56],
    [18, -49],
    [20, -63],
  ]),
  outlined(1.3, disc(YELLOW, -2, -39, 6.5), disc(RED, -2, -39, 2.6)),
].join("");

/**
 * @param {import("../art/people/body.js").Livery} livery
 * @param {{gestures: import("./gestures.js").Gesture[], hem: number, beard: number}} pose
 */
export const re = (livery, { gestures, hem, beard }) =>
  place(
    { x: 4 },
    cloak(livery.cloak),
    mirrored(place({ x: 12, y: 20, turn: -1 }, leg(livery.hose, shoe(INK)))),
    skirt(livery.coat, hem, 29 + hem / 16),
    doublet(livery),
    belt,
    ...gestures.map((gesture) => gesture(livery)),
    cape,
    place({ y: -95, scale: 1.14 }, bearded(livery.hair, beard), crown(livery.cloak)),
  );

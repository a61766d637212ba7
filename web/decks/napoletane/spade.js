/** Spade: straight blue blades with gold hilts. */
import { BLUE, PALE_BLUE, RED, WINE, YELLOW } from "../art/inks.js";
import { disc, line, mirrored, outlined, patch, place, shape } from "../art/svg.js";
import { longSuitPips } from "./long-suits.js";

/** A sword, point up, with the middle of its grip at the origin. @param {number} blade its length @param {number} [half] half its width */
export function sword(blade, half = 7.5) {
  const tip = -12 - blade;
  const edge = `L${half + 0.8} ${tip + 24}Q${half - 1} ${tip + 9} 0 ${tip}`;
  const outline = `M${half - 1}-12${edge}Q${1 - half} ${tip + 9} ${-half - 0.8} ${tip + 24}L${1 - half}-12Z`;
  return outlined(
    1.7,
    patch(PALE_BLUE, outline),
    patch(BLUE, `M0-12H${half - 1}${edge}Z`),
    shape("none", outline),
    line(`M0-14V${tip + 6}`, 0.9),
    shape(RED, "M-3.5-10H3.5Q6 0 3.5 9H-3.5Q-6 0-3.5-10Z"),
    line("M-4-3 4-6M-4 2 4-1M-4 7 4 4", 0.9),
    shape(
      YELLOW,
      "M0-21Q4-15 10-15 15-15 17-18L20-13Q15-7 0-8-15-7-20-13L-17-18Q-15-15-10-15-4-15 0-21Z",
    ),
    mirrored(disc(YELLOW, 18, -16, 3.2)),
    disc(YELLOW, 0, 13, 5.2),
  );
}

const ribbon = outlined(
  1.7,
  mirrored(
    shape(RED, "M2 2C16 10 6 30 22 44L14 44 11 53C-2 36 8 18-2 6Z"),
    shape(RED, "M3-3C14-22 32-20 31-6S14 6 3 3Z"),
    shape(WINE, "M6-1Q18-12 24-7 20-1 6-1Z"),
  ),
  disc(RED, 0, 0, 6),
);

const tall = sword(166, 8);

export const spade = {
  parts: { sword: place({ y: 44 }, sword(94, 8)) },
  sign: place({ turn: 40 }, place({ y: 25 }, sword(60, 9))),
  /** @type {Record<string, string>} */
  pips: {
    2:
      mirrored(place({ x: 43, y: 114, scale: 1.45 }, tall)) +
      shape(RED, "M-57-30Q0-20 57-30V-17Q0-7-57-17Z") +
      place({ y: -19, scale: 1.05 }, ribbon),
    3:
      [-25, 25, 0]
        .map((turn) =>
          place(
            { y: 4, turn },
            place({ y: turn ? 112 : 122, scale: 1.22 }, sword(turn ? 200 : 212, 8)),
          ),
        )
        .join("") + place({ y: 2, scale: 1.25 }, ribbon),
    ...longSuitPips("sword"),
  },
};

/** Bastoni: knotty cudgels, green at the thick end and red at the grip. */
import { DARK_GREEN, GREEN, INK, OCHRE, RED, WHITE, YELLOW } from "../art/inks.js";
import { leaf } from "../art/ornaments.js";
import { dot, line, mirrored, outlined, patch, place, round, shape } from "../art/svg.js";
import { longSuitPips } from "./long-suits.js";

/** A cudgel, thick end up, with its butt at the origin. @param {number} length */
export function cudgel(length) {
  /** @param {number} share */
  const y = (share) => round(-length * share);
  return outlined(
    1.7,
    place({ x: 5, y: y(0.4), turn: 32, scale: 0.9 }, leaf(YELLOW)),
    shape(RED, `M-6 0Q0 4 6 0 3.5 ${y(0.15)} 7 ${y(0.42)}H-7Q-3.5 ${y(0.15)}-6 0Z`),
    line(`M2 ${y(0.05)}Q1 ${y(0.15)} 3 ${y(0.3)}`, 0.9),
    shape(
      GREEN,
      `M-7 ${y(0.4)}L-8.5 ${y(0.55)}l-6-6 3.5-4 1.5 1Q-11 ${y(0.75)}-14 ${y(0.88)}C-16 ${y(1.035)} 14 ${y(1.04)} 14 ${y(0.9)}` +
        `L13 ${y(0.82)}l2-2 3 4-6.5 8Q9 ${y(0.6)} 7 ${y(0.4)}Z`,
    ),
    patch(
      DARK_GREEN,
      `M3 ${y(0.42)}Q8 ${y(0.8)} 6 ${y(0.98)}Q14 ${y(0.96)} 13 ${y(0.88)}L6.5 ${y(0.42)}Z`,
    ),
    line(`M-3 ${y(0.48)}L-4 ${y(0.62)}M-6 ${y(0.8)}Q-9 ${y(0.9)}-6 ${y(0.94)}`, 1.6, YELLOW),
    outlined(1.1, `<ellipse fill="${YELLOW}" cx="0.5" cy="${y(0.73)}" rx="2.8" ry="4"/>`),
    shape(YELLOW, `M-7.5 ${y(0.41)}q7.5 3 15 0l-.5 6q-7 3-14 0Z`),
  );
}

/** The moustached mask of the three, the Gatto Mammone. */
const mask = outlined(
  1.6,
  mirrored(
    shape(RED, "M0-38Q8-46 14-36 26-42 28-30 40-32 35-18 44-12 33-3L0 0Z"),
    shape(YELLOW, "M24-12Q38-20 35-4 33 6 24 7Z"),
  ),
  shape(YELLOW, "M0-30C18-30 28-20 27 0S16 36 0 39C-16 36-26 20-27 0S-18-30 0-30Z"),
  mirrored(
    dot(OCHRE, 17, 5, 5.5),
    shape(WHITE, "M5-7Q12-15 20-8 13-2 5-7Z"),
    dot(INK, 12, -8, 3),
    shape(INK, "M3-13Q12-25 23-15 13-20 3-13Z"),
  ),
  line("M-9-24Q0-21 9-24M-4 33Q0 35 4 33"),
  shape(RED, "M-11 19H11Q8 30 0 30T-11 19Z"),
  patch(WHITE, "M-7 20H7V23.5H-7Z"),
  mirrored(shape(INK, "M0 11C12 5 20 19 32 15Q42 11 40 1C50 14 38 28 22 25Q8 23 0 17Z")),
  shape(YELLOW, "M-3-10Q-3 0-8 6-7 11-3 10 0 13 3 10 7 11 8 6 3 0 3-10"),
);

export const bastoni = {
  parts: { cudgel: place({ y: 62 }, cudgel(124)) },
  sign: place({ turn: 40 }, place({ y: 44 }, cudgel(88))),
  /** @type {Record<string, string>} */
  pips: {
    2: mirrored(place({ x: 36, y: 140, scale: 1.75, turn: 1.5 }, cudgel(158))),
    3:
      [-25, 25, 0]
        .map((turn) =>
          place(
            { y: 12, turn },
            place({ y: turn ? 130 : 136, scale: 1.38, flip: turn < 0 }, cudgel(turn ? 190 : 204)),
          ),
        )
        .join("") + place({ y: 8, scale: 1.15 }, mask),
    ...longSuitPips("cudgel"),
  },
};

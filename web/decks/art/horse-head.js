/** A horse's head in profile, for the regional decks. The poll is the origin, and the muzzle hangs 73 below. */
import { INK, WHITE, YELLOW } from "./inks.js";
import { band, disc, dot, line, outlined, patch, shape } from "./svg.js";

/** @param {{hide: string, shade: string, mane: string, bridle: string}} coat */
export const horseHead = ({ hide, shade, mane, bridle }) =>
  [
    outlined(1.5, shape(shade, "M-9 2Q-20-8-19-21-7-16-2-3Z")),
    shape(
      hide,
      "M12-4H-4Q-15 6-15 22L-12 52Q-16 62-13 68-8 75 0 73L2 70Q9 72 11 65 11 58 9 53L12 43Q26 37 25 19",
    ),
    patch(shade, "M11 42Q24 36 24 20 19 33 8 35L7 52Z"),
    line("M12 43Q3 38 4 28", 1),
    outlined(1.5, shape(hide, "M1 3Q-7-10-3-24 10-14 10 1")),
    line("M3-2Q0-9 0-14", 0.9),
    outlined(1.2, shape(mane, "M0-3Q-20-4-20 20-16 15-14 14L-12 21Q-10 10 0-3Z")),
    outlined(1.1, shape(WHITE, "M-8 27Q-9 18 1 17 1 26-8 27Z")),
    dot(INK, -4, 22, 3),
    line("M2 70Q4 64 3 58M-10 59Q-4 58-6 66", 1.5),
    band(bridle, 2.2, "M15 1Q9 28 5 56M-12 47 9 50M-10 11 13 7"),
    outlined(1.2, disc(YELLOW, 5, 57, 3.6), disc(YELLOW, 13, 7, 3.8)),
  ].join("");

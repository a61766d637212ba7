/** Coppe: two-handled urns, banded red, yellow and green. */
import { GREEN, OCHRE, RED, WHITE, YELLOW } from "../art/inks.js";
import { columns, pipsAt } from "../art/pips.js";
import { band, line, mirrored, shape, times, use } from "../art/svg.js";

/** 72 wide and 88 tall, centred on the origin. */
const cup = [
  mirrored(band(YELLOW, 2.6, "M21-23C32-37 41-18 31-9Q27-5 23-2")),
  shape(YELLOW, "M-5 14H5Q3 25 8 31H-8Q-3 25-5 14Z"),
  shape(RED, "M-7 29H7Q10 37 21 38V44H-21V38Q-10 37-7 29Z"),
  line("M-20 39H20"),
  shape(GREEN, "M-26-5H26C25 10 13 17 0 17S-25 10-26-5Z"),
  line("M0 0V13M-9 0Q-9 8-6 12M9 0Q9 8 6 12M-18-1Q-17 5-13 9M18-1Q17 5 13 9", 1.5, YELLOW),
  shape(YELLOW, "M-9 18Q0 15 9 18 11 22 7 23H-7Q-11 22-9 18Z"),
  shape(RED, "M-23-36H23Q16-26 24-16H-24Q-16-26-23-36Z"),
  line("M-15-32Q-12-26-15-20", 2, WHITE),
  line("M16-33Q13-26 16-19M12-33Q10-26 12-19", 0.9),
  shape(YELLOW, "M-25-17Q0-14 25-17 29-11 26-5 0-1-26-5-29-11-25-17Z"),
  line(
    times(5, (i) => `M${i * 9.5 - 19} ${-9.3 - Math.abs(i - 2) * 0.5}h.01`),
    4,
    RED,
  ),
  shape(YELLOW, "M-27-39C-27-46 27-46 27-39 27-31-27-31-27-39Z"),
  `<ellipse fill="${OCHRE}" stroke-width="1" cy="-39.3" rx="20" ry="2.4"/>`,
].join("");

export const coppe = {
  parts: { cup },
  sign: use("cup", { scale: 0.88, y: 2 }),
  /** @type {Record<string, string>} */
  pips: {
    2: pipsAt("cup", 1.5, [
      [0, -75],
      [0, 75],
    ]),
    3: pipsAt("cup", 1.16, [
      [-32, -92],
      [42, 0],
      [-32, 92],
    ]),
    4: pipsAt("cup", 1.12, columns(46, [-76, 76])),
    5: pipsAt("cup", 1, [...columns(47, [-94, 94]), [0, 0]]),
    6: pipsAt("cup", 0.98, columns(45, [-96, 0, 96])),
    7: pipsAt("cup", 0.84, [...columns(54, [-98, 18, 100]), [0, -42]]),
  },
};

/** The ace of spade: a winged cherub hugging a broad sword, in a garland of roses. */
import { hatch, tube } from "../art/curves.js";
import { feather, flower, leaf } from "../art/ornaments.js";
import { jointed } from "../art/people/limbs.js";
import {
  band,
  disc,
  dot,
  line,
  mirrored,
  outlined,
  oval,
  patch,
  place,
  shape,
  times,
} from "../art/svg.js";
import { BLUE, GREEN, INK, LEAF, RED, SKIN, STEEL, WHITE, YELLOW } from "./inks.js";

/** @param {number[][]} centres */
const curls = (centres) =>
  centres.map(([x, y]) => disc(YELLOW, x, y, 7) + line(`M${x - 3} ${y + 1}q5 3 5-3`, 0.8)).join("");

const childsHead = outlined(
  1.4,
  curls([
    [-20, 10],
    [-24, 0],
    [22, -6],
    [-22, -11],
    [-14, -20],
    [-3, -24],
    [9, -23],
    [18, -16],
  ]),
  shape(SKIN, "M-18-8C-16-24 20-24 20-6 26 10 18 25 4 25-12 25-22 12-18-8Z"),
  place(
    { x: 4 },
    mirrored(
      dot("#f1a58a", 11, 11, 4.6),
      outlined(0.7, oval(WHITE, 8, 1, 4, 3)),
      dot(INK, 8, 1, 2.3),
      line("M4-5Q8-8 12-5", 1),
    ),
  ),
  line("M2 10Q5 12.5 8 9.5", 1.1),
  outlined(0.8, shape(RED, "M-1 15.5Q5 17 10 15 5 23-1 15.5Z")),
  curls([
    [-16, -11],
    [14, -17],
    [-7, -17],
    [4, -19],
  ]),
);

export function cherub() {
  /** @param {number} i */
  const along = (i) => ({ x: 69 * Math.sin(i * 0.349), y: 12 - 128 * Math.cos(i * 0.349) });
  const garland =
    outlined(2.4, oval("none", 0, 12, 69, 128)) +
    times(18, (i) =>
      place(
        { ...along(i + 0.62), turn: i * 20 + 90 },
        mirrored(place({ turn: 38, scale: 0.95 }, leaf(i % 2 ? GREEN : LEAF))),
      ),
    ) +
    times(17, (i) =>
      place({ ...along(i + 1.5), scale: i % 2 ? 0.6 : 1.05 }, flower(RED, i % 2 ? YELLOW : RED)),
    );
  const wing =
    times(6, (i) =>
      place({ x: -40, y: -22, turn: -22 - i * 19 }, feather(i % 2 ? BLUE : STEEL, 60 - i * 5)),
    ) + times(5, (i) => place({ x: -38, y: -22, turn: -30 - i * 20 }, feather(YELLOW, 32 - i * 2)));
  return [
    garland,
    wing,
    jointed(SKIN, "-8 -20 7, 24 -26 6, 42 -38 5"),
    jointed(SKIN, "-14 34 13, 4 62 9", "4 62 8.5, -3 80 8, -6 98 4.5", "-6 100 4.5, 8 105 3"),
    shape(BLUE, "M6 112C14 40 10-30 2-92Q0-140 34-176 32-140 50-118L42-112C52-30 44 50 30 112Z"),
    patch(STEEL, "M7.5 111C15 40 11-30 3.5-92Q2-136 31-171 17-130 20-90 30 10 17 111Z"),
    line("M31-171Q17-130 20-90 30 10 17 111M33-96Q40-10 27 84", 1),
    shape(RED, tube("17 122 6, 15 140 8, 13 156 5")),
    line(hatch([10, 132], [7, 150], 4, "l14-3"), 1),
    band(YELLOW, 5, "M-16 126Q-20 110-2 113L38 118Q56 120 52 104"),
    disc(YELLOW, 18, 116, 9),
    disc(YELLOW, 12, 164, 8.5),
    jointed(
      SKIN,
      "-24 -16 16, -21 8 19, -24 28 18",
      "-28 34 14, -27 68 9",
      "-27 68 8.5, -38 84 8, -45 102 4.5",
      "-45 104 4.5, -33 111 3",
    ),
    line("M-13 16q2 2 3 0M-24 66q3 2 2 6", 1),
    shape(RED, "M-43 18Q-22 32-3 22L0 38Q-18 52-42 40-52 56-66 54-56 44-58 30-48 32-43 18Z"),
    line("M-40 28Q-22 40-4 30", 1),
    place({ x: -23, y: -53, turn: 8 }, childsHead),
    jointed(SKIN, "-30 -16 8, -8 4 7", "-8 4 7, 10 0 6, 24 -6 4.5", "26 -7 6, 33 -10 5"),
    line("M31-13l5-2M32-9l6-2", 0.8),
    outlined(1.3, shape(SKIN, tube("46 -42 4, 40 -44 4.5"))),
  ].join("");
}

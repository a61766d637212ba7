/** The four aces: the eagle, the urn, the cherub and the tree. */
import { grain, hatch, tube } from "../art/curves.js";
import { feather, flower, leaf, ringOfBeads, royalCrown } from "../art/ornaments.js";
import { jointed } from "../art/people/limbs.js";
import {
  band,
  disc,
  dot,
  line,
  mirrored,
  outlined,
  oval,
  place,
  shape,
  times,
} from "../art/svg.js";
import { cherub } from "./cherub.js";
import { BLUE, BROWN, GREEN, INK, LEAF, RED, RUST, WHITE, YELLOW } from "./inks.js";
import { sawnEnd } from "./long-suits.js";

function eagle() {
  /** @param {string} colour @param {number} y @param {number} length */
  const tier = (colour, y, length) =>
    times(5, (i) =>
      place(
        { x: 76 - i * 8.5, y: y + i * 3, turn: 176 + i, scale: 1.15 },
        feather(colour, length - i * length * 0.07),
      ),
    );
  const half = [
    tier(BROWN, -20, 104),
    tier(RUST, -48, 68),
    tier(RED, -68, 42),
    shape(
      RUST,
      "M22-52Q38-62 46-88 56-112 74-102 88-90 84-56 79-48 74-56 69-44 63-52 57-40 51-48 44-30 30-30Z",
    ),
    line(
      hatch([54, -84], [72, -88], 3, "q3 7 7 0") + hatch([48, -68], [73, -73], 4, "q3 7 7 0"),
      1.2,
      YELLOW,
    ),
    band(YELLOW, 6, "M30 96 36 122"),
    band(YELLOW, 3, "M36 122q13-2 16 8M36 122v9M36 122q-12 0-14 8"),
    shape(RUST, "M8 60 42 48Q52 78 42 104L37 98 32 107 27 98 20 103Q10 84 8 60Z"),
    line("M22 80q3 7 7 0M33 78q3 7 7 0M27 90q3 6 7 0", 1),
  ];
  return [
    ...[164, 196, 180].map((turn) => place({ y: 66, turn, scale: 1.2 }, feather(BROWN, 50))),
    shape(BLUE, "M-58 136H58V164H-58Z"),
    line(hatch([-50, 142], [50, 142], 13, "v16"), 1.2),
    shape(YELLOW, "M-68 127H68L63 138H-63Z"),
    shape(GREEN, "M-62 162H62L70 173H-70Z"),
    mirrored(...half),
    shape(
      RUST,
      "M-20-124Q-6-140 12-130 24-120 22-96 24-66 42-42 62 10 36 62 18 84 0 88-18 84-36 62-62 10-42-42-16-72-14-100L-24-106Z",
    ),
    line(
      hatch([-8, -92], [10, -94], 3, "q3 8 7 0") +
        hatch([-15, -76], [14, -78], 4, "q3 8 7 0") +
        hatch([-26, -60], [20, -60], 6, "q3 8 7 0") +
        hatch([-16, 66], [10, 66], 4, "q3 8 7 0"),
      1.2,
    ),
    outlined(
      1.5,
      shape(RED, "M-22-109Q-34-104-44-96-32-97-20-105Z"),
      shape(YELLOW, "M-15-110-34-104Q-26-98-14-102Z"),
      shape(YELLOW, "M-20-125Q-46-126-43-104-38-112-30-112L-13-109Q-20-116-20-125Z"),
      disc(WHITE, -7, -119, 4.6),
    ),
    dot(INK, -8, -119, 2.4),
    line("M-16-122 1-126", 2.2),
    place({ y: -132, turn: 4, scale: 1.08 }, royalCrown),
    place({ y: 6 }, disc(YELLOW, 0, 0, 52), ringOfBeads(INK, 2.6, 36, 48), disc(WHITE, 0, 0, 44)),
  ].join("");
}

const urn = () =>
  [
    mirrored(
      band(YELLOW, 5, "M52-62C70-96 96-66 78-44Q70-34 74-26"),
      shape(YELLOW, "M38 152Q34 170 48 172H66Q68 164 58 162L60 152Z"),
    ),
    shape(BLUE, "M-13 72H13Q24 116 58 142H-58Q-24 116-13 72Z"),
    outlined(1.3, shape(RED, "M0 84Q8 116 26 137H-26Q-8 116 0 84Z")),
    place({ y: 123, scale: 0.7 }, flower(YELLOW, GREEN)),
    mirrored(line(hatch([20, 108], [42, 134], 6, "h-6"), 1)),
    shape(YELLOW, "M-64 141H64V154H-64Z"),
    line(hatch([-56, 147.5], [56, 147.5], 11, "h.01"), 5, GREEN),
    shape(YELLOW, "M-16 44H16L9 62H-9Z"),
    oval(RED, 0, 68, 22, 9),
    shape(GREEN, "M-74-10H74C70 30 36 50 0 50S-70 30-74-10Z"),
    outlined(
      1.3,
      mirrored(
        ...["56 4 6, 46 23 5, 30 37 2", "35 9 7, 29 28 6, 18 42 2", "12 11 7, 10 30 6, 6 44 2"].map(
          (spine, i) => shape(i % 2 ? RED : YELLOW, tube(spine)),
        ),
      ),
    ),
    shape(RED, "M-52-68H52Q74-50 76-18H-76Q-74-50-52-68Z"),
    band(LEAF, 3.4, "M-58-52Q-38-22-19-52 0-22 19-52 38-22 58-52"),
    ...[-57, -19, 19, 57].map((x) => place({ x, y: -52, scale: 0.56 }, flower(WHITE))),
    shape(YELLOW, "M-77-24Q0-14 77-24 82-14 75-6 0 6-75-6-82-14-77-24Z"),
    times(7, (i) =>
      outlined(1, oval(i % 2 ? RED : BLUE, i * 21 - 63, -9.5 - (i - 3) ** 2 * 0.45, 6.5, 4.2)),
    ),
    shape(BLUE, "M-50-78C-48-108-18-106-10-128H10C18-106 48-108 50-78Z"),
    outlined(
      1.2,
      mirrored(shape(WHITE, tube("8 -118 1, 20 -100 4, 33 -88 6"))),
      shape(RED, tube("0 -120 1, 0 -104 4, 0 -90 7")),
    ),
    shape(YELLOW, tube("-54 -74 7, 0 -72 7, 54 -74 7")),
    line(hatch([-50, -77], [48, -77], 15, "l3 8"), 1),
    mirrored(place({ x: 3, y: -132, turn: 58 }, leaf(GREEN))),
    oval(YELLOW, 0, -129, 15, 5),
    shape(RED, "M0-134C-18-140-10-158 0-172 10-158 18-140 0-134Z"),
  ].join("");

function tree() {
  const trunk = "6 -140 33, -3 -80 29, 5 -10 24, -2 60 19, 0 132 19";
  /** @param {number} x @param {number} y @param {number} turn @param {number} r */
  const bough = (x, y, turn, r) =>
    place(
      { x, y, turn },
      shape(GREEN, `M${-r - 5} 6Q${-r}-14 ${-r}-40H${r}Q${r}-14 ${r + 5} 6Z`),
      line("M-3-8V-30", 2, LEAF),
      place({ y: -40 }, sawnEnd(r)),
    );
  const vineLeaf = outlined(
    1.3,
    shape(
      LEAF,
      "M0 0Q-14 6-17-6L-11-9Q-18-16-13-22L-6-18Q-6-27 0-31 6-27 6-18L13-22Q18-16 11-9L17-6Q14 6 0 0Z",
    ),
    line("M0 0V-23M0-3-10-16M0-3 10-16", 0.8),
  );
  const grapes = outlined(
    1.1,
    ...[
      [0, 27],
      [-4, 19],
      [4, 19],
      [-8, 11],
      [0, 11],
      [8, 11],
      [-4, 3],
      [4, 3],
    ].map(([x, y]) => disc(BLUE, x, y, 4.8)),
  );
  return [
    shape(YELLOW, "M-66 168Q-56 140 0 140T66 168Q0 178-66 168Z"),
    bough(-18, -70, -50, 13),
    bough(14, -26, 52, 12),
    bough(-6, 44, -56, 10),
    jointed(
      GREEN,
      "-6 126 12, -26 150 7, -56 160 2",
      "6 126 12, 28 148 7, 58 158 2",
      "0 130 12, -4 152 7, 6 168 2",
      trunk,
    ),
    `<g stroke-dasharray="44 9 18 12">${line(grain(trunk, -0.65, -0.3), 2.4, LEAF)}${line(grain(trunk, 0.1, 0.45, 0.75), 1.2)}</g>`,
    place({ x: 8, y: -154, turn: 12 }, sawnEnd(32)),
    band(YELLOW, 3.4, "M-21 116Q10 112 21 88M-21 66Q8 52 27 16M-24-22Q14-40 28-78 40-104 62-100"),
    line("M21 88Q40 70 54 76M-21 66Q-40 84-56 80M-24-22Q-44-12-58-22M27 16Q44 20 56 12", 1.8),
    place({ x: 54, y: 76 }, grapes),
    place({ x: -58, y: -22 }, grapes),
    place({ x: 64, y: -98 }, grapes),
    ...[
      [50, 74, 35],
      [-52, 80, -125],
      [52, 14, 75],
      [58, -102, 20],
      [-56, -22, -50],
    ].map(([x, y, turn]) => place({ x, y, turn }, vineLeaf)),
  ].join("");
}

export const aces = () => ({ AD: eagle(), AH: urn(), AS: cherub(), AC: tree() });
